// Hosts with a long past: many cold sessions, and a large ledger.
import { join } from 'node:path'
import type { TestHost } from '../e2e/support/host.ts'
import type { TestSession } from '../e2e/support/session.ts'
import { indexRelay, indexSomeRelays } from '../plugin/features/history/relay-index.ts'
import { newId } from '../plugin/ledger/ids.ts'
import { Ledger } from '../plugin/ledger/ledger.ts'
import { openLedger } from '../plugin/ledger/open.ts'
import type { RelayRow } from '../plugin/ledger/relays.ts'
import { fanOut } from './delegate.ts'
import { createWorkers, type Lab } from './lab.ts'

export interface Archive {
  host: TestHost
  sessions: TestSession[]
}

const RELAYS_PER_CHAIN = 10
const RELAYS_PER_COMMIT = 5000
const FAILURE_EVERY = 50
const VERBS = ['Review', 'Test', 'Migrate', 'Profile', 'Document', '检查', '重构']
const NOUNS = ['the parser', 'the billing export', 'the login form', 'the cache', '数据库索引']

/** Gives each session one real turn, as the host keeps no session that has had none. */
export async function createUsedSessions(host: TestHost, count: number): Promise<TestSession[]> {
  const sessions = await createWorkers(host, count)
  for (const session of sessions) await session.prompt()
  for (const session of sessions) await session.turnsEnded()
  host.model.reset()
  return sessions
}

export async function createArchive(lab: Lab, size: { sessions: number; relays: number }): Promise<Archive> {
  const host = await lab.hive()
  const archive = { host, sessions: await createUsedSessions(host, size.sessions) }
  await addRelays(archive, size.relays)
  return archive
}

/** The relays are copies of one real relay, written while the host is stopped. */
export async function addRelays({ host, sessions }: Archive, count: number): Promise<void> {
  await fanOut(host, sessions.slice(0, 1))
  const [original] = (await host.api.listRelays()).items
  await host.stop()

  const ledger = openLedger(join(host.home, 'session-hive'))
  if (!(ledger instanceof Ledger)) throw new Error(ledger.reason)
  ledger.db.exec('PRAGMA synchronous = OFF; PRAGMA cache_size = -400000')
  for (let first = 0; first < count; first += RELAYS_PER_COMMIT) {
    const end = Math.min(first + RELAYS_PER_COMMIT, count)
    const copies = ledger.transaction(() => copyRelay(ledger, original?.id ?? '', [first, end], sessions))
    ledger.transaction(() => {
      for (const relay of copies) indexRelay(ledger, relay)
    })
  }
  ledger.transaction(() => {
    while (indexSomeRelays(ledger));
  })
  ledger.close()

  await host.start()
}

function copyRelay(ledger: Ledger, id: string, [from, end]: [number, number], sessions: TestSession[]): RelayRow[] {
  const original = ledger.relays.get(id)
  const originalChain = original && ledger.chains.get(original.chainId)
  if (!original || !originalChain) throw new Error('The ledger does not hold the relay that was just sent')
  const { seq: _relaySeq, ...relay } = original
  const { seq: _chainSeq, ...chain } = originalChain
  const sessionAt = (index: number): string => sessions[index % sessions.length]?.id ?? ''

  const copies: RelayRow[] = []
  for (let first = from; first < end; first += RELAYS_PER_CHAIN) {
    const chainId = newId('chain')
    const sender = sessionAt(first / RELAYS_PER_CHAIN)
    ledger.chains.add({ ...chain, id: chainId, sender, relays: RELAYS_PER_CHAIN, tokens: (first * 7919) % 100_000 })
    for (let number = first; number < first + RELAYS_PER_CHAIN; number++) {
      const label = `${VERBS[number % VERBS.length]} ${NOUNS[number % NOUNS.length]} for ticket-${number}`
      const fields = { ...relay, id: newId('relay'), chainId, sender, target: sessionAt(number + 1), label }
      const text = `${label}. Keep the public interface as it is, run the tests, and report what you changed.`
      const fails = number % FAILURE_EVERY === 0
      const status = fails ? ({ state: 'failed', code: 'EXPIRED', message: 'Too late' } as const) : relay.status
      const copy = ledger.relays.addWithText({ ...fields, status }, text)
      const reply = `Done in ${number % 17} files. `.padEnd(200, 'All of the tests pass. ')
      if (!fails) ledger.relays.setText(copy, 'reply', reply)
      copies.push(copy)
    }
  }
  return copies
}
