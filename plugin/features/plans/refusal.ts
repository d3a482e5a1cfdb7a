import { type Fault, HiveError } from '../../../lib/contract/errors.ts'
import { LIMITS } from '../../../lib/contract/vocabulary.ts'

/** A plan is refused whole, with its first faults. */
export function planRefusal(faults: Fault[]): HiveError {
  const first = faults.slice(0, LIMITS.planFaults)
  const places = first.map(({ path, message }) => (path.length > 0 ? `At ${path.join('.')}: ${message}` : message))
  return new HiveError('INVALID_ARGUMENT', `The plan is refused, and nothing has started. ${places.join(' ')}`, {
    faults: first,
  })
}

export function refuseIfAny(faults: Fault[]): void {
  if (faults.length > 0) throw planRefusal(faults)
}

/** For a look-up whose refusal is one of the plan's faults. */
export const refusalOf = (error: unknown): { refusal: string } => {
  if (error instanceof HiveError && error.code !== 'HIVE_OFF') return { refusal: error.message }
  throw error
}
