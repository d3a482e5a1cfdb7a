import { appendFile, mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { backup } from 'node:sqlite'
import type { ChainQuery } from '../../lib/contract/relays.ts'
import type { ChainRow } from './chains.ts'
import type { Ledger } from './ledger.ts'
import type { RelayRow } from './relays.ts'

/** A place in a list of chains. `tokens` counts only where the list is sorted by them. */
export type ChainPlace = Pick<ChainRow, 'seq' | 'tokens'>

export function findChains(ledger: Ledger, query: ChainQuery, after: ChainPlace, limit: number): ChainRow[] {
  const byTokens = query.sort === 'tokens'
  const clauses = [byTokens ? '(tokens, seq) < (?, ?)' : 'seq < ?']
  const params: (string | number)[] = byTokens ? [after.tokens, after.seq] : [after.seq]
  if (query.from) {
    clauses.push('sender = ?')
    params.push(query.from)
  }
  if (query.session) {
    clauses.push('(sender = ? OR id IN (SELECT chainId FROM relays WHERE target = ?))')
    params.push(query.session, query.session)
  }
  if (query.state === 'open') clauses.push('seq IN (SELECT seq FROM chains WHERE endedAt IS NULL AND NOT stopped)')
  if (query.state === 'ended') clauses.push('(endedAt IS NOT NULL OR stopped)')
  const order = byTokens ? 'tokens DESC, seq DESC' : 'seq DESC'
  return ledger.chains.where(`${clauses.join(' AND ')} ORDER BY ${order} LIMIT ?`, ...params, limit)
}

export const isChainHeld = (ledger: Ledger, chainId: string): boolean =>
  ledger.inbox.asks().some(ask => ask.kind === 'hold' && ask.chainId === chainId)

/** The open relays, and those of the `newest` that ended after `endedAfter`; oldest first. */
export const openAndRecentRelays = (ledger: Ledger, newest: number, endedAfter: number): RelayRow[] =>
  ledger.relays.where(
    `seq IN (SELECT seq FROM relays INDEXED BY relaysOpenBySender WHERE endedAt IS NULL
       UNION ALL SELECT seq FROM (SELECT seq, endedAt FROM relays ORDER BY seq DESC LIMIT ?) WHERE endedAt > ?) ORDER BY seq`,
    newest,
    endedAfter,
  )

/** Follows a relay's retries and hand-overs to the last. Retention may have removed one that began a new chain. */
export function lastOfTask(ledger: Ledger, relay: RelayRow): RelayRow {
  const next = relay.retriedAs ? ledger.relays.get(relay.retriedAs) : undefined
  return next ? lastOfTask(ledger, next) : relay
}

/** The copy lies in the ledger's scratch folder, which each start empties, so a crash leaves none behind for good. */
export async function withCopyOf(ledger: Ledger, use: (path: string) => Promise<void>): Promise<void> {
  const folder = await mkdtemp(join(ledger.place?.scratch ?? tmpdir(), 'backup-'))
  try {
    const path = join(folder, 'ledger.sqlite')
    await appendFile(path, '', { mode: 0o600 })
    await backup(ledger.db, path)
    await use(path)
  } finally {
    await rm(folder, { recursive: true, force: true })
  }
}
