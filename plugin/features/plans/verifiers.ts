// Looks at the checks and reviewers that a plan names, so that a mistake in one is a fault with a line.

import type { Fault } from '../../../lib/contract/errors.ts'
import type { PlanSpec } from '../../../lib/contract/plans.ts'
import type { TaskVerifiers } from '../../../lib/contract/verification.ts'
import type { CheckedPool } from '../pools/index.ts'
import type { Verify } from '../verify/index.ts'
import { refusalOf } from './refusal.ts'
import type { Target } from './target.ts'

/** By a task's place in the plan. A fault counts only for a task that must start. */
export type OwnVerifiers = Map<number, { asked: TaskVerifiers } | { fault: Fault }>

/** Gives each pool's reviewer its id, in place. A pool's mistyped program is left for the base's check to show. */
export async function checkPlanVerifiers(
  verify: Verify,
  spec: PlanSpec,
  pools: CheckedPool[],
  targets: Map<string, Target>,
): Promise<{ verifiers: OwnVerifiers; poolFaults: Fault[] }> {
  const mistyped = await verify.faultsOfCommands(
    spec.tasks.map(task => task.check),
    pools.flatMap(({ verifiers }) => [verifiers.setup, verifiers.check]),
  )
  const poolFaults: Fault[] = []
  for (const pool of pools) {
    const path = ['pools', pool.name]
    for (const key of ['setup', 'check'] as const) {
      const message = mistyped.get(pool.verifiers[key] ?? '')
      if (message) poolFaults.push({ path: [...path, key], message })
    }
    const checked = await verify.checkVerifiers(pool.workers, pool.verifiers, pools).catch(refusalOf)
    if ('refusal' in checked) poolFaults.push({ path, message: checked.refusal })
    else pool.verifiers = checked
  }

  const verifiers: OwnVerifiers = new Map()
  for (const [place, { to, check, reviewer, attempts }] of spec.tasks.entries()) {
    const target = targets.get(to)
    if (!target || 'refusal' in target || !(check || reviewer || attempts)) continue
    const workers = 'pool' in target ? target.pool.workers : target.id
    const message = mistyped.get(check ?? '')
    const asked = message
      ? { refusal: message }
      : await verify.checkVerifiers(workers, { check, reviewer, attempts }, pools).catch(refusalOf)
    const path = ['tasks', place, ...(message ? ['check'] : [])]
    verifiers.set(place, 'refusal' in asked ? { fault: { path, message: asked.refusal } } : { asked })
  }
  return { verifiers, poolFaults }
}
