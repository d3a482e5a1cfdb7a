import { HiveError } from '../../../lib/contract/errors.ts'
import type { PlanSpec, PlanTask } from '../../../lib/contract/plans.ts'
import type { Connection } from '../../ledger/connection.ts'
import { Table } from '../../ledger/table.ts'
import { normalize, quoted } from '../sessions/names.ts'

const PLANS_NAMED = 5

/** `key` is its name as it is compared, and `chainId` is its latest run. */
export type PlanRow = { key: string; name: string; chainId: string }

export class PlanTable extends Table<PlanRow> {
  constructor(sql: Connection) {
    super(sql, { name: 'plans', key: 'key', announced: true })
  }

  /** The spec may be megabytes long, so it lies apart from the row. */
  put(fields: PlanRow, spec: PlanSpec): void {
    const row = this.get(fields.key)
    if (row) this.update(row, { name: fields.name, chainId: fields.chainId })
    else this.add(fields)
    this.sql.run('INSERT OR REPLACE INTO planSpecs (plan, spec) VALUES (?, ?)', fields.key, JSON.stringify(spec))
  }

  specOf({ key }: PlanRow): PlanSpec {
    return JSON.parse(this.sql.values('SELECT spec FROM planSpecs WHERE plan = ?', key)[0]?.[0] as string)
  }

  /** An earlier run has its plan's name as its label, and declared tasks, whose ordinal is 0. */
  ofRun(chainId: string, labelKey: string): PlanRow | undefined {
    const declares = 'EXISTS (SELECT 1 FROM relays WHERE relays.chainId = ? AND ordinal = 0)'
    return this.first('chainId = ?', chainId) ?? this.first(`key = ? AND ${declares}`, labelKey, chainId)
  }

  /** Throws for a name that no plan has, and lists the latest that do exist. */
  named(name: string): PlanRow {
    const row = this.get(normalize(name))
    if (row) return row
    const latest = this.latestFirst()
      .slice(0, PLANS_NAMED)
      .map(plan => quoted(plan.name))
    const others = latest.length > 0 ? `, or use one that has run: ${latest.join(', ')}` : ''
    throw new HiveError('NOT_FOUND', `No plan has the name ${quoted(name)}. Run its file first${others}.`)
  }

  latestFirst(): PlanRow[] {
    return this.where('true ORDER BY (SELECT seq FROM chains WHERE id = chainId) DESC')
  }
}

/** A declared task, with its latest relay. `fingerprint` tells whether the plan has changed it since. */
export type PlanTaskRow = {
  relayId: string
  plan: string
  id: string
  place: number
  after: string[]
  fingerprint: string
}

export class PlanTaskTable extends Table<PlanTaskRow> {
  constructor(sql: Connection) {
    super(sql, { name: 'planTasks', key: 'relayId', json: ['after'] })
  }

  of(plan: string): PlanTaskRow[] {
    return this.where('plan = ? ORDER BY place', plan)
  }

  replace(plan: string, tasks: Omit<PlanTaskRow, 'plan'>[]): void {
    for (const row of this.of(plan)) this.remove(row)
    for (const task of tasks) this.add({ plan, ...task })
  }

  /** The chains in which the plan's tasks ran, their earlier tries included. */
  chainsOf(plan: string): string[] {
    const query = `WITH RECURSIVE tries (id) AS (SELECT relayId FROM planTasks WHERE plan = ?
        UNION SELECT retryOf FROM tries JOIN relays USING (id) WHERE retryOf IS NOT NULL)
      SELECT DISTINCT chainId FROM tries JOIN relays USING (id)`
    return this.sql.all<{ chainId: string }>(query, plan).map(row => row.chainId)
  }

  shown(plan: string): PlanTask[] {
    const query = `SELECT task.id, relayId, state, chainId, after FROM planTasks task JOIN relays ON relays.id = relayId
      WHERE plan = ? ORDER BY place`
    return this.sql
      .all<Omit<PlanTask, 'after'> & { after: string }>(query, plan)
      .map(task => ({ ...task, after: JSON.parse(task.after) }))
  }
}
