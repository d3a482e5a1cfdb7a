import type { UsageGroup } from '../../../lib/contract/vocabulary.ts'
import type { Connection } from '../../ledger/connection.ts'
import { Table } from '../../ledger/table.ts'

/** Tokens, and what an agent says that they cost. That is kept only where they had no price. */
export const AMOUNTS = ['input', 'cachedInput', 'cacheWrite', 'output', 'reportedCost'] as const

/** Tokens of one model at one price. `cacheWrite` is a part of `input`. An empty `model` stands for unreported use. */
export type Use = Record<(typeof AMOUNTS)[number], number> & {
  provider: string
  model: string
  /** The shipped rates when it was used, as JSON. Empty where there were none, or the config had a price. Or `BY_AGENT`. */
  shippedPrice: string
}

/** Keeps the use of agents that report a cost apart, as their figure does not cover others' use of that model. */
export const BY_AGENT = 'agent'

const NO_TOKENS = { model: '', shippedPrice: '', input: 0, cachedInput: 0, cacheWrite: 0, output: 0, reportedCost: 0 }

/** Use that this hive does not pay for and cannot know: an outside agent's. Format 1's counts are shown the same way. */
export const UNKNOWN_USE: Use = { provider: '', ...NO_TOKENS }

/** A model call of this hive's whose provider gave no figures. */
export const UNREPORTED_USE: Use = { provider: 'unreported', ...NO_TOKENS }

export type Spender = { at: number; day: string; chainId: string; relayId: string | null; sessionId: string }

const GROUP_COLUMNS = {
  model: 'model',
  agent: 'sessionId',
  session: 'sessionId',
  chain: 'chainId',
  plan: 'chainId',
  pool: "chainId || ' ' || sessionId",
  day: 'day',
} as const

const FIELDS = ['provider', 'model', 'shippedPrice', ...AMOUNTS] as const
const COLUMNS = FIELDS.join(', ')
const PLACEHOLDERS = FIELDS.map(() => '?').join(', ')
const SUMS = AMOUNTS.map(kind => `sum(${kind}) AS ${kind}`).join(', ')
const DIFFERENCES = AMOUNTS.map(kind => `sum(iif(owner = chainId, ${kind}, -${kind})) AS ${kind}`).join(', ')
const ADDITIONS = AMOUNTS.map(kind => `${kind} = ${kind} + excluded.${kind}`).join(', ')

const valuesOf = (use: Use): (string | number)[] => FIELDS.map(field => use[field])

/** The total leaves with the chain `leavesWith`, if any. */
export function addToTotal(sql: Connection, owner: string, leavesWith: string | null, use: Use): void {
  sql.run(
    `INSERT INTO useTotals (owner, chainId, ${COLUMNS}) VALUES (?, ?, ${PLACEHOLDERS}) ON CONFLICT DO UPDATE SET ${ADDITIONS}`,
    owner,
    leavesWith,
    ...valuesOf(use),
  )
}

export function recordUse(sql: Connection, { at, day, chainId, relayId, sessionId }: Spender, use: Use): void {
  const insert = `INSERT INTO uses (at, day, chainId, sessionId, ${COLUMNS}) VALUES (?, ?, ?, ?, ${PLACEHOLDERS})`
  sql.run(insert, at, day, chainId, sessionId, ...valuesOf(use))
  for (const owner of [chainId, relayId]) if (owner) addToTotal(sql, owner, chainId, use)
  for (const owner of [sessionId, day]) addToTotal(sql, owner, null, use)
}

/** `owner` is the id of a relay, chain or session, or a day. */
export const usesOf = (sql: Connection, owner: string): Use[] =>
  sql.all(`SELECT ${COLUMNS} FROM useTotals WHERE owner = ?`, owner)

export const usesSince = (sql: Connection, since: number, by: UsageGroup): (Use & { key: string })[] =>
  sql.all(
    `SELECT ${GROUP_COLUMNS[by]} AS key, provider, model, shippedPrice, ${SUMS}
     FROM uses INDEXED BY usesByTime WHERE at >= ? GROUP BY 1, 2, 3, 4`,
    since,
  )

/** What each relay of the chain used in its own turns, with the relay's id as `key`. */
export const usesOfRelays = (sql: Connection, chainId: string): (Use & { key: string })[] =>
  sql.all(`SELECT owner AS key, ${COLUMNS} FROM useTotals WHERE chainId = ? AND owner != chainId`, chainId)

/** What the chain used for none of its relays, with its id as `key`: the turns of the session that began it. */
export const usesBesideRelays = (sql: Connection, chainId: string): (Use & { key: string })[] =>
  sql.all(
    `SELECT chainId AS key, provider, model, shippedPrice, ${DIFFERENCES} FROM useTotals WHERE chainId = ?
     GROUP BY 2, 3, 4 HAVING sum(iif(owner = chainId, 1, -1) * (input + cachedInput + output)) > 0`,
    chainId,
  )

/** `roots` selects relays' ids. All that was sent for them counts too, at any depth. */
const usesOfTrees = (sql: Connection, roots: string, relayId: string): Use[] =>
  sql.all(
    `WITH RECURSIVE tree (id) AS (${roots} UNION ALL SELECT relays.id FROM relays JOIN tree ON parentId = tree.id)
     SELECT ${COLUMNS} FROM tree CROSS JOIN useTotals ON owner = tree.id`,
    relayId,
  )

export const usesOfTree = (sql: Connection, relayId: string): Use[] => usesOfTrees(sql, 'SELECT ?', relayId)

export const usesOfReviews = (sql: Connection, relayId: string): Use[] =>
  usesOfTrees(sql, "SELECT id FROM relays WHERE parentId = ? AND via = 'review'", relayId)

/** Where the budget of a chain or a day, or the token allowance of a plan's task, differs from the config's. */
export type BudgetRow = {
  /** A chain's id, a day, or the id of a plan's task. */
  owner: string
  chainId: string | null
  /** What its launch named. */
  given: number | null
  /** What a person's Continue made of it, or 0. */
  raisedTo: number
  /** Chains with the same first chain draw on one budget. Null until the work goes on in a second chain. */
  firstChainId: string | null
  /** The models that a person let go on uncounted. An empty name stands for unreported use. */
  uncounted: string[]
  /** For a chain of another host, what the chains that share its budget there have spent. */
  spentElsewhere: number
}

type BudgetFields = Partial<Omit<BudgetRow, 'owner' | 'chainId'>>

export const NO_BUDGET = { given: null, raisedTo: 0, firstChainId: null, uncounted: [], spentElsewhere: 0 }

export class BudgetTable extends Table<BudgetRow> {
  constructor(sql: Connection) {
    super(sql, { name: 'budgets', key: 'owner', json: ['uncounted'] })
  }

  set(owner: string, chainId: string | null, fields: BudgetFields): void {
    const row = this.get(owner)
    if (row) this.update(row, fields)
    else this.add({ owner, chainId, ...NO_BUDGET, ...fields })
  }

  /** The ids of the chains that draw on this chain's budget, itself included. */
  chainsSharing(chainId: string): string[] {
    const first = this.get(chainId)?.firstChainId
    return first ? this.where('firstChainId = ?', first).map(row => row.owner) : [chainId]
  }

  /** Sets these for every chain that draws on this chain's budget. */
  setShared(chainId: string, fields: BudgetFields): void {
    for (const id of this.chainsSharing(chainId)) this.set(id, id, fields)
  }
}
