/** Work with the same key runs one at a time, in the order in which it came. */
export class KeyedMutex {
  readonly #last = new Map<string, Promise<unknown>>()

  run<Result>(key: string, work: () => Promise<Result>): Promise<Result> {
    const result = (this.#last.get(key) ?? Promise.resolve()).then(work)
    const leave = (): void => {
      if (this.#last.get(key) === over) this.#last.delete(key)
    }
    const over = result.then(leave, leave)
    this.#last.set(key, over)
    return result
  }

  isLocked(key: string): boolean {
    return this.#last.has(key)
  }

  /** Resolves once no work is left. */
  async idle(): Promise<void> {
    while (this.#last.size > 0) await Promise.all(this.#last.values())
  }
}
