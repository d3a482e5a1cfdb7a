// Whether a pool ever had more workers than its size, and whether a plan spent more than its budget allows.

import { type Spending, spendingBetween } from './budgets.ts'
import type { Evidence, Stint } from './judge.ts'
import { BUDGET, type Job, POOL_SIZES, poolOf } from './work.ts'

/** The most turns of one plan that can run at once. Each may finish its step once the budget is spent. */
const MOST_TURNS = Object.values(POOL_SIZES).reduce<number>((sum, size) => sum + size, 0)

type Facts = Pick<Evidence, 'jobs' | 'deeds' | 'asked'>

/**
 * A worker is busy from reading its job to its last step. One that hands a part on, or waits for a page's answer or
 * more budget, leaves its place meanwhile.
 */
function* faultsOfPools({ jobs, deeds }: Facts, stints: Stint[]): Generator<string> {
  const spans = stints.flatMap(({ job: id, lines }) => {
    const job = jobs.get(id) as Job
    if (job.worker === 'agent' || job.part || job.ending.endsWith('page')) return []
    const [from = 0, to = 0] = [lines[0]?.at, lines.findLast(({ role }) => role === 'assistant')?.at]
    const wasContinued = deeds.continues.some(each => each.plan === job.plan && from <= each.to && each.from <= to)
    return wasContinued ? [] : { id, pool: poolOf(job), size: POOL_SIZES[job.worker], from, to }
  })
  for (const [pool, own] of Map.groupBy(spans, span => span.pool)) {
    for (const { from: at, size } of own) {
      const busy = own.filter(({ from, to }) => from <= at && at < to).map(({ id }) => id)
      if (busy.length > size) yield `pool too large: ${pool} worked on ${busy.join(', ')} at once`
    }
  }
}

/**
 * The steps that the model billed each plan for, from its start or a Continue up to the next Continue. A step that a
 * kill cut short is asked for again, and counts once: no host hears what the first try used.
 */
export function spendingOf({ jobs, deeds, asked }: Facts): Spending[] {
  const billed = new Map(
    asked.flatMap(each =>
      each.billedStep === undefined ? [] : [[`${each.session} ${each.billedStep}`, each] as const],
    ),
  )
  const steps = [...billed.values()].map(({ job, at }) => ({ plan: jobs.get(job)?.plan ?? '', at }))
  return spendingBetween(steps, deeds.continues)
}

export function* faultsOfLimits(facts: Facts, stints: Stint[]): Generator<string> {
  yield* faultsOfPools(facts, stints)
  for (const { plan, steps } of spendingOf(facts))
    if (steps > BUDGET + MOST_TURNS) yield `budget passed: plan ${plan} took ${steps} steps on a budget of ${BUDGET}`
}
