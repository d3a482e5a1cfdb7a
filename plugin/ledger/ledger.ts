import type { DatabaseSync } from 'node:sqlite'
import { ChainTable, LaunchTable } from './chains.ts'
import { Connection } from './connection.ts'
import { GrantTable, QuotaFailureTable } from './guards.ts'
import { InboxTable } from './inbox.ts'
import { BatchTable, MailTable } from './mail.ts'
import { RelayTable } from './relays.ts'
import { TurnTable, WorkTable } from './turns.ts'

/** The connection, with the tables that the relay rules work on. Other queries in this folder take a `Ledger`. */
export class Ledger extends Connection {
  readonly relays = new RelayTable(this)
  readonly chains = new ChainTable(this)
  readonly launches = new LaunchTable(this)
  readonly batches = new BatchTable(this)
  readonly mail = new MailTable(this)
  readonly turns = new TurnTable(this)
  readonly work = new WorkTable(this)
  readonly grants = new GrantTable(this)
  readonly quotaFailures = new QuotaFailureTable(this)
  readonly inbox = new InboxTable(this)
  readonly #lock: DatabaseSync | undefined

  constructor(db: DatabaseSync, lock?: DatabaseSync) {
    super(db)
    this.#lock = lock
  }

  close(): void {
    this.db.close()
    this.#lock?.close()
  }
}
