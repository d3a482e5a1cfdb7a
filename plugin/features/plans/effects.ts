// What a run would change beside starting tasks, so that a person can be shown it first.

import { isDeepStrictEqual } from 'node:util'
import { formatMoney } from '../../../lib/contract/costs.ts'
import type { PlanEffect, StepReason } from '../../../lib/contract/plans.ts'
import { DEFAULT_ATTEMPTS } from '../../../lib/contract/vocabulary.ts'
import { isOpen } from '../../core/public.ts'
import type { Snapshot } from '../../core/transaction.ts'
import type { ChainRow } from '../../ledger/chains.ts'
import type { RelayRow } from '../../ledger/relays.ts'
import { budgetOf } from '../money/budgets.ts'
import { BudgetTable } from '../money/queries.ts'
import { keyOf } from '../pools/directory.ts'
import type { CheckedPool } from '../pools/index.ts'
import { PoolTable } from '../pools/queries.ts'
import { normalize, quoted } from '../sessions/names.ts'
import type { Task } from './order.ts'
import type { Prepared } from './prepare.ts'
import { PlanTable, PlanTaskTable } from './tables.ts'

/** What `decide` has found for one task. */
type Step = { task: Task; reason: StepReason; starts: boolean; earlier?: RelayRow }

const IDS_NAMED = 8

const named = (ids: string[]): string => ids.slice(0, IDS_NAMED).join(', ') + (ids.length > IDS_NAMED ? ', …' : '')

/** The last run, if this one goes on with it: it starts nothing, or some of the plan's work is still open there. */
export function continuedRun({ ledger }: Snapshot, name: string, steps: Step[]): ChainRow | undefined {
  const plan = ledger.table(PlanTable).get(normalize(name))
  const last = plan && ledger.chains.need(plan.chainId)
  if (!last || !steps.some(step => step.starts)) return last
  return !last.stopped && steps.some(step => step.reason === 'open' && step.earlier?.chainId === last.id)
    ? last
    : undefined
}

function settingsOf(snapshot: Snapshot, pool: CheckedPool): Record<string, unknown> {
  const { kind: _kind, ...workers } = pool.workers
  const members = pool.workers.kind === 'named' ? pool.workers.members.map(id => snapshot.titleOf(id)) : undefined
  return { ...workers, members, attempts: DEFAULT_ATTEMPTS, ...pool.verifiers, approvals: pool.approvals }
}

const textOf = (value: unknown): string | null => (value === undefined ? null : [value].flat().join(', '))

function poolEffect(snapshot: Snapshot, pool: CheckedPool): PlanEffect[] {
  const row = snapshot.ledger.table(PoolTable).get(keyOf(pool.name))
  if (!row || row.removed) return []
  const [before, after] = [settingsOf(snapshot, row), settingsOf(snapshot, pool)]
  const changes = Object.keys({ ...before, ...after })
    .filter(key => !isDeepStrictEqual(before[key], after[key]))
    .map(key => ({ key, from: textOf(before[key]), to: textOf(after[key]) }))
  if (changes.length === 0) return []
  const list = changes.map(({ key, from, to }) => `${key} from ${from ?? 'none'} to ${to ?? 'none'}`).join('; ')
  return [
    { kind: 'pool', name: pool.name, changes, message: `This plan changes the pool ${quoted(pool.name)}: ${list}.` },
  ]
}

function budgetEffect(snapshot: Snapshot, { spec }: Prepared, steps: Step[]): PlanEffect[] {
  const run = continuedRun(snapshot, spec.name, steps)
  const to = spec.budget
  if (!to || run?.endedAt !== null || snapshot.ledger.table(BudgetTable).get(run.id)?.given === to) return []
  const from = budgetOf(snapshot, run.id)?.limit ?? null
  const money = (amount: number): string => formatMoney(amount, snapshot.config.currency, 'en')
  const message = `The budget of the run under way goes from ${from === null ? 'none' : money(from)} to ${money(to)}.`
  const resumes = from !== null && to > from ? ' Work that it held goes on.' : ''
  return [{ kind: 'budget', from, to, message: message + resumes }]
}

export function effectsOf(snapshot: Snapshot, prepared: Prepared, steps: Step[]): PlanEffect[] {
  const { ledger } = snapshot
  const replaced = steps.flatMap(({ starts, earlier, task }) => (starts && earlier && isOpen(earlier) ? task.id : []))
  const declared = new Set(prepared.tasks.map(task => task.key))
  const removed = ledger
    .table(PlanTaskTable)
    .of(normalize(prepared.spec.name))
    .flatMap(row => (!declared.has(normalize(row.id)) && isOpen(ledger.relays.need(row.relayId)) ? row.id : []))
  const ofTasks = (kind: 'replaced' | 'removed', tasks: string[], words: string): PlanEffect[] =>
    tasks.length > 0 ? [{ kind, tasks, message: `${words}: ${named(tasks)}.` }] : []
  return [
    ...ofTasks('replaced', replaced, 'Open tasks of the earlier run are cancelled, to start afresh'),
    ...prepared.pools.flatMap(pool => poolEffect(snapshot, pool)),
    ...budgetEffect(snapshot, prepared, steps),
    ...ofTasks('removed', removed, 'Open tasks that the plan no longer has go on, unless you cancel them'),
  ]
}
