import type { List, Paging } from '../../../lib/contract/common.ts'
import type { Chain, ChainQuery, Graph, Relay, RelayQuery } from '../../../lib/contract/relays.ts'

/** Every way to read relays. An unknown id throws `NOT_FOUND`. */
export type RelayHistory = {
  relay(id: string, options?: { brief?: boolean }): Relay
  /** The relay that carries a task now: this one, or the last of its retries and hand-overs. */
  latestOf(id: string): Relay
  /** Newest first. */
  relays(query: RelayQuery): List<Relay>
  /** The failed relays of the last day that nobody has dealt with, brief and newest first. */
  failures(page: Paging): List<Relay>
  chain(id: string): Chain
  chains(query: ChainQuery): List<Chain>
  /** What is open and recent, or one chain. */
  graph(chainId?: string): Graph
  exportChain(id: string, format: 'markdown' | 'json'): string
  /** Makes a consistent copy of the ledger while the host runs on. The copy is removed once `use` has settled. */
  backup(use: (path: string) => Promise<void>): Promise<void>
  dispose(): void
}
