import type { DatabaseSync, SQLInputValue, StatementSync } from 'node:sqlite'
import { HiveError, messageOf } from '../../lib/contract/errors.ts'
import { ReadCache } from './read-cache.ts'

/** A row whose view changed in a commit. */
export type Change = { table: string; id: string }

/** One write to a row. For an update, `before` has the earlier values of the fields that were written. */
export type Write<Row = object> = { table: string; row: Row } & (
  | { how: 'added' | 'removed'; before?: undefined }
  | { how: 'updated'; before: Partial<Row> }
)

/** Whether a write added or removed its row, or set one of these fields. */
export const touches = <Row>({ before }: Write<Row>, ...fields: (keyof Row)[]): boolean =>
  !before || fields.some(field => field in before)

type Transaction = {
  rows: Map<string, object>
  changes: Map<string, Change>
  writes: Write[]
  after: (() => void)[]
  wrote: boolean
  /** Whether SQLite knows of it. One that the cache can answer never gets that far. */
  begun: boolean
  /** How many savepoints are open, and how many of them SQLite knows of. One that writes nothing costs nothing. */
  savepoints: { open: number; begun: number }
}

/** SQLite's codes for a file that is locked, read-only, failing, corrupt, on a full disk or gone. */
const STORAGE_FAULTS = new Set([5, 8, 10, 11, 13, 14])

/** Without the detail that SQLite adds in the higher bits. It is 0 for an error that is not SQLite's. */
export const sqliteCodeOf = (error: unknown): number =>
  error instanceof Error && 'errcode' in error ? Number(error.errcode) & 0xff : 0

/** SQLite compiles a statement again for each run if its planner has looked at a `?`. It does not look at a `+?`. */
const compiledOnce = (sql: string): string => sql.replaceAll('?', '+?')

/** One database handle: cached statements, transactions, and word of what each commit changed. */
export class Connection {
  readonly db: DatabaseSync
  /** Why the last write failed, until one succeeds. */
  writeFault: string | null = null
  /** How many transactions were undone. A copy of rows that is kept in memory is stale once this has grown. */
  rollbacks = 0
  readonly cache: ReadCache
  /** Takes the error of an effect or a listener that ran after a commit. */
  onEffectFault: (fault: unknown) => void = console.error
  readonly #statements = { objects: new Map<string, StatementSync>(), arrays: new Map<string, StatementSync>() }
  readonly #listeners = new Set<(changes: readonly Change[]) => void>()
  #open: Transaction | null = null
  #followUp: ((writes: Write[]) => void) | undefined

  constructor(db: DatabaseSync) {
    this.db = db
    const referenced = 'SELECT DISTINCT "table" FROM sqlite_schema, pragma_foreign_key_list(name)'
    this.cache = new ReadCache(this.values(referenced).flat() as string[])
  }

  #statement(sql: string, rows: 'objects' | 'arrays' = 'objects'): StatementSync {
    if (this.#open?.begun === false) {
      this.#open.begun = true
      this.#statement('BEGIN').run()
    }
    const prepared = this.#statements[rows]
    const known = prepared.get(sql)
    if (known) return known
    const statement = this.db.prepare(compiledOnce(sql))
    statement.setReturnArrays(rows === 'arrays')
    prepared.set(sql, statement)
    return statement
  }

  all<Row>(sql: string, ...params: SQLInputValue[]): Row[] {
    return this.#statement(sql).all(...params) as Row[]
  }

  /** Rows as arrays in the order of their columns, which SQLite's binding builds much faster than objects. */
  values(sql: string, ...params: SQLInputValue[]): unknown[][] {
    return this.#statement(sql, 'arrays').all(...params) as unknown as unknown[][]
  }

  get<Row>(sql: string, ...params: SQLInputValue[]): Row | undefined {
    return this.#statement(sql).get(...params) as Row | undefined
  }

  /** Gives the last inserted row id. */
  run(sql: string, ...params: SQLInputValue[]): number {
    return this.transaction(() => {
      const open = this.#open as Transaction
      open.wrote = true
      for (; open.savepoints.begun < open.savepoints.open; open.savepoints.begun++)
        this.#statement('SAVEPOINT part').run()
      this.cache.forgetWrittenBy(sql)
      return Number(this.#statement(sql).run(...params).lastInsertRowid)
    })
  }

  /** Runs `work` as one commit, or as part of the one under way. If the disk refuses, nothing of it is kept. */
  transaction<Result>(work: () => Result): Result {
    if (this.#open) return work()
    // A call that waited on DSH can outlast the hive.
    if (!this.db.isOpen) throw new HiveError('HIVE_OFF', 'Session Hive has shut down. Try again once DSH is back.')
    const open: Transaction = {
      rows: new Map(),
      changes: new Map(),
      writes: [],
      after: [],
      wrote: false,
      begun: false,
      savepoints: { open: 0, begun: 0 },
    }
    let result: Result
    this.#open = open
    try {
      result = work()
      if (open.writes.length > 0) this.#followUp?.(open.writes)
      if (open.begun) this.#statement('COMMIT').run()
    } catch (error) {
      this.rollbacks++
      this.cache.forgetAll()
      if (this.db.isOpen && this.db.isTransaction) this.db.exec('ROLLBACK')
      throw STORAGE_FAULTS.has(sqliteCodeOf(error)) ? this.#unwritable(error) : error
    } finally {
      this.#open = null
    }
    if (open.wrote) this.writeFault = null
    for (const effect of open.after) this.#guarded(effect)
    const changes = [...open.changes.values()]
    if (changes.length > 0) for (const listener of this.#listeners) this.#guarded(() => listener(changes))
    return result
  }

  /** The commit stands, so one effect's error must neither reach the caller nor keep the later effects from running. */
  #guarded(effect: () => void): void {
    try {
      effect()
    } catch (fault) {
      this.onEffectFault(fault)
    }
  }

  /** Within a transaction: if `work` throws, only its own writes and effects are undone, in the shared rows too. */
  savepoint<Result>(work: () => Result): Result {
    const open = this.#open as Transaction
    const { savepoints, writes, after } = open
    const depth = ++savepoints.open
    const before = { writes: writes.length, after: after.length }
    try {
      return work()
    } catch (error) {
      // SQLite may have undone the whole transaction, which must then fail as a whole.
      if (STORAGE_FAULTS.has(sqliteCodeOf(error))) throw this.#unwritable(error)
      if (savepoints.begun === depth) this.#statement('ROLLBACK TO part').run()
      this.rollbacks++
      this.cache.forgetAll()
      after.length = before.after
      for (const write of writes.splice(before.writes).reverse()) {
        if (write.how === 'updated') Object.assign(write.row, write.before)
        if (write.how === 'added') for (const [key, row] of open.rows) if (row === write.row) open.rows.delete(key)
      }
      throw error
    } finally {
      if (savepoints.begun === depth && this.db.isTransaction) this.#statement('RELEASE part').run()
      savepoints.open--
      savepoints.begun = Math.min(savepoints.begun, savepoints.open)
    }
  }

  #unwritable(cause: unknown): HiveError {
    this.writeFault = `The ledger cannot be written (${messageOf(cause)}), so nothing was stored. Free disk space in DSH's home, then try again.`
    return new HiveError('LEDGER_UNWRITABLE', this.writeFault, { cause })
  }

  /** Runs `effect` once the open transaction commits, and never if it fails. With none open, at once. */
  afterCommit(effect: () => void): void {
    if (this.#open) this.#open.after.push(effect)
    else effect()
  }

  /** Within a transaction each row is one object, so an update shows wherever that row is held. */
  share<Row extends object>(key: string, load: () => Row): Row {
    const row = this.shared<Row>(key) ?? load()
    this.#open?.rows.set(key, row)
    return row
  }

  shared<Row extends object>(key: string): Row | undefined {
    return this.#open?.rows.get(key) as Row | undefined
  }

  forget(key: string): void {
    this.#open?.rows.delete(key)
  }

  /** Call within a transaction. */
  wrote(write: Write): void {
    this.#open?.writes.push(write)
  }

  /** `followUp` runs before each commit, whoever began it. It drains the list, to which its own writes are added. */
  beforeCommit(followUp: ((writes: Write[]) => void) | undefined): void {
    this.#followUp = followUp
  }

  /** Call within a transaction. */
  changed(change: Change): void {
    this.#open?.changes.set(`${change.table}:${change.id}`, change)
  }

  /** Listeners run right after the commit. */
  onChange(listener: (changes: readonly Change[]) => void): () => void {
    this.#listeners.add(listener)
    return () => this.#listeners.delete(listener)
  }
}
