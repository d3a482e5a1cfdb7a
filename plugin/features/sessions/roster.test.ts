import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest'
import { AgentRegistry } from '../../core/agent-registry.ts'
import { systemClock } from '../../core/clock.ts'
import { TestKind } from '../../core/testing/kind.ts'
import type { Ledger } from '../../ledger/ledger.ts'
import { openMemoryLedger } from '../../ledger/open.ts'
import { pageOf } from './listing.ts'
import { nearMatches } from './names.ts'
import { Roster } from './roster.ts'

let ledger: Ledger
let roster: Roster

const rethrow = fault => {
  throw fault
}
const newRoster = () =>
  new Roster({ ledger, agents: new AgentRegistry(new TestKind(systemClock)), clock: systemClock, report: rethrow })
const add = (id, facts = {}) => roster.learn(id, { id, title: id, cwd: '/work', updatedAt: 1, ...facts })
const happen = (sessionId, event) => roster.takeFact({ sessionId, turn: 1, seq: 1, at: Date.now(), ...event })
const setStatus = (sessionId, status) => roster.takeFact({ type: 'status', sessionId, status })
const viewOf = id => roster.view(roster.find(id))
const raise = (kind, callId) =>
  ledger.inbox.raise({ kind, callId, sessionId: 'a', title: '', detail: {}, createdAt: 1 })
const idsOf = query => pageOf(roster.listed(), { limit: 100, ...query }).entries.map(({ id }) => id)

beforeEach(() => {
  vi.useFakeTimers()
  ledger = openMemoryLedger()
  roster = newRoster()
  ledger.onChange(changes => roster.takeChanges(changes))
})
afterEach(() => vi.useRealTimers())

describe('status', () => {
  beforeEach(() => {
    add('a')
    setStatus('a', 'running')
  })

  test.each(['approval', 'question'])('an open %s blocks its session', kind => {
    const item = raise(kind, null)
    expect(viewOf('a').status).toBe('blocked')
    ledger.inbox.close(item, 'answered', 2)
    expect(viewOf('a').status).toBe('running')
  })

  test.each(['c-1', 'c-1:code:2'])('a page from call %s blocks only while that call waits', callId => {
    happen('a', { type: 'tool-started', callId: 'c-1', name: 'render' })
    raise('page', callId)
    expect(viewOf('a')).toMatchObject({ status: 'blocked', tool: 'render' })
    happen('a', { type: 'tool-finished', callId: 'c-1' })
    happen('a', { type: 'tool-started', callId: 'c-10', name: 'bash' })
    expect(viewOf('a')).toMatchObject({ status: 'running', tool: 'bash' })
  })
})

test('a burst gives one event for each session, and an archived one is removed', () => {
  add('a')
  add('b')
  const events = []
  roster.onChange(event => events.push(event))
  for (let step = 0; step < 20; step++) happen('a', { type: 'responded', text: '', use: { input: 5, output: 0 } })
  roster.takeFact({ type: 'session-changed', sessionId: 'b', facts: { archived: true } })
  vi.runAllTimers()

  expect(events).toMatchObject([
    { type: 'session', session: { id: 'a', tokens: 100 } },
    { type: 'session-removed', sessionId: 'b' },
    { type: 'transcript', sessionId: 'a' },
  ])
})

test('title, role and last message outlast a restart, and a gap in the host list erases nothing', () => {
  roster.setRole(add('a', { title: '评审' }), 'Reviews')
  happen('a', { type: 'responded', text: 'All good.', use: { input: 9, output: 0 } })
  happen('a', { type: 'responded', text: '', use: { input: 1, output: 0 } })
  roster.dispose()

  roster = newRoster()
  add('a', { title: null, tokens: 0 })
  expect(viewOf('a')).toMatchObject({ title: '评审', role: 'Reviews', tokens: 10, status: 'cold' })
  expect(roster.saver.lastMessage('a')).toBe('All good.')
})

describe('listing', () => {
  beforeEach(() => {
    add('old', { title: 'API  Reviewer', updatedAt: 1 })
    add('new', { updatedAt: 9 })
    add('idle', { title: '前端 测试' })
    add('busy')
    add('helper', { subagent: true })
    add('shelved', { archived: true })
    setStatus('idle', 'idle')
    setStatus('busy', 'running')
  })

  test('orders by status, then by activity, without subagents or archived sessions', () => {
    expect(idsOf({})).toEqual(['busy', 'idle', 'new', 'old'])
    expect(idsOf({ includeCold: false })).toEqual(['busy', 'idle'])
  })

  test('searches for every word, in any case and width', () => {
    expect(idsOf({ q: ' reviewer ＡＰＩ ' })).toEqual(['old'])
    expect(idsOf({ q: '测试' })).toEqual(['idle'])
    expect(idsOf({ q: '.*' })).toEqual([])
  })

  test('a session that leaves between two pages hides no other', () => {
    const { nextCursor } = pageOf(roster.listed(), { limit: 2 })
    roster.forget(roster.find('busy'))
    expect(idsOf({ cursor: nextCursor })).toEqual(['new', 'old'])
    expect(() => idsOf({ cursor: 'nonsense' })).toThrow('nextCursor')
  })
})

test.each([
  ['Reveiwer', ['Reviewer']],
  ['api', ['API tests']],
  ['前端测式', ['前端测试']],
  ['session-7c1f09aa-52e4-4b0', ['Reviewer']],
  ['session-e8d2b6c3-91a7-4f55', []],
  ['zebra', []],
])('%s is near %j', (wanted, titles) => {
  const sessions = [
    add('session-7c1f09aa-52e4-4b0d', { title: 'Reviewer' }),
    add('session-03be44d1-8c6f-4e19', { title: 'API tests' }),
    add('session-b95a27f0-d318-47ac', { title: '前端测试' }),
  ]
  expect(nearMatches(wanted, sessions).map(({ title }) => title)).toEqual(titles)
})
