import { ApiError } from '../api/error.ts'
import type { Fault } from '../contract/errors.ts'
import type { PlanBody } from '../contract/plans.ts'
import { LIMITS } from '../contract/vocabulary.ts'

/** The message names the cause and the fix. */
export type LineFault = { line: number; message: string }

/** Why a plan file is refused, in the order of its lines. */
export class PlanFileError extends Error {
  readonly faults: LineFault[]

  constructor(faults: LineFault[]) {
    const first = faults.toSorted((a, b) => a.line - b.line).slice(0, LIMITS.planFaults)
    super(first.map(({ line, message }) => `Line ${line}: ${message}`).join('\n'))
    this.faults = first
  }
}

export type PlanFile = {
  /** The body for `POST /plans`, not checked yet. */
  plan: Record<string, unknown>
  /** Gives the host's faults their lines. */
  locate(faults: Fault[]): PlanFileError
}

/** Gives the plan to a route. Where the host finds faults in it, they are thrown with their lines. */
export async function submitPlan<Result>(
  file: PlanFile,
  options: Pick<PlanBody, 'folder' | 'again' | 'as'>,
  route: (plan: PlanBody) => Promise<Result>,
): Promise<Result> {
  const given = Object.entries(options).filter(([, value]) => value)
  try {
    return await route({ ...file.plan, ...Object.fromEntries(given) } as PlanBody)
  } catch (error) {
    throw error instanceof ApiError && error.faults ? file.locate(error.faults) : error
  }
}
