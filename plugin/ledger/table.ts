import type { SQLInputValue } from 'node:sqlite'
import type { Connection, Write } from './connection.ts'
import type { Stored } from './read-cache.ts'

type Shape<Row> = {
  name: string
  key: keyof Row & string
  /** Columns that hold a boolean as 0 or 1. */
  flags?: readonly (keyof Row & string)[]
  json?: readonly (keyof Row & string)[]
  /** Whether `onChange` listeners hear of its rows. */
  announced?: boolean
}

/** Rows of one table as plain objects. Columns carry the names of the fields. */
export class Table<Row extends object> {
  protected readonly sql: Connection
  readonly #shape: Shape<Row>
  /** All columns but those that SQLite derives, which serve only queries. */
  readonly #columns: string[]
  readonly #select: string
  readonly #selectByKey: string
  /** A row is a copy of this, so that all have one layout in the engine. */
  readonly #blank: Record<string, unknown>

  constructor(sql: Connection, shape: Shape<Row>) {
    this.sql = sql
    this.#shape = shape
    this.#columns = sql
      .all<{ name: string }>('SELECT name FROM pragma_table_info(?)', shape.name)
      .map(({ name }) => name)
    this.#select = `SELECT ${this.#columns.join(', ')} FROM ${shape.name}`
    this.#selectByKey = `${this.#select} WHERE ${shape.key} = ?`
    this.#blank = Object.fromEntries(this.#columns.map(column => [column, null]))
  }

  get(key: string): Row | undefined {
    const identity = this.#identity(key)
    const shared = this.sql.shared<Row>(identity)
    if (shared) return shared
    const stored = this.sql.cache.readRow(this.#shape.name, key, () => this.sql.values(this.#selectByKey, key)[0])
    return stored && this.sql.share(identity, () => this.#decode(stored))
  }

  /** Throws if the row is missing. Use it for an id that another row holds. */
  need(key: string): Row {
    const row = this.get(key)
    if (!row) throw new Error(`The ledger's ${this.#shape.name} lack the row ${key}`)
    return row
  }

  /** `seq`, where a table has one, is given by the ledger. */
  add(fields: Omit<Row, 'seq'>): Row {
    return this.sql.transaction(() => {
      const { name, key } = this.#shape
      const columns = Object.keys(fields)
      const values = this.#encode(fields)
      const row = { ...this.#blank, ...fields } as Row
      this.sql.cache.writeRow(name, key in fields ? this.#keyOf(row) : null, () => {
        const insert = `INSERT INTO ${name} (${columns.join(', ')}) VALUES (${'?, '.repeat(columns.length - 1)}?)`
        const seq = this.sql.run(insert, ...values)
        Object.assign(row, { seq })
        // A column that was left out may have a default.
        const stored: Stored = this.#columns.map(column => (column === 'seq' ? seq : values[columns.indexOf(column)]))
        return stored.includes(undefined) ? undefined : stored
      })
      this.written({ table: this.#shape.name, row, how: 'added' })
      return this.sql.share(this.#identity(this.#keyOf(row)), () => row)
    })
  }

  /** Writes the fields, and sets them on `row` too. */
  update(row: Row, fields: Partial<Row>): void {
    this.sql.transaction(() => {
      const { name, key } = this.#shape
      const columns = Object.keys(fields)
      const values = this.#encode(fields)
      this.sql.cache.writeRow(name, key in fields ? null : this.#keyOf(row), known => {
        this.sql.run(`UPDATE ${name} SET ${columns.join(' = ?, ')} = ? WHERE ${key} = ?`, ...values, this.#keyOf(row))
        const stored = known?.slice()
        if (stored)
          for (const [index, column] of columns.entries()) stored[this.#columns.indexOf(column)] = values[index]
        return stored
      })
      const before: Partial<Row> = {}
      for (const column in fields) before[column] = row[column]
      Object.assign(row, fields)
      this.written({ table: this.#shape.name, row, how: 'updated', before })
    })
  }

  remove(row: Row): void {
    this.sql.transaction(() => {
      this.sql.run(`DELETE FROM ${this.#shape.name} WHERE ${this.#shape.key} = ?`, this.#keyOf(row))
      this.sql.forget(this.#identity(this.#keyOf(row)))
      this.written({ table: this.#shape.name, row, how: 'removed' })
    })
  }

  /** Whether a write was to this table. */
  owns(write: Write): write is Write<Row> {
    return write.table === this.#shape.name
  }

  protected written(write: Write<Row>): void {
    this.sql.wrote(write)
    this.announce(write.row)
  }

  /** Tells listeners of a row whose view changed, though the row itself may not have. Call within a transaction. */
  announce(row: Row): void {
    if (this.#shape.announced) this.sql.changed({ table: this.#shape.name, id: this.#keyOf(row) })
  }

  /** The rows that match an SQL clause, which may end in `ORDER BY` or `LIMIT`. */
  where(clause: string, ...params: SQLInputValue[]): Row[] {
    const keyAt = this.#columns.indexOf(this.#shape.key)
    return this.#read('rows', clause, params).map(stored =>
      this.sql.share(this.#identity(String(stored[keyAt])), () => this.#decode(stored)),
    )
  }

  protected first(clause: string, ...params: SQLInputValue[]): Row | undefined {
    return this.where(`${clause} LIMIT 1`, ...params)[0]
  }

  protected exists(clause: string, ...params: SQLInputValue[]): boolean {
    return this.#read('ones', `${clause} LIMIT 1`, params).length > 0
  }

  /** The lowest value of a column that holds times. */
  protected earliest(column: string, clause = 'true'): number | undefined {
    const query = `SELECT min(${column}) FROM ${this.#shape.name} WHERE ${column} IS NOT NULL AND ${clause}`
    return (this.sql.values(query)[0]?.[0] as number | null) ?? undefined
  }

  protected count(clause: string, ...params: SQLInputValue[]): number {
    return (
      this.sql.get<{ n: number }>(`SELECT count(*) AS n FROM ${this.#shape.name} WHERE ${clause}`, ...params)?.n ?? 0
    )
  }

  #read(what: 'rows' | 'ones', clause: string, params: SQLInputValue[]): Stored[] {
    const { name } = this.#shape
    const load = (): Stored[] =>
      this.sql.values(`${what === 'rows' ? this.#select : `SELECT 1 FROM ${name}`} WHERE ${clause}`, ...params)
    // A subquery may read another table, whose writes would not drop the answer.
    return clause.includes('SELECT') ? load() : this.sql.cache.read(name, what + clause, params, load)
  }

  #keyOf(row: Row): string {
    return String(row[this.#shape.key])
  }

  #identity(key: string): string {
    return `${this.#shape.name}:${key}`
  }

  #encode(fields: object): SQLInputValue[] {
    return Object.values(fields).map(value => {
      if (typeof value === 'boolean') return Number(value)
      return typeof value === 'object' && value !== null ? JSON.stringify(value) : value
    })
  }

  #decode(stored: Stored): Row {
    const row = { ...this.#blank }
    this.#columns.forEach((column, index) => {
      row[column] = stored[index]
    })
    for (const column of this.#shape.flags ?? []) row[column] = row[column] === 1
    for (const column of this.#shape.json ?? [])
      row[column] = row[column] === null ? null : JSON.parse(String(row[column]))
    return row as Row
  }
}
