import type { ChainRow } from './chains.ts'
import type { Ledger } from './ledger.ts'

const RELAYS_PER_SLICE = 50
const ITEMS_PER_SLICE = 50

export const chainAfter = (ledger: Ledger, seq: number): ChainRow | undefined =>
  ledger.chains.where('seq > ? ORDER BY seq LIMIT 1', seq)[0]

/** A feature's reason to keep a chain past `retentionDays`. Its other rows leave with the chain, by `ON DELETE CASCADE`. */
export type ChainUse = (ledger: Ledger, chainId: string) => boolean

/** Whether the chain still has something to deliver, or anyone still works for it. */
export const hasUnfinishedWork: ChainUse = (ledger, chainId) =>
  ledger.get(
    `WITH chain (id) AS (VALUES (?)) SELECT 1 FROM chain WHERE
       EXISTS (SELECT 1 FROM relays WHERE chainId = chain.id AND
         (endedAt IS NULL OR deliveryKind IS NOT NULL))
       OR EXISTS (SELECT 1 FROM mail WHERE chainId = chain.id AND state != 'read')
       OR EXISTS (SELECT 1 FROM inbox WHERE chainId = chain.id AND closedAt IS NULL)
       OR EXISTS (SELECT 1 FROM turns WHERE chainId = chain.id)
       OR EXISTS (SELECT 1 FROM background WHERE chainId = chain.id)`,
    chainId,
  ) !== undefined

/** Removes a few of a chain's relays, children before parents, and the chain with the last. Gives true once it is gone. */
export function removeSomeOfChain(ledger: Ledger, chain: ChainRow): boolean {
  return ledger.transaction(() => {
    const relays = ledger.relays.where(`chainId = ? ORDER BY seq DESC LIMIT ${RELAYS_PER_SLICE}`, chain.id)
    for (const relay of relays) {
      ledger.run('DELETE FROM batches WHERE id = ?', relay.batchId)
      ledger.relays.remove(relay)
    }
    if (relays.length === RELAYS_PER_SLICE) return false
    for (const table of ['mail', 'inbox', 'goals']) ledger.run(`DELETE FROM ${table} WHERE chainId = ?`, chain.id)
    ledger.chains.remove(chain)
    return true
  })
}

/** Removes a few closed items that belong to no chain, with their pages. Gives false once none is left. */
export function removeSomeLooseItems(ledger: Ledger, closedBefore: number): boolean {
  const items = ledger.all<{ seq: number }>(
    `SELECT seq FROM inbox INDEXED BY inboxClosed WHERE closedAt < ? AND chainId IS NULL LIMIT ${ITEMS_PER_SLICE}`,
    closedBefore,
  )
  ledger.transaction(() => {
    for (const { seq } of items) ledger.run('DELETE FROM inbox WHERE seq = ?', seq)
  })
  return items.length > 0
}

/** Removes a feature's own old rows, which belong to no chain. */
export type Expiry = (ledger: Ledger, before: number) => void

/** What features add to retention. */
export type RetentionRules = { chainUses: ChainUse[]; expiries: Expiry[] }
