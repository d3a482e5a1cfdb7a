// Stores one run of a plan: its pools, its chain and the tasks that start. All of it is one commit.

import type { PlanSpec } from '../../../lib/contract/plans.ts'
import { USER } from '../../../lib/contract/vocabulary.ts'
import { beginChain, cancel, createRelay, extendChain, isOpen, linkRetry, type Transaction } from '../../core/public.ts'
import type { ChainRow } from '../../ledger/chains.ts'
import type { Money } from '../money/index.ts'
import { BudgetTable } from '../money/queries.ts'
import type { Pools } from '../pools/index.ts'
import { normalize } from '../sessions/names.ts'
import type { Verify } from '../verify/index.ts'
import type { Step } from './decide.ts'
import { continuedRun } from './effects.ts'
import type { Task } from './order.ts'
import type { Prepared } from './prepare.ts'
import { PlanTable, PlanTaskTable } from './tables.ts'

type Needs = { pools: Pools; money: Pick<Money, 'setBudget'>; verify: Pick<Verify, 'checkBase'> }

/** Tasks join a run that still has some of the plan's work open, so that one budget covers them all. */
function chainFor(tx: Transaction, spec: PlanSpec, steps: Step[]): ChainRow {
  const { config } = tx
  const last = continuedRun(tx, spec.name, steps)
  const count = steps.filter(step => step.starts).length
  if (last && count === 0) return last

  const chain = last ?? beginChain(tx, USER, spec.name)
  const tokens = last ? chain.maxTokens + count * config.maxChainTokens : steps.length * config.maxChainTokens
  const maxTokens = Math.min(tokens, Number.MAX_SAFE_INTEGER)
  extendChain(tx, chain, count, maxTokens)
  return chain
}

export function start(tx: Transaction, { pools, money, verify }: Needs, prepared: Prepared, steps: Step[]): void {
  const { ledger } = tx
  const { again, ...spec } = prepared.spec
  const poolTargets = new Map(prepared.pools.map(pool => [pool, pools.put(tx, pool)]))
  const { id: chainId, endedAt } = chainFor(tx, spec, steps)
  if (spec.budget && endedAt === null && ledger.table(BudgetTable).get(chainId)?.given !== spec.budget) {
    money.setBudget(tx, chainId, spec.budget)
  }

  function targetOf({ to }: Task): string {
    const found = prepared.targets.get(to)
    return (found && 'pool' in found ? poolTargets.get(found.pool) : found && 'id' in found && found.id) as string
  }
  verify.checkBase(
    tx,
    chainId,
    steps.flatMap(({ starts, task }) => (starts ? targetOf(task) : [])),
  )

  const relayIds = new Map<Task, string>()
  function startTask({ task, earlier }: Step): string {
    if (earlier && isOpen(earlier)) cancel(tx, earlier, USER, 'Its plan was run again, with a new task in its place.')
    const [target, own] = [targetOf(task), prepared.verifiers.get(task.place)]
    const place = { chainId, parentId: null, batchId: chainId, ordinal: 0 }
    const route = { sender: USER, target, kind: 'request', mode: 'followup', via: 'api' } as const
    const extras = {
      ...(own && 'asked' in own && own.asked),
      ...(spec.into && { planTask: { plan: normalize(spec.name), task: task.key } }),
      as: spec.as,
      after: task.after.map(each => relayIds.get(each) as string),
    }
    const relay = createRelay(tx, { ...place, ...route }, task.text.trim(), extras)
    // Linked only now: it takes its `after` from the plan, where a retry would inherit the old one's.
    if (earlier && earlier.status.state !== 'replied') linkRetry(tx, earlier, relay)
    return relay.id
  }
  for (const step of steps) relayIds.set(step.task, step.earlier && !step.starts ? step.earlier.id : startTask(step))

  const key = normalize(spec.name)
  ledger.table(PlanTable).put({ key, name: spec.name, chainId }, spec)
  ledger.table(PlanTaskTable).replace(
    key,
    steps.map(({ task, fingerprint }) => ({
      relayId: relayIds.get(task) as string,
      id: task.id,
      place: task.place,
      after: task.after.map(each => each.id),
      fingerprint,
    })),
  )
}
