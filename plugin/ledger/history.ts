import { appendFile } from 'node:fs/promises'
import { backup } from 'node:sqlite'
import type { ChainQuery, GraphRelay } from '../../lib/contract/relays.ts'
import type { ChainRow } from './chains.ts'
import type { Ledger } from './ledger.ts'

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
  if (query.state === 'open') clauses.push('seq IN (SELECT seq FROM chains WHERE open > 0 AND NOT stopped)')
  if (query.state === 'ended') clauses.push('(open = 0 OR stopped)')
  const order = byTokens ? 'tokens DESC, seq DESC' : 'seq DESC'
  return ledger.chains.where(`${clauses.join(' AND ')} ORDER BY ${order} LIMIT ?`, ...params, limit)
}

export const isChainHeld = (ledger: Ledger, chainId: string): boolean =>
  ledger.get("SELECT 1 FROM inbox WHERE chainId = ? AND closedAt IS NULL AND kind = 'hold'", chainId) !== undefined

const graphRelays = (ledger: Ledger, clause: string, ...params: (string | number)[]): GraphRelay[] =>
  ledger
    .all<GraphRelay>(
      `SELECT id, chainId, parentId, sender AS "from", target AS "to", label, expectReply, state, waitingFor, holdId,
         retriedAs, createdAt, endedAt FROM relays WHERE ${clause} ORDER BY seq`,
      ...params,
    )
    .map(relay => ({ ...relay, expectReply: Boolean(relay.expectReply) }))

export const relaysOfChain = (ledger: Ledger, chainId: string): GraphRelay[] =>
  graphRelays(ledger, 'chainId = ?', chainId)

/** The open relays, and those of the `newest` that ended after `endedAfter`; oldest first. */
export const openAndRecentRelays = (ledger: Ledger, newest: number, endedAfter: number): GraphRelay[] =>
  graphRelays(
    ledger,
    `seq IN (SELECT seq FROM relays INDEXED BY relaysOpenBySender WHERE endedAt IS NULL
       UNION ALL SELECT seq FROM (SELECT seq, endedAt FROM relays ORDER BY seq DESC LIMIT ?) WHERE endedAt > ?)`,
    newest,
    endedAfter,
  )

export async function copyLedger(ledger: Ledger, path: string): Promise<void> {
  await appendFile(path, '', { mode: 0o600 })
  await backup(ledger.db, path)
}
