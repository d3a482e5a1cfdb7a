import type { Connection } from './connection.ts'
import { Table } from './table.ts'

/** What a key created. Each scope has keys of its own. */
export type KeyScope = 'relays' | 'plan' | 'session' | 'agent' | 'pool'

export type IdempotencyKeyRow = {
  /** The scope, a colon, and the caller's key. */
  key: string
  /** A hash of the request. */
  fingerprint: string
  /** Of what the request created. */
  ids: string[]
  /** The key leaves with this chain. One that has none expires. */
  chainId: string | null
  usedAt: number
}

export class IdempotencyKeyTable extends Table<IdempotencyKeyRow> {
  constructor(sql: Connection) {
    super(sql, { name: 'idempotencyKeys', key: 'key', json: ['ids'] })
  }

  find(scope: KeyScope, key: string): IdempotencyKeyRow | undefined {
    return this.get(`${scope}:${key}`)
  }

  store(scope: KeyScope, row: IdempotencyKeyRow): void {
    this.add({ ...row, key: `${scope}:${row.key}` })
  }

  removeExpired(usedBefore: number): void {
    this.sql.run('DELETE FROM idempotencyKeys WHERE chainId IS NULL AND usedAt < ?', usedBefore)
  }
}
