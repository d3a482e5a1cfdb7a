import type { PastOutage } from '../../../lib/contract/outages.ts'
import type { Connection } from '../../ledger/connection.ts'
import { Table } from '../../ledger/table.ts'

export type OutageRow = {
  /** `<provider>/<model>`, or the provider alone where the model is not known. */
  id: string
  provider: string
  model: string | null
  /** The key of the hold that asks a person about it, once one is raised. */
  holdKey: string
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
    super(sql, { name: 'outages', key: 'id' })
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
  outageId: string
  chainId: string
  relayId: string | null
  /** Its earlier failures after which the model answered others. */
  strikes: number
  /** Whether the model has answered others since its latest failure. */
  othersSucceeded: boolean
}

export class SetbackTable extends Table<SetbackRow> {
  constructor(sql: Connection) {
    super(sql, { name: 'setbacks', key: 'sessionId', flags: ['othersSucceeded'] })
  }

  of(outageId: string): SetbackRow[] {
    return this.where('outageId = ?', outageId)
  }
}

type PastOutageRow = PastOutage & { seq: number }

const KEPT_OUTAGES = 500

export class PastOutageTable extends Table<PastOutageRow> {
  constructor(sql: Connection) {
    super(sql, { name: 'pastOutages', key: 'seq' })
  }

  record(outage: PastOutage): void {
    this.sql.run('DELETE FROM pastOutages WHERE seq <= ?', this.add(outage).seq - KEPT_OUTAGES)
  }

  endedSince(time: number): PastOutageRow[] {
    return this.where('endedAt >= ? ORDER BY seq', time)
  }
}
