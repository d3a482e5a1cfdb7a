/** A clock that moves only when a test turns it. */
export class TestClock {
  time = 1_000_000
  #timers = new Set()

  now = () => this.time

  after = (ms, ring) => {
    const timer = { at: this.time + Math.max(ms, 0), ring }
    this.#timers.add(timer)
    return () => this.#timers.delete(timer)
  }

  /** As a crash does. */
  forget() {
    this.#timers.clear()
  }

  /** Rings each timer at its own time, and lets `settle` finish what it began. */
  async pass(ms, settle) {
    const until = this.time + ms
    for (;;) {
      const [next] = [...this.#timers].filter(({ at }) => at <= until).sort((a, b) => a.at - b.at)
      if (!next) break
      this.#timers.delete(next)
      this.time = Math.max(this.time, next.at)
      next.ring()
      await settle()
    }
    this.time = until
  }
}
