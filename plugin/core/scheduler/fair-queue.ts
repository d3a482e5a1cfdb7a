export type Queued = {
  chainId: string
  /** Within a chain a higher priority goes first, and then the lower `order`. */
  priority: number
  order: number
}

const isBefore = (a: Queued, b: Queued): boolean => (a.priority - b.priority || b.order - a.order) > 0

/** A queue in which chains take turns, so that a large one starves no other. */
export class FairQueue<Entry extends Queued> {
  /** In the order of the chains' turns. */
  readonly #chains = new Map<string, Entry[]>()

  get first(): Entry | undefined {
    return this.#chains.values().next().value?.[0]
  }

  add(entry: Entry): void {
    const entries = this.#chains.get(entry.chainId) ?? []
    this.#chains.set(entry.chainId, entries)
    entries.splice(entries.findLastIndex(other => !isBefore(entry, other)) + 1, 0, entry)
  }

  remove(entry: Entry): void {
    const entries = this.#chains.get(entry.chainId) ?? []
    const index = entries.indexOf(entry)
    if (index >= 0) entries.splice(index, 1)
    if (entries.length === 0) this.#chains.delete(entry.chainId)
  }

  /** Sends a chain to the back of the line. */
  endTurnOf(chainId: string): void {
    const entries = this.#chains.get(chainId)
    if (entries && this.#chains.delete(chainId)) this.#chains.set(chainId, entries)
  }
}
