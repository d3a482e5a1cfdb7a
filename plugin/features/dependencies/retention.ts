import type { Ledger } from '../../ledger/ledger.ts'

/** Retention keeps a chain while an open task comes after one of its relays, and so will read that reply. */
export const isAwaitedByLaterTask = (ledger: Ledger, chainId: string): boolean =>
  ledger.get(
    `SELECT 1 FROM relays earlier JOIN dependencies ON afterId = earlier.id JOIN relays later ON later.id = relayId
     WHERE earlier.chainId = ? AND later.endedAt IS NULL`,
    chainId,
  ) !== undefined
