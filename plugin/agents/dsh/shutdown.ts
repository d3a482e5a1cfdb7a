// DSH takes its services away as it shuts down. A fault of that moment must not pass for a lasting one.

import { HiveError } from '../../../lib/contract/errors.ts'
import type { Runtime } from './runtime.ts'

export const shuttingDown = (cause?: unknown): HiveError =>
  new HiveError('HIVE_OFF', 'DSH is shutting down. Try again once it is back.', { cause })

export const unlessClosing =
  (runtime: Runtime) =>
  (fault: unknown): Promise<never> =>
    Promise.reject(runtime.closing ? shuttingDown(fault) : fault)

/** For a question whose answer, too, may be wrong once a service is gone. */
export async function whileRunning<Result>(runtime: Runtime, asking: Promise<Result>): Promise<Result> {
  const result = await asking.catch(unlessClosing(runtime))
  if (runtime.closing) throw shuttingDown()
  return result
}
