import { appendFile } from 'node:fs/promises'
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
  if (query.state === 'open') clauses.push('seq IN (SELECT seq FROM chains WHERE open > 0 AND NOT stopped)')
  if (query.state === 'ended') clauses.push('(open = 0 OR stopped)')
  const order = byTokens ? 'tokens DESC, seq DESC' : 'seq DESC'
  return ledger.chains.where(`${clauses.join(' AND ')} ORDER BY ${order} LIMIT ?`, ...params, limit)
}

export const isChainHeld = (ledger: Ledger, chainId: string): boolean =>
  ledger.get("SELECT 1 FROM inbox WHERE chainId = ? AND closedAt IS NULL AND kind = 'hold'", chainId) !== undefined

const LINK_COLUMNS = [
  'id',
  'chainId',
  'parentId',
  'sender',
  'target',
  'label',
  'expectReply',
  'state',
  'waitingFor',
  'holdId',
  'retriedAs',
  'createdAt',
] as const

/** As much of a relay as the graph needs. */
export type LinkRow = Pick<RelayRow, Exclude<(typeof LINK_COLUMNS)[number], 'expectReply'>> & { expectReply: 0 | 1 }

const LINKS = `SELECT ${LINK_COLUMNS.join(', ')} FROM relays`

export const linksOfChain = (ledger: Ledger, chainId: string): LinkRow[] =>
  ledger.all(`${LINKS} WHERE chainId = ? ORDER BY seq`, chainId)

/** The open relays, and those of the `newest` that ended after `endedAfter`; oldest first. */
export const liveLinks = (ledger: Ledger, newest: number, endedAfter: number): LinkRow[] =>
  ledger.all(
    `${LINKS} WHERE seq IN (
       SELECT seq FROM relays INDEXED BY relaysOpenBySender WHERE endedAt IS NULL
       UNION ALL SELECT seq FROM (SELECT seq, endedAt FROM relays ORDER BY seq DESC LIMIT ?) WHERE endedAt > ?
     ) ORDER BY seq`,
    newest,
    endedAfter,
  )

export async function copyLedger(ledger: Ledger, path: string): Promise<void> {
  await appendFile(path, '', { mode: 0o600 })
  await backup(ledger.db, path)
}
