// The plan and the pool that some use belongs to. An empty name stands for none.

import { USER } from '../../../lib/contract/vocabulary.ts'
import type { Ledger } from '../../ledger/ledger.ts'

const nameFrom = (ledger: Ledger, query: string, ...params: string[]): string | undefined =>
  ledger.all<{ name: string }>(`${query} LIMIT 1`, ...params)[0]?.name

/** A run is labelled with its plan's name, and has declared tasks. A retry in a stopped run has a chain of its own. */
export const planOfChain = (ledger: Ledger, chainId: string): string =>
  nameFrom(
    ledger,
    `SELECT name FROM relays JOIN planTasks ON relayId = relays.id JOIN plans ON key = plan WHERE relays.chainId = ?`,
    chainId,
  ) ??
  nameFrom(
    ledger,
    `SELECT chains.label AS name FROM chains JOIN relays ON chainId = chains.id
     WHERE chains.id = ? AND chains.sender = '${USER}' AND ordinal = 0 AND parentId IS NULL`,
    chainId,
  ) ??
  ''

/** Takes a chain's id and a session's, with a space between. A named member may work for its pool in one chain only. */
export function poolOfWork(ledger: Ledger, work: string): string {
  const at = work.indexOf(' ')
  const query = `SELECT coalesce(name, pool) AS name FROM relays JOIN poolTasks ON relayId = relays.id
    LEFT JOIN pools ON key = pool WHERE target = ? AND chainId = ?`
  return nameFrom(ledger, query, work.slice(at + 1), work.slice(0, at)) ?? ''
}
