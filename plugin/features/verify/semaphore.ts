// Lets a fixed number of jobs run at once, for `maxChecks`.

export class Semaphore {
  readonly #size: number
  readonly #waiting: { urgent: boolean; enter(): void }[] = []
  #taken = 0

  constructor(size: number) {
    this.#size = size
  }

  /** Runs `work` once a place is free, those that are `urgent` first. Rejects if the signal aborts before that. */
  async use<Result>(urgent: boolean, signal: AbortSignal, work: () => Promise<Result>): Promise<Result> {
    signal.throwIfAborted()
    if (this.#taken < this.#size) this.#taken++
    else await this.#waitInLine(urgent, signal)
    try {
      return await work()
    } finally {
      const next = this.#waiting.find(waiter => waiter.urgent) ?? this.#waiting[0]
      if (next) next.enter()
      else this.#taken--
    }
  }

  #waitInLine(urgent: boolean, signal: AbortSignal): Promise<void> {
    return new Promise((resolve, reject) => {
      const leave = (): void => {
        this.#waiting.splice(this.#waiting.indexOf(waiter), 1)
        signal.removeEventListener('abort', leave)
        if (signal.aborted) reject(signal.reason)
        else resolve()
      }
      const waiter = { urgent, enter: leave }
      this.#waiting.push(waiter)
      signal.addEventListener('abort', leave)
    })
  }
}
