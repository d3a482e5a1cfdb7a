import { createTranslator } from 'use-intl'
import { expect, it } from 'vitest'
import { relays as english } from '../messages/relays.ts'
import { relays as chinese } from '../messages/relays.zh.ts'
import { blockersIn, describeBlocker } from './blockers.ts'
import { graphOf, relay } from './testing/relays.ts'

const words = (blocker, locale = 'en', titleOf = item => item.title) =>
  describeBlocker(
    blocker,
    createTranslator({ locale, messages: (locale === 'en' ? english : chinese).blocker }),
    titleOf,
  )

const approval = { id: 'ask', kind: 'approval', sessionId: 'Tester', title: 'Run <b>{tests}' }
const hold = (reason, sessionId) => ({ id: 'hold', kind: 'hold', sessionId, title: 'Held', detail: { reason } })

const team = () => [
  relay('Lead>Writer'),
  relay('Lead>Reviewer', { state: 'waiting', waitingFor: 'relays' }),
  relay('Reviewer>Tester', { parentId: 'Lead>Reviewer', state: 'waiting', waitingFor: 'person' }),
]

it('follows the requests to the one that needs a person, past those that are only at work', () => {
  const blocker = blockersIn(graphOf(...team()), [approval])('Lead')
  expect(blocker).toMatchObject({ reason: 'person', item: approval, others: 1 })
  expect(blocker.path.map(step => step.id)).toEqual(['Lead>Reviewer', 'Reviewer>Tester'])
  expect(words(blocker)).toBe(
    'Lead waits for Reviewer, which waits for Tester. Tester needs you: “Run <b>{tests}”. 1 other task is still open.',
  )
  expect(words(blocker, 'zh')).toBe(
    'Lead 在等 Reviewer，后者在等 Tester。Tester 等你处理：“Run <b>{tests}”。另有 1 项任务未完成。',
  )
})

it('says that a session waits for a person itself', () => {
  expect(words(blockersIn(graphOf(...team()), [approval])('Tester'))).toBe('Tester needs you: “Run <b>{tests}”.')
  const asking = { ...approval, title: 'Run the tests?' }
  expect(words(blockersIn(graphOf(...team()), [asking])('Tester'))).toBe('Tester needs you: “Run the tests?”')
})

it('calls the item what the reader’s language calls it', () => {
  expect(words(blockersIn(graphOf(...team()), [approval])('Tester'), 'zh', () => '允许 bash？')).toContain(
    '“允许 bash？”',
  )
})

it('finds nothing behind notices and ended requests', () => {
  const graph = graphOf(relay('a>b', { expectReply: false, state: 'queued' }), relay('a>c', { state: 'failed' }))
  expect(blockersIn(graph, [])('a')).toBeUndefined()
})

it('leaves out what a target sent for someone else', () => {
  const graph = graphOf(relay('a>b'), relay('b>Tester', { parentId: 'another' }))
  expect(words(blockersIn(graph, [approval])('a'))).toBe('a waits for b. b is working on it.')
})

it.each([
  ['a held relay', { state: 'held', holdId: 'hold' }, [hold('workspace', 'a')], 'hold', 'hold'],
  ['paused mail', { state: 'queued' }, [hold('stopped', 'b')], 'person', 'hold'],
  ['a spent quota', { state: 'queued' }, [hold('quota', 'c')], 'hold', 'hold'],
  ['a queue, though its target has a hold of its own', { state: 'queued' }, [hold('hops', 'b')], 'queue', undefined],
  ['a background job', { state: 'waiting', waitingFor: 'background' }, [], 'background', undefined],
])('ends at %s', (_name, fields, items, reason, itemId) => {
  const blocker = blockersIn(graphOf(relay('a>b', fields)), items)('a')
  expect([blocker.reason, blocker.item?.id]).toEqual([reason, itemId])
})

it('ends where a question leads back to the waiting session', () => {
  const graph = graphOf(relay('a>b', { state: 'waiting' }), relay('b>a', { parentId: 'a>b' }))
  expect(blockersIn(graph, [])('a').sessions.map(session => session.id)).toEqual(['a', 'b', 'a'])
})

it('names only the ends of a long path, and speaks to the person who began it', () => {
  const routes = ['user>a', 'a>b', 'b>c', 'c>d', 'd>e']
  const graph = graphOf(...routes.map((route, step) => relay(route, { parentId: routes[step - 1] })))
  expect(words(blockersIn(graph, [])('user'))).toBe('You wait, through 4 others, for e. e is working on it.')
})
