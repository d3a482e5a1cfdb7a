// Whether a pool ever had more workers than its size, and whether a plan spent more than its budget allows.

import type { Evidence, Stint } from './judge.ts'
import { AGENT, BUDGET, type Job, POOL_SIZES, poolOf } from './work.ts'

/** The most turns of one plan that can run at once. Each may finish its step once the budget is spent. */
const MOST_TURNS = Object.values(POOL_SIZES).reduce<number>((sum, size) => sum + size, 0)

type Facts = Pick<Evidence, 'jobs' | 'asked' | 'deeds'>

/** By the model server's log: a worker is busy from its first request for a job to its last. */
function* faultsOfPools({ jobs, asked }: Facts): Generator<string> {
  const jobOf = (id: string): Job => jobs.get(id) as Job
  const last = new Map(asked.map((request, index) => [request.job, index]))
  const busy = new Map<string, Set<string>>()
  for (const [index, request] of asked.entries()) {
    const job = jobOf(request.job)
    const pool = poolOf(job)
    const workers = busy.get(pool) ?? new Set()
    busy.set(pool, workers)
    const isNew = !workers.has(job.id)
    workers.add(job.id)
    if (isNew && job.worker !== 'agent' && workers.size > POOL_SIZES[job.worker])
      yield `pool too large: ${pool} worked on ${[...workers].join(', ')} at once`
    // A worker that waits for its part leaves its place, so it counts only in the moment of a request.
    if (last.get(job.id) === index || job.part) workers.delete(job.id)
  }
}

/** By the sessions' logs: the steps that each plan took from its start or a Continue up to the next Continue. */
export function spendingOf({ jobs, deeds }: Facts, stints: Stint[]): { plan: string; steps: number }[] {
  const paid = stints.filter(({ session }) => session !== AGENT)
  return [...Map.groupBy(paid, ({ job }) => jobs.get(job)?.plan ?? '')].flatMap(([plan, own]) => {
    const times = own.flatMap(({ lines }) => lines.flatMap(({ role, at = 0 }) => (role === 'assistant' ? at : [])))
    const continues = deeds.continues.filter(each => each.plan === plan)
    return [0, ...continues.map(({ to }) => to)].map((since, index) => {
      const until = continues[index]?.from ?? Number.POSITIVE_INFINITY
      return { plan, steps: times.filter(at => at > since && at < until).length }
    })
  })
}

export function* faultsOfLimits(facts: Facts, stints: Stint[]): Generator<string> {
  yield* faultsOfPools(facts)
  for (const { plan, steps } of spendingOf(facts, stints))
    if (steps > BUDGET + MOST_TURNS) yield `budget passed: plan ${plan} took ${steps} steps on a budget of ${BUDGET}`
}
