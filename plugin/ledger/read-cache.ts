// A turn asks the ledger the same few questions at every step. Their answers are kept until their table is written.

import type { SQLInputValue } from 'node:sqlite'

/** A row as SQLite gives it: its values in the order of its columns. */
export type Stored = readonly unknown[]

/** A row by its key is null where the table is known to lack it. */
type Known = { answers: Map<string, Map<unknown, Stored[]>>; count: number; byKey: Map<string, Stored | null> }

const MAX_ANSWERS_PER_TABLE = 256
const MAX_ROWS_PER_ANSWER = 4

const WRITE = /^\s*(INSERT INTO|UPDATE|DELETE FROM) (?!OR )(\w+)/

/** Sound only because one connection makes every write, and tells each of them to `forgetWrittenBy`. */
export class ReadCache {
  readonly #tables = new Map<string, Known>()
  readonly #referenced: ReadonlySet<string>

  /** A delete from one of the `referenced` tables may delete from others too. */
  constructor(referenced: string[]) {
    this.#referenced = new Set(referenced)
  }

  /** `load` may read only this table, and `query` with `params` must decide its answer. */
  read(table: string, query: string, params: SQLInputValue[], load: () => Stored[]): Stored[] {
    const known = this.#knownOf(table)
    const key = params.length === 1 ? params[0] : JSON.stringify(params)
    const answer = known.answers.get(query)?.get(key)
    if (answer) return answer
    const rows = load()
    if (rows.length > MAX_ROWS_PER_ANSWER) return rows
    if (++known.count % MAX_ANSWERS_PER_TABLE === 0) known.answers.clear()
    known.answers.set(query, (known.answers.get(query) ?? new Map()).set(key, rows))
    return rows
  }

  readRow(table: string, key: string, load: () => Stored | undefined): Stored | undefined {
    const { byKey } = this.#knownOf(table)
    if (!byKey.has(key)) remember(byKey, key, load() ?? null)
    return byKey.get(key) ?? undefined
  }

  /**
   * For a write to one row, after which the table's other rows are still known by key. `write` is given that row
   * where it is known, and returns what it has become, or undefined if it cannot tell. `key` is null where the write
   * itself decides it.
   */
  writeRow(table: string, key: string | null, write: (before?: Stored) => Stored | undefined): void {
    if (key === null) {
      write()
      return
    }
    const { byKey } = this.#knownOf(table)
    const after = write(byKey.get(key) ?? undefined)
    if (after) remember(byKey, key, after)
    else byKey.delete(key)
    this.#tables.set(table, { answers: new Map(), count: 0, byKey })
  }

  forgetWrittenBy(sql: string): void {
    const [, verb, table] = WRITE.exec(sql) ?? []
    if (!table || (verb === 'DELETE FROM' && this.#referenced.has(table))) this.forgetAll()
    else this.#tables.delete(table)
  }

  forgetAll(): void {
    this.#tables.clear()
  }

  #knownOf(table: string): Known {
    const known = this.#tables.get(table) ?? { answers: new Map(), count: 0, byKey: new Map() }
    this.#tables.set(table, known)
    return known
  }
}

function remember(byKey: Known['byKey'], key: string, row: Stored | null): void {
  if (byKey.size >= MAX_ANSWERS_PER_TABLE) byKey.clear()
  byKey.set(key, row)
}
