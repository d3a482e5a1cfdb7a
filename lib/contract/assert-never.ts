/** Ends a `switch` over a tagged union, so that a new case fails the type check until it is handled. */
export function assertNever(value: never): never {
  throw new Error(`Unhandled case: ${JSON.stringify(value)}`)
}
