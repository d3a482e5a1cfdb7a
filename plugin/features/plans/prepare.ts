// Looks up all that a plan names outside itself: its pools' folders and members, and its targets. It stores nothing.

import { isAbsolute, resolve } from 'node:path'
import type { Fault } from '../../../lib/contract/errors.ts'
import { explainFault } from '../../../lib/contract/faults.ts'
import type { PlanSpec } from '../../../lib/contract/plans.ts'
import { PoolName } from '../../../lib/contract/pools.ts'
import type { Directory } from '../../core/types.ts'
import { isPoolName, keyOf } from '../pools/directory.ts'
import type { CheckedPool, Pools } from '../pools/index.ts'
import { quoted } from '../sessions/names.ts'
import type { Verify } from '../verify/index.ts'
import { orderTasks, type Task } from './order.ts'
import { refusalOf } from './refusal.ts'
import type { Target } from './target.ts'
import { checkPlanVerifiers, type OwnVerifiers } from './verifiers.ts'

export type Prepared = {
  spec: PlanSpec
  /** Each after those that it comes after. */
  tasks: Task[]
  pools: CheckedPool[]
  /** By the `to` of a task. A task has none where its pool has a fault. */
  targets: Map<string, Target>
  verifiers: OwnVerifiers
  faults: Fault[]
}

type Needs = { directory: Directory; pools: Pools; verify: Verify }

async function checkPool(pools: Pools, spec: PlanSpec, name: string): Promise<CheckedPool | Fault> {
  const path = ['pools', name]
  const { cwd, ...settings } = spec.pools?.[name] ?? {}
  const [issue] = PoolName.safeParse(name, { error: explainFault }).error?.issues ?? []
  if (issue) return { path, message: `A pool's name ${issue.message}. Rename ${quoted(name)}.` }
  if (cwd && !isAbsolute(cwd) && !isAbsolute(spec.folder ?? '')) {
    const message = `${quoted(cwd)} is relative to the plan's file. Give the file's folder, or an absolute path.`
    return { path: [...path, 'cwd'], message }
  }
  const checked = await pools
    .check({ name: name.trim(), ...settings, cwd: cwd && resolve(spec.folder ?? '', cwd) })
    .catch(refusalOf)
  return 'refusal' in checked ? { path, message: checked.refusal } : checked
}

/** A pool that was stored earlier may have an agent that has since been removed or logged out. */
async function refusalOfAgent(pools: Pools, to: string): Promise<Target | undefined> {
  const { name = '', cwd, size, agent, model } = pools.list().find(pool => keyOf(pool.name) === keyOf(to)) ?? {}
  if (!isPoolName(to) || !cwd || !agent) return undefined
  return pools.check({ name, cwd, size, agent, model: model ?? undefined }).then(() => undefined, refusalOf)
}

export async function prepare({ directory, pools, verify }: Needs, spec: PlanSpec): Promise<Prepared> {
  const { tasks, faults } = orderTasks(spec.tasks)
  const own = new Map<string, CheckedPool | undefined>()
  for (const name of Object.keys(spec.pools ?? {})) {
    const twice = { path: ['pools', name], message: `The pool ${quoted(name)} is given twice. Remove one.` }
    const checked = own.has(keyOf(name)) ? twice : await checkPool(pools, spec, name)
    if ('path' in checked) faults.push(checked)
    own.set(keyOf(name), 'path' in checked ? undefined : checked)
  }

  const targets = new Map<string, Target>()
  for (const to of new Set(tasks.map(task => task.to))) {
    const pool = own.get(keyOf(to))
    if (isPoolName(to) && own.has(keyOf(to))) {
      if (pool) targets.set(to, { pool })
      continue
    }
    const target = await directory.resolve(to).catch(refusalOf)
    if ('refusal' in target && pool) target.refusal = `${quoted(to)} is a pool. Write "pool:${pool.name}".`
    else if ('refusal' in target && isPoolName(to) && own.size > 0) {
      target.refusal = `There is no pool ${quoted(keyOf(to))}. Add it under "pools", or use ${[...own.keys()].map(key => `pool:${key}`).join(', ')}.`
    }
    targets.set(to, (await refusalOfAgent(pools, to)) ?? target)
  }
  const declared = [...own.values()].flatMap(pool => pool ?? [])
  const { verifiers, poolFaults } = await checkPlanVerifiers(verify, spec, declared, targets)
  return { spec, tasks, pools: declared, targets, verifiers, faults: [...faults, ...poolFaults] }
}
