import type { DatabaseSync } from 'node:sqlite'
import { ChainTable } from './chains.ts'
import { Connection } from './connection.ts'
import { createDiskSync } from './disk-sync.ts'
import { GrantTable } from './guards.ts'
import { IdempotencyKeyTable } from './idempotency-keys.ts'
import { InboxTable } from './inbox.ts'
import { BatchTable, MailTable } from './mail.ts'
import { RelayTable } from './relays.ts'
import { BackgroundTable, GoalTable, TurnTable } from './turns.ts'
import { UptimeTable } from './uptime.ts'
import { VerificationTable } from './verifications.ts'

/** Where a ledger lies, and the lock that makes this process its owner. */
type LedgerLocation = { folder: string; scratch: string; lock: DatabaseSync }

/** The connection, with the tables that the relay rules work on. Other queries in this folder take a `Ledger`. */
export class Ledger extends Connection {
  readonly relays = new RelayTable(this)
  readonly verifications = new VerificationTable(this)
  readonly chains = new ChainTable(this)
  readonly idempotencyKeys = new IdempotencyKeyTable(this)
  readonly batches = new BatchTable(this)
  readonly mail = new MailTable(this)
  readonly turns = new TurnTable(this)
  readonly background = new BackgroundTable(this)
  readonly goals = new GoalTable(this)
  readonly uptime = new UptimeTable(this)
  readonly grants = new GrantTable(this)
  readonly inbox = new InboxTable(this)
  /** Undefined for a ledger in memory. */
  readonly place: LedgerLocation | undefined
  readonly #diskSync = createDiskSync(this.db)
  /** Resolves once every commit so far would survive a power cut. Await it before acknowledging one. */
  readonly synced = this.#diskSync.synced
  readonly #featureTables = new Map<object, unknown>()

  constructor(db: DatabaseSync, place?: LedgerLocation) {
    super(db)
    this.place = place
  }

  /** A feature's table, made on first use. The ledger itself knows only the core's. */
  table<Queries>(kind: new (sql: Connection) => Queries): Queries {
    if (!this.#featureTables.has(kind)) this.#featureTables.set(kind, new kind(this))
    return this.#featureTables.get(kind) as Queries
  }

  close(): void {
    this.#diskSync.close()
    this.db.close()
    this.place?.lock.close()
  }
}
