/**
 * Runs `work` one at a time. Each call gets a run that begins after the call, and all calls that arrive during
 * one run share the next.
 */
export function coalesce<Result>(work: () => Promise<Result>): () => Promise<Result> {
  let previous: Promise<unknown> = Promise.resolve()
  let next: Promise<Result> | undefined
  return () => {
    if (!next) {
      next = previous.then(() => {
        next = undefined
        return work()
      })
      previous = next.catch(() => {})
    }
    return next
  }
}
