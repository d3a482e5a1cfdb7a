import type { Connection } from './connection.ts'
import { Table } from './table.ts'

/** The last time at which the host is known to have run. The table has this one row. */
export type UptimeRow = { id: 'host'; ranAt: number }

export class UptimeTable extends Table<UptimeRow> {
  constructor(sql: Connection) {
    super(sql, { name: 'uptime', key: 'id' })
  }
}
