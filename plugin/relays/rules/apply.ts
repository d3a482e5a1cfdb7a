import { reviewAllowance } from './allowance.ts'
import { reviewBatch } from './digests.ts'
import { reviewHold } from './holds.ts'
import { reviewRequest } from './settling.ts'
import type { Step, World } from './step.ts'

const REVIEWS = [
  ['batches', reviewBatch],
  ['requests', reviewRequest],
  ['chains', reviewAllowance],
  ['holds', reviewHold],
] as const

/** Runs one rule, and all that follows from it, as one commit. If it throws, nothing is stored and nothing happens. */
export function apply<Result>({ perform, ...world }: World, now: number, rule: (step: Step) => Result): Result {
  const step: Step = {
    ...world,
    now,
    emit: effect => world.ledger.afterCommit(() => perform(effect)),
    stale: { batches: new Set(), requests: new Set(), chains: new Set(), holds: new Set() },
  }
  return world.ledger.transaction(() => {
    const result = rule(step)
    while (REVIEWS.some(([kind]) => step.stale[kind].size > 0)) {
      for (const [kind, review] of REVIEWS) {
        for (const id of step.stale[kind]) {
          step.stale[kind].delete(id)
          review(step, id)
        }
      }
    }
    return result
  })
}
