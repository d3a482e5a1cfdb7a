import type { Effort } from '../../lib/contract/relays.ts'
import type { Connection } from './connection.ts'
import { Table } from './table.ts'

export type ChainRow = Effort & {
  seq: number
  id: string
  label: string
  sender: string
  stopped: boolean
  /** Relays sent and sessions spawned. */
  relays: number
  open: number
  failed: number
  hops: number
  maxHops: number
  maxRelays: number
  maxTokens: number
  /** Input that was read from the provider's cache, which `tokens` leaves out. */
  cachedTokens: number
  /** The tokens that a Continue adds, where its launch named them. Otherwise `maxChainTokens` does. */
  tokenGrant: number | null
  createdAt: number
  /** Null while a relay of it is open, a turn or subagent works for it, or mail of it is on its way. */
  endedAt: number | null
}

const RUNNING = 'endedAt IS NULL AND NOT stopped'

export class ChainTable extends Table<ChainRow> {
  constructor(sql: Connection) {
    super(sql, { name: 'chains', key: 'id', flags: ['stopped'], announced: true })
  }

  /** The chains that are open and not stopped. */
  running(): ChainRow[] {
    return this.where(RUNNING)
  }

  /** Whether this chain is running or, given null, any. */
  anyRunning(id: string | null): boolean {
    return id ? this.exists(`id = ? AND ${RUNNING}`, id) : this.exists(RUNNING)
  }
}
