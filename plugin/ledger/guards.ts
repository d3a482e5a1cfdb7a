import type { Connection } from './connection.ts'
import type { Crossing } from './relays.ts'
import { Table } from './table.ts'

export type GrantRow = Crossing & { id: string; createdAt: number }

export class GrantTable extends Table<GrantRow> {
  constructor(sql: Connection) {
    super(sql, { name: 'grants', key: 'id', announced: true })
  }

  all(): GrantRow[] {
    return this.where('true ORDER BY createdAt DESC')
  }

  covers({ kind, source, destination }: Crossing): boolean {
    return this.exists('kind = ? AND source = ? AND destination = ?', kind, source, destination)
  }
}
