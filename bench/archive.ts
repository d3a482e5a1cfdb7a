// Hosts with a long past: many cold sessions, and a large ledger.
import { join } from 'node:path'
import type { TestHost } from '../e2e/support/host.ts'
import type { TestSession } from '../e2e/support/session.ts'
import { indexSomeRelays } from '../plugin/features/history/relay-index.ts'
import { newId } from '../plugin/ledger/ids.ts'
import { Ledger } from '../plugin/ledger/ledger.ts'
import { openLedger } from '../plugin/ledger/open.ts'
import { fanOut } from './delegate.ts'
import { createWorkers, type Lab } from './lab.ts'

export interface Archive {
  host: TestHost
  sessions: TestSession[]
  /** The time that the search index took to catch up with the seeded relays. */
  indexingMs: number
}

const RELAYS_PER_CHAIN = 10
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

/** The sessions are real. The relays are copies of one real relay, written while the host is stopped. */
export async function createArchive(lab: Lab, size: { sessions: number; relays: number }): Promise<Archive> {
  const host = await lab.hive()
  const sessions = await createUsedSessions(host, size.sessions)
  await fanOut(host, sessions.slice(0, 1))
  const [original] = (await host.api.listRelays()).items
  await host.stop()

  const ledger = openLedger(join(host.home, 'session-hive'))
  if (!(ledger instanceof Ledger)) throw new Error(ledger.reason)
  ledger.transaction(() => copyRelay(ledger, original?.id ?? '', size.relays, sessions))
  const indexingStart = performance.now()
  ledger.transaction(() => {
    while (indexSomeRelays(ledger));
  })
  const indexingMs = performance.now() - indexingStart
  ledger.close()

  await host.start()
  return { host, sessions, indexingMs }
}

function copyRelay(ledger: Ledger, id: string, copies: number, sessions: TestSession[]): void {
  const original = ledger.relays.get(id)
  const originalChain = original && ledger.chains.get(original.chainId)
  if (!original || !originalChain) throw new Error('The ledger does not hold the relay that was just sent')
  const { seq: _relaySeq, ...relay } = original
  const { seq: _chainSeq, ...chain } = originalChain
  const sessionAt = (index: number): string => sessions[index % sessions.length]?.id ?? ''

  for (let first = 0; first < copies; first += RELAYS_PER_CHAIN) {
    const chainId = newId('chain')
    const sender = sessionAt(first / RELAYS_PER_CHAIN)
    ledger.chains.add({ ...chain, id: chainId, sender, relays: RELAYS_PER_CHAIN, tokens: (first * 7919) % 100_000 })
    for (let number = first; number < first + RELAYS_PER_CHAIN; number++) {
      const label = `${VERBS[number % VERBS.length]} ${NOUNS[number % NOUNS.length]} for ticket-${number}`
      const fields = { ...relay, id: newId('relay'), chainId, sender, target: sessionAt(number + 1), label }
      const text = `${label}. Keep the public interface as it is, run the tests, and report what you changed.`
      if (number % FAILURE_EVERY === 0) {
        ledger.relays.addWithText(
          { ...fields, status: { state: 'failed', code: 'EXPIRED', message: 'Too late' } },
          text,
        )
      } else {
        const reply = `Done in ${number % 17} files. `.padEnd(200, 'All of the tests pass. ')
        ledger.relays.setText(ledger.relays.addWithText(fields, text), 'reply', reply)
      }
    }
  }
}
