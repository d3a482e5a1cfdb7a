import type { UsageGroup } from '../../../lib/contract/vocabulary.ts'
import type { Connection } from '../../ledger/connection.ts'
import { Table } from '../../ledger/table.ts'

/** Tokens of one model. An empty `model` stands for use that nobody reported. */
export type Use = { provider: string; model: string; input: number; cachedInput: number; output: number }

export type Spender = { at: number; day: string; chainId: string; relayId: string | null; sessionId: string }

const GROUP_COLUMNS = {
  model: 'model',
  agent: 'sessionId',
  session: 'sessionId',
  chain: 'chainId',
  day: 'day',
} as const

const valuesOf = (use: Use): (string | number)[] => [use.provider, use.model, use.input, use.cachedInput, use.output]

/** The total leaves with the chain `leavesWith`, if any. */
export function addToTotal(sql: Connection, owner: string, leavesWith: string | null, use: Use): void {
  sql.run(
    `INSERT INTO useTotals (owner, chainId, provider, model, input, cachedInput, output) VALUES (?, ?, ?, ?, ?, ?, ?)
     ON CONFLICT DO UPDATE SET input = input + excluded.input, cachedInput = cachedInput + excluded.cachedInput,
       output = output + excluded.output`,
    owner,
    leavesWith,
    ...valuesOf(use),
  )
}

export function recordUse(sql: Connection, { at, day, chainId, relayId, sessionId }: Spender, use: Use): void {
  sql.run('INSERT INTO uses VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)', at, day, chainId, sessionId, ...valuesOf(use))
  for (const owner of [chainId, relayId]) if (owner) addToTotal(sql, owner, chainId, use)
  for (const owner of [sessionId, day]) addToTotal(sql, owner, null, use)
}

/** `owner` is the id of a relay, chain or session, or a day. */
export const usesOf = (sql: Connection, owner: string): Use[] =>
  sql.all('SELECT provider, model, input, cachedInput, output FROM useTotals WHERE owner = ?', owner)

export const usesSince = (sql: Connection, since: number, by: UsageGroup): (Use & { key: string })[] =>
  sql.all(
    `SELECT ${GROUP_COLUMNS[by]} AS key, provider, model, sum(input) AS input, sum(cachedInput) AS cachedInput,
       sum(output) AS output FROM uses INDEXED BY usesByTime WHERE at >= ? GROUP BY 1, 2, 3`,
    since,
  )

/** The models that were called since then by chains with a budget of their own. */
export const budgetedUsesSince = (sql: Connection, since: number): Use[] =>
  sql.all(
    `SELECT provider, model, sum(input) AS input, sum(cachedInput) AS cachedInput, sum(output) AS output
     FROM uses INDEXED BY usesByTime JOIN budgets USING (chainId) WHERE at >= ? GROUP BY 1, 2`,
    since,
  )

/** Where the budget of a chain or a day differs from the config's. */
export type BudgetRow = {
  /** A chain's id, or a day. */
  owner: string
  chainId: string | null
  /** What its launch named. */
  given: number | null
  /** What a person's Continue made of it, or 0. */
  raisedTo: number
}

export class BudgetTable extends Table<BudgetRow> {
  constructor(sql: Connection) {
    super(sql, { name: 'budgets', key: 'owner' })
  }

  set(owner: string, chainId: string | null, fields: Partial<Pick<BudgetRow, 'given' | 'raisedTo'>>): void {
    const row = this.get(owner)
    if (row) this.update(row, fields)
    else this.add({ owner, chainId, given: null, raisedTo: 0, ...fields })
  }
}
