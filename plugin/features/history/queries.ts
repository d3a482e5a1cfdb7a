import type { ChainQuery } from '../../../lib/contract/relays.ts'
import { fold, searchWords } from '../../../lib/contract/search.ts'
import { USER } from '../../../lib/contract/vocabulary.ts'
import type { ChainRow } from '../../ledger/chains.ts'
import type { Ledger } from '../../ledger/ledger.ts'
import type { RelayRow } from '../../ledger/relays.ts'
import { type PriceKey, type Pricing, priceOf } from '../money/prices.ts'

/** The last chain of the page before. `tokens` counts only where the list is sorted by them. */
export type ChainCursor = Pick<ChainRow, 'seq' | 'tokens'>

type CostCursor = ChainCursor & { cost: number }

type Filter = { clauses: string[]; params: string[] }

/** Lets the search of chains compare texts as every other search does. */
export const defineFold = (ledger: Ledger): void =>
  ledger.db.function('fold', { deterministic: true }, text => fold(String(text)))

function filterOf(query: ChainQuery): Filter {
  const { clauses, params }: Filter = { clauses: [], params: [] }
  if (query.from) {
    clauses.push('sender = ?')
    params.push(query.from)
  }
  if (query.session) {
    clauses.push('(sender = ? OR id IN (SELECT chainId FROM relays WHERE target = ?))')
    params.push(query.session, query.session)
  }
  const words = searchWords(query.q ?? '')
  if (words.length > 0) {
    const id = words.join(' ')
    // SQLite's own `lower` is much quicker, and knows only ASCII.
    const folded = 'iif(length(label) = octet_length(label), lower(label), fold(label))'
    const inLabel = words.map(() => `instr(${folded}, ?)`).join(' AND ')
    clauses.push(`(id IN (?, (SELECT chainId FROM relays WHERE id = ?)) OR ${inLabel})`)
    params.push(id, id, ...words)
  }
  if (query.state === 'open') clauses.push('seq IN (SELECT seq FROM chains WHERE endedAt IS NULL AND NOT stopped)')
  if (query.state === 'ended') clauses.push('(endedAt IS NOT NULL OR stopped)')
  return { clauses, params }
}

export function findChains(ledger: Ledger, query: ChainQuery, after: ChainCursor, limit: number): ChainRow[] {
  const { clauses, params } = filterOf(query)
  const [before, bounds, order] =
    query.sort === 'tokens' || query.sort === 'cost'
      ? ['(tokens, seq) < (?, ?)', [after.tokens, after.seq], 'tokens DESC, seq DESC']
      : ['seq < ?', [after.seq], 'seq DESC']
  const clause = `${[before, ...clauses].join(' AND ')} ORDER BY ${order} LIMIT ?`
  return ledger.chains.where(clause, ...bounds, ...params, limit)
}

/** The costliest chains, as ids with their cursors. `cost` is in millionths, worked out as `costOf` does it. */
export function findCostliest(
  ledger: Ledger,
  pricing: Pricing,
  query: ChainQuery,
  after: CostCursor,
  limit: number,
): (CostCursor & { id: string })[] {
  const { clauses, params } = filterOf(query)
  const rates = ledger.all<PriceKey>('SELECT DISTINCT provider, model, shippedPrice FROM useTotals').flatMap(key => {
    const price = priceOf(pricing, key)
    return price
      ? [[key.provider + key.model + key.shippedPrice, price.input, price.cacheWrite, price.cachedInput, price.output]]
      : []
  })
  const cases = rates.map(() => 'WHEN ? THEN (input - cacheWrite) * ? + cacheWrite * ? + cachedInput * ? + output * ?')
  const caseParams = rates.flat()
  const reported = 'reportedCost * 1e6'
  const priced =
    rates.length > 0 ? `CASE provider || model || shippedPrice ${cases.join(' ')} ELSE ${reported} END` : reported
  return ledger.all(
    `WITH costs AS MATERIALIZED (
       SELECT id, seq, tokens, (SELECT round(total(${priced})) FROM useTotals WHERE owner = chains.id) AS cost
       FROM chains WHERE ${clauses.join(' AND ') || 'true'})
     SELECT * FROM costs WHERE (cost, tokens, seq) < (?, ?, ?) ORDER BY cost DESC, tokens DESC, seq DESC LIMIT ?`,
    ...caseParams,
    ...params,
    after.cost,
    after.tokens,
    after.seq,
    limit,
  )
}

/** The open relays, and those of the `newest` that ended after `endedAfter`; oldest first. */
export const openAndRecentRelays = (ledger: Ledger, newest: number, endedAfter: number): RelayRow[] =>
  ledger.relays.where(
    `seq IN (SELECT seq FROM relays INDEXED BY relaysOpenBySender WHERE endedAt IS NULL
       UNION ALL SELECT seq FROM (SELECT seq, endedAt FROM relays ORDER BY seq DESC LIMIT ?) WHERE endedAt > ?) ORDER BY seq`,
    newest,
    endedAfter,
  )

/**
 * The failures that nobody has dealt with, newest first. A model has no retry, so it deals with one by sending anew,
 * to the same session or with the same task. What a person retries or hands over deals with that relay alone.
 * A review that fails shows as the failure of its task.
 */
export const standingFailures = (ledger: Ledger, endedAfter: number, beforeSeq: number, limit: number): RelayRow[] =>
  ledger.relays.where(
    `seq IN (SELECT seq FROM relays AS failed INDEXED BY relaysFailed
       WHERE state = 'failed' AND retriedAs IS NULL AND via != 'review' AND endedAt > ? AND seq < ? AND (sender = '${USER}' OR NOT EXISTS (
         SELECT 1 FROM relays AS later INDEXED BY relaysByChain
         WHERE later.chainId = failed.chainId AND later.seq > failed.seq AND later.createdAt >= failed.endedAt
           AND later.sender = failed.sender AND later.kind = failed.kind AND later.retryOf IS NULL
           AND (later.target = failed.target OR later.label = failed.label))))
     ORDER BY seq DESC LIMIT ?`,
    endedAfter,
    beforeSeq,
    limit,
  )
