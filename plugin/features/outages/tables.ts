import type { Connection } from '../../ledger/connection.ts'
import { Table } from '../../ledger/table.ts'

export type OutageRow = {
  provider: string
  since: number
  cause: string
  /** A turn that fails after this time asks a person. */
  askAt: number
  /** When the next probe may start, and the pause that led up to that. */
  probeAt: number
  pauseMs: number
  /** The session that took the latest probe, until that fails. */
  prober: string | null
  /** The session whose turn failed last. */
  lastFailed: string
}

export class OutageTable extends Table<OutageRow> {
  constructor(sql: Connection) {
    super(sql, { name: 'outages', key: 'provider' })
  }

  any(): boolean {
    return this.exists('true')
  }

  all(): OutageRow[] {
    return this.where('true ORDER BY since')
  }
}

/** A session whose turn failed in an outage, and whose model has not answered it since. */
export type SetbackRow = {
  sessionId: string
  provider: string
  chainId: string
  relayId: string | null
  /** Its earlier failures after which the provider answered others. */
  strikes: number
  /** Whether the provider has answered others since its latest failure. */
  othersSucceeded: boolean
}

export class SetbackTable extends Table<SetbackRow> {
  constructor(sql: Connection) {
    super(sql, { name: 'setbacks', key: 'sessionId', flags: ['othersSucceeded'] })
  }

  of(provider: string): SetbackRow[] {
    return this.where('provider = ?', provider)
  }
}
