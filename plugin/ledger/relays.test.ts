import { expect, test, vi } from 'vitest'
import { findChains } from '../features/history/queries.ts'
import { openMemoryLedger } from './open.ts'

test.each([
  ['openFrom', 'relaysOpenBySender'],
  ['countAwaitedBy', 'relaysOpenBySender'],
  ['awaitsAny', 'relaysOpenBySender'],
  ['waitedOnBy', 'relaysWaitedOn'],
  ['openTo', 'relaysOpenByTarget'],
  ['takenBy', 'relaysOpenByTarget'],
  ['countUnreadBy', 'relaysOpenByTarget'],
  ['voidAndUnnotified', 'relaysVoidUnnotified'],
])("%s reads a session's open work, and never its whole history", (query, index) => {
  const { db, relays } = openMemoryLedger()
  const prepare = vi.spyOn(db, 'prepare')
  relays[query]('session')

  const plan = db.prepare(`EXPLAIN QUERY PLAN ${prepare.mock.lastCall[0]}`).all()
  const reads = plan.map(step => step.detail).filter(detail => /^(SCAN|SEARCH) .*(?<!\(rowid=\?\))$/.test(detail))
  expect(reads).toEqual([expect.stringMatching(`^SEARCH relays USING .*INDEX ${index} `)])
})

test("a session's chains are found without reading the relays of other sessions", () => {
  const ledger = openMemoryLedger()
  const prepare = vi.spyOn(ledger.db, 'prepare')
  findChains(ledger, { session: 'session' }, { seq: 1, tokens: 0 }, 1)

  const plan = ledger.db.prepare(`EXPLAIN QUERY PLAN ${prepare.mock.lastCall[0]}`).all()
  const reads = plan.map(step => step.detail).filter(detail => detail.includes(' relays'))
  expect(reads).toEqual(['SEARCH relays USING COVERING INDEX relaysByTarget (target=?)'])
})
