import type { ChainRow } from './chains.ts'
import type { Ledger } from './ledger.ts'

const RELAYS_PER_SLICE = 50
const ITEMS_PER_SLICE = 50

export const chainAfter = (ledger: Ledger, seq: number): ChainRow | undefined =>
  ledger.chains.where('seq > ? ORDER BY seq LIMIT 1', seq)[0]

/** Whether anyone is still owed something by the chain, or still works for it, or a worktree holds its work. */
export const isChainInUse = (ledger: Ledger, chainId: string): boolean =>
  ledger.get(
    `WITH chain (id) AS (VALUES (?)) SELECT 1 FROM chain WHERE
       EXISTS (SELECT 1 FROM relays WHERE chainId = chain.id AND
         (endedAt IS NULL OR deliveryKind IS NOT NULL OR id IN (SELECT relayId FROM quotaFailures)))
       OR EXISTS (SELECT 1 FROM mail WHERE chainId = chain.id AND state != 'read')
       OR EXISTS (SELECT 1 FROM inbox WHERE chainId = chain.id AND closedAt IS NULL)
       OR EXISTS (SELECT 1 FROM relays earlier JOIN dependencies ON afterId = earlier.id JOIN relays later ON later.id = relayId
         WHERE earlier.chainId = chain.id AND later.endedAt IS NULL)
       OR EXISTS (SELECT 1 FROM commits JOIN worktrees USING (folder) WHERE chainId = chain.id AND worktrees.state != 'removed'
         AND commits.state != 'merged' AND (commits.state != 'unchanged' OR due OR head != outset ->> 'before'))
       OR EXISTS (SELECT 1 FROM outbox WHERE chainId = chain.id)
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
    for (const table of ['mail', 'inbox', 'launches', 'goals'])
      ledger.run(`DELETE FROM ${table} WHERE chainId = ?`, chain.id)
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
