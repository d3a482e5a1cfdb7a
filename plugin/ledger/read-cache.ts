// A turn asks the ledger the same few questions at every step. Their answers are kept until their table is written.

import type { SQLInputValue } from 'node:sqlite'

type Rows = unknown[][]

const MAX_ANSWERS_PER_TABLE = 256
const MAX_ROWS_PER_ANSWER = 4

const WRITE = /^\s*(INSERT INTO|UPDATE|DELETE FROM) (?!OR )(\w+)/

/** Sound only because one connection makes every write, and tells each of them to `forgetWrittenBy`. */
export class ReadCache {
  readonly #tables = new Map<string, Map<string, Rows>>()
  readonly #referenced: ReadonlySet<string>

  /** A delete from one of the `referenced` tables may delete from others too. */
  constructor(referenced: string[]) {
    this.#referenced = new Set(referenced)
  }

  /** `load` may read only this table, and `question` with `params` must decide its answer. */
  read(table: string, question: string, params: SQLInputValue[], load: () => Rows): Rows {
    const answers = this.#tables.get(table) ?? new Map<string, Rows>()
    const key = question + JSON.stringify(params)
    const known = answers.get(key)
    if (known) return known
    const rows = load()
    if (answers.size >= MAX_ANSWERS_PER_TABLE) answers.clear()
    if (rows.length <= MAX_ROWS_PER_ANSWER) this.#tables.set(table, answers.set(key, rows))
    return rows
  }

  forgetWrittenBy(sql: string): void {
    const [, verb, table] = WRITE.exec(sql) ?? []
    if (!table || (verb === 'DELETE FROM' && this.#referenced.has(table))) this.forgetAll()
    else this.#tables.delete(table)
  }

  forgetAll(): void {
    this.#tables.clear()
  }
}
