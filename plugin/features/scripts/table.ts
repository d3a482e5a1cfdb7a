import type { Connection } from '../../ledger/connection.ts'
import { Table } from '../../ledger/table.ts'

/** The name that the script which began a chain gave with `as`. */
export type ScriptRow = { chainId: string; name: string }

export class ScriptTable extends Table<ScriptRow> {
  constructor(sql: Connection) {
    super(sql, { name: 'scripts', key: 'chainId' })
  }
}
