/** The longest delay that a timer takes. */
export const MAX_DELAY_MS = 2 ** 31 - 1

/** One timer, set for the earliest time asked of it. */
export class Alarm {
  readonly #ring: () => void
  #at = Number.POSITIVE_INFINITY
  #timer: NodeJS.Timeout | undefined

  constructor(ring: () => void) {
    this.#ring = ring
  }

  setNoLaterThan(at: number): void {
    if (at >= this.#at) return
    this.clear()
    this.#at = at
    const delay = Math.min(Math.max(at - Date.now(), 0), MAX_DELAY_MS)
    this.#timer = setTimeout(() => {
      this.clear()
      this.#ring()
    }, delay).unref()
  }

  clear(): void {
    clearTimeout(this.#timer)
    this.#at = Number.POSITIVE_INFINITY
  }
}
