/** The longest delay that a timer takes. */
export const MAX_DELAY_MS = 2 ** 31 - 1

/** The core's only source of time, so that a test can turn it. */
export type Clock = {
  now(): number
  /** Gives the function that cancels it. */
  after(ms: number, ring: () => void): () => void
}

export const systemClock: Clock = {
  now: Date.now,
  after(ms, ring) {
    const timer = setTimeout(ring, Math.min(Math.max(ms, 0), MAX_DELAY_MS)).unref()
    return () => clearTimeout(timer)
  },
}

/** Resolves after `ms`, or as soon as the signal aborts. */
export function pause(clock: Clock, ms: number, signal: AbortSignal): Promise<void> {
  return new Promise(resolve => {
    if (signal.aborted) return resolve()
    const finish = (): void => {
      cancel()
      signal.removeEventListener('abort', finish)
      resolve()
    }
    const cancel = clock.after(ms, finish)
    signal.addEventListener('abort', finish)
  })
}

/** One timer, set for the earliest time asked of it. */
export class Alarm {
  readonly #clock: Clock
  readonly #ring: () => void
  #at = Number.POSITIVE_INFINITY
  #cancel: (() => void) | undefined

  constructor(clock: Clock, ring: () => void) {
    this.#clock = clock
    this.#ring = ring
  }

  setNoLaterThan(at: number): void {
    if (at >= this.#at) return
    this.clear()
    this.#at = at
    this.#cancel = this.#clock.after(at - this.#clock.now(), () => {
      this.clear()
      this.#ring()
    })
  }

  clear(): void {
    this.#cancel?.()
    this.#at = Number.POSITIVE_INFINITY
  }
}
