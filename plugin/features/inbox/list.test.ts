import { beforeEach, expect, test } from 'vitest'
import { InboxItem } from '../../../lib/contract/inbox.ts'
import type { Ledger } from '../../ledger/ledger.ts'
import { openMemoryLedger } from '../../ledger/open.ts'
import { addRelay, viewOn } from '../history/testing/rows.ts'
import { holdKind } from './holds.ts'
import { ItemKinds } from './kinds.ts'
import { listItems } from './list.ts'
import { registerPrompts } from './prompts.ts'
import { registerUpdates } from './updates.ts'
import { blocksWork, viewer } from './view.ts'

let ledger: Ledger
beforeEach(() => {
  ledger = openMemoryLedger()
})

const DETAILS = {
  approval: { toolName: 'bash', arguments: null, reason: null, answerable: true },
  result: { state: 'replied' },
  attention: { reason: 'finished' },
}

const raise = (kind, sessionId, more = {}) =>
  ledger.inbox.raise({ kind, sessionId, title: sessionId, detail: DETAILS[kind], createdAt: 1, ...more })

const relay = (sender, target, more = {}) =>
  addRelay(ledger, { sender, target, chainId: 'c', state: 'working', ...more })

function list(query = {}) {
  const sessions = { titleOf: id => id.toUpperCase(), isArchived: () => false }
  const engine = { snapshot: () => viewOn(ledger, sessions) }
  const needs = { ledger, sessions, engine, config: {}, itemKinds: new ItemKinds() }
  needs.itemKinds.register('hold', holdKind(needs))
  registerPrompts(needs)
  registerUpdates(needs)
  const view = viewer(needs)
  const blockingIds = new Set(
    ledger.inbox
      .where('closedAt IS NULL')
      .filter(row => blocksWork(needs, row))
      .map(row => row.id),
  )
  const page = listItems({ ledger, view, blockingIds }, { limit: 100, ...query })
  for (const item of page.items) InboxItem.parse(item)
  return page
}

function walk(query) {
  const titles = []
  let cursor: string | undefined
  do {
    const page = list({ ...query, limit: 2, cursor })
    titles.push(...page.items.map(item => item.title))
    cursor = page.nextCursor
  } while (cursor)
  return titles
}

test('an item blocks its session and all that wait on it, each once, and never the user', () => {
  relay('user', 'lead')
  relay('lead', 'middle')
  relay('middle', 'worker')
  relay('worker', 'middle')
  relay('gossip', 'worker', { kind: 'notice' })
  relay('former', 'worker', { endedAt: 2 })
  raise('approval', 'worker')
  expect(list().items[0]).toMatchObject({
    blocks: 3,
    blockedSessions: [{ id: 'worker', title: 'WORKER' }, { id: 'middle' }, { id: 'lead' }],
  })
})

test('open items rank by how many sessions they block, then by age, across pages', () => {
  relay('lead', 'awaited')
  raise('result', 'old result')
  raise('approval', 'old')
  raise('attention', 'finished')
  raise('attention', 'silent', { detail: { reason: 'silent' } })
  raise('approval', 'awaited')
  raise('result', 'new result')
  ledger.inbox.close(raise('approval', 'closed'), 'lapsed', 2)
  expect(walk({})).toEqual(['awaited', 'old', 'silent', 'old result', 'finished', 'new result'])
  expect(walk({ kind: 'result' })).toEqual(['old result', 'new result'])
  expect(walk({ kind: 'result', state: 'all' })).toEqual(['new result', 'old result'])
  expect(walk({ session: 'old' })).toEqual(['old'])
})

test('closed items come most recently closed first, and block nobody', () => {
  for (const [name, closedAt] of Object.entries({ a: 9, b: 5, c: 5, d: 5, e: 7 })) {
    ledger.inbox.close(raise('approval', name, { callId: `call-${name}` }), 'lapsed', closedAt)
  }
  raise('approval', 'open')
  expect(walk({ state: 'closed' })).toEqual(['a', 'e', 'd', 'c', 'b'])
  expect(walk({ state: 'all' })).toEqual(['open', 'e', 'd', 'c', 'b', 'a'])
  expect(list({ state: 'closed', call: 'call-c' }).items).toMatchObject([{ title: 'c', blocks: 0 }])
})

test('a hold counts all that it covers, shows the first few, and names each destination once', () => {
  const hold = raise('hold', 'lead', { detail: { reason: 'workspace', fromCwd: '/a' } })
  const crossings = [{ kind: 'workspace', source: '/a', destination: '/b' }]
  for (let n = 0; n < 8; n++) relay('lead', `w${n}`, { status: { state: 'held', holdId: hold.id }, crossings })
  const [{ detail, blocks }] = list().items
  expect(detail).toMatchObject({ relays: 8, toCwds: ['/b'] })
  expect(detail.sample.map(each => each.toTitle)).toEqual(['W0', 'W1', 'W2', 'W3', 'W4'])
  expect(blocks).toBe(1)
})

test('a cursor that is not ours is refused', () => {
  expect(() => list({ cursor: "1' OR 1" })).toThrow(/nextCursor/)
})
