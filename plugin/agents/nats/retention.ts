import type { Ledger } from '../../ledger/ledger.ts'

/** Retention keeps a chain while another host has yet to be told something about it. */
export const hasUnsentMessages = (ledger: Ledger, chainId: string): boolean =>
  ledger.get('SELECT 1 FROM outbox WHERE chainId = ?', chainId) !== undefined
