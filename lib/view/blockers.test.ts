import { createTranslator } from 'use-intl'
import { expect, it } from 'vitest'
import { Blocker } from '../contract/blocker.ts'
import { relays as english } from '../messages/relays.ts'
import { relays as chinese } from '../messages/relays.zh.ts'
import { actionOf, describeWait, waitAt, waitsIn } from './blockers.ts'
import { graphOf, relay } from './testing/relays.ts'
import { session } from './testing/sessions.ts'

const words = (wait, locale = 'en', titleOf = undefined) =>
  describeWait(wait, createTranslator({ locale, messages: (locale === 'en' ? english : chinese).blocker }), titleOf)

const tester = { sessionId: 'Tester', sessionTitle: 'Tester' }
const approval = { reason: 'person', itemId: 'ask', kind: 'approval', title: 'Run <b>{tests}', ...tester }
const children = { reason: 'children', count: 2, relayIds: ['child'] }

const team = () =>
  graphOf(
    relay('Lead>Writer'),
    relay('Lead>Reviewer', { state: 'waiting', blocker: children }),
    relay('Reviewer>Tester', { parentId: 'Lead>Reviewer', state: 'waiting', blocker: approval }),
  )

it('follows the requests to the one that needs a person, past those that are only at work', () => {
  const wait = waitsIn(team()).of('Lead')
  expect(wait.path.map(step => step.id)).toEqual(['Lead>Reviewer', 'Reviewer>Tester'])
  expect(words(wait)).toBe(
    'Lead waits for Reviewer, which waits for Tester. Tester needs you: “Run <b>{tests}”. 1 other task is still open.',
  )
  expect(words(wait, 'zh', () => '允许 bash？')).toBe(
    'Lead 在等 Reviewer，后者在等 Tester。Tester 等你处理：“允许 bash？”另有 1 项任务未完成。',
  )
})

it("tells a session's own blocker from that of what it sent", () => {
  const blocker = { ...approval, sessionTitle: 'Lead', title: 'Tea or coffee?' }
  const waits = waitsIn(team(), new Map([['Lead', session('Lead', { blocker })]]))
  expect(words(waits.of('Lead'))).toBe('Lead needs you: “Tea or coffee?”')
  expect(waits.below('Lead').blocker).toBe(approval)
})

const hold = { ...approval, kind: 'hold', title: 'Held' }
const CASES = [
  [approval, 'queued', 'Tester needs you: “Run <b>{tests}”.', '/inbox/?item=ask'],
  [hold, 'held', 'The task for b is held until you decide: “Held”.', '/inbox/?item=ask'],
  [hold, 'working', 'The work of b is parked until you decide: “Held”.', '/inbox/?item=ask'],
  [{ reason: 'busy', ...tester }, 'queued', 'Tester is busy', '/session/?id=Tester'],
  [children, 'waiting', 'b waits for 2 replies.', '/relays/?id=child'],
  [{ reason: 'background', labels: ['npm test'] }, 'waiting', 'job: “npm test”.', '/session/?id=b'],
  [{ reason: 'silent', ...tester }, 'working', 'Tester has gone silent', '/session/?id=Tester'],
  [{ reason: 'dependency', relayIds: ['first'] }, 'queued', 'once an earlier task has replied', '/relays/?id=first'],
  [{ reason: 'slot' }, 'queued', 'a free slot', '/?status=running'],
  [{ reason: 'slot', pool: 'fixers' }, 'queued', 'The pool “fixers”', '/?status=running'],
  [{ reason: 'outage', provider: 'deepseek' }, 'waiting', '“deepseek” does not answer', undefined],
  [{ reason: 'offline', ...tester }, 'queued', 'Tester cannot be reached', '/session/?id=Tester'],
  [{ reason: 'setup', command: 'npm ci' }, 'queued', 'The folder of b is being set up: npm ci', undefined],
  [{ reason: 'check', command: 'npm test' }, 'waiting', 'The work of b is being checked: npm test', undefined],
  [{ reason: 'check', command: 'npm test', base: true }, 'queued', 'The untouched code is checked', undefined],
  [{ reason: 'reviewer', relayId: 'review', ...tester }, 'waiting', 'Tester is reviewing', '/relays/?id=review'],
  [{ reason: 'landing', branch: 'night' }, 'waiting', 'waits to land on night.', undefined],
]

it.each(CASES)('words %o of a %s relay in both languages, with its action', (blocker, state, said, href) => {
  const wait = waitAt(relay('a>b', { state, blocker }))
  expect(words(wait)).toContain(said)
  // A full stop after a command would read as a part of it.
  expect(words(wait, 'zh')).toMatch(new RegExp(`\\p{Script=Han}.*${blocker.command ?? '。'}$`, 'u'))
  expect(actionOf(wait)?.href).toBe(href)
})

it('has a case above for every reason', () => {
  const reasons = Blocker.options.map(option => option.shape.reason.value)
  expect(new Set(CASES.map(([{ reason }]) => reason))).toEqual(new Set(reasons))
})

it('finds nothing behind notices and ended requests', () => {
  const graph = graphOf(relay('a>b', { kind: 'notice', state: 'queued' }), relay('a>c', { state: 'failed' }))
  expect(waitsIn(graph).of('a')).toBeUndefined()
})

it('leaves out what a target sent for someone else', () => {
  const graph = graphOf(relay('a>b'), relay('b>Tester', { parentId: 'another', blocker: approval }))
  expect(words(waitsIn(graph).of('a'))).toBe('a waits for b. b is working on it.')
})

it('ends where a question leads back to the waiting session', () => {
  const graph = graphOf(relay('a>b', { state: 'waiting', blocker: children }), relay('b>a', { parentId: 'a>b' }))
  expect(
    waitsIn(graph)
      .of('a')
      .sessions.map(({ id }) => id),
  ).toEqual(['a', 'b', 'a'])
})

it('names only the ends of a long path, and speaks to the person who began it', () => {
  const routes = ['user>a', 'a>b', 'b>c', 'c>d', 'd>e']
  const steps = routes.map((route, step) =>
    relay(route, { parentId: routes[step - 1], blocker: step < 4 ? children : null }),
  )
  expect(words(waitsIn(graphOf(...steps)).of('user'))).toBe('You wait, through 4 others, for e. e is working on it.')
})
