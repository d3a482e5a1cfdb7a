import type { Clock } from '../../core/clock.ts'
import type { Ledger } from '../../ledger/ledger.ts'
import type { Entry } from './entry.ts'
import { storedLastMessage, storeSession } from './queries.ts'

const SAVE_DELAY_MS = 250
const ROWS_A_COMMIT = 200

/** Writes changed sessions to the ledger a little later and together, so that no turn waits for it. */
export class Saver {
  readonly #ledger: Ledger
  readonly #clock: Clock
  readonly #report: (fault: unknown) => void
  readonly #unsaved = new Set<Entry>()
  readonly #lastMessages = new Map<string, string>()
  #cancelWrite: (() => void) | undefined

  constructor(ledger: Ledger, clock: Clock, report: (fault: unknown) => void) {
    this.#clock = clock
    this.#ledger = ledger
    this.#report = report
  }

  save(entry: Entry, lastMessage?: string): void {
    if (entry.subagent) return
    this.#unsaved.add(entry)
    if (lastMessage !== undefined) this.#lastMessages.set(entry.id, lastMessage)
    this.#cancelWrite ??= this.#clock.after(SAVE_DELAY_MS, () => this.#write(ROWS_A_COMMIT))
  }

  lastMessage(id: string): string {
    return this.#lastMessages.get(id) ?? storedLastMessage(this.#ledger, id)
  }

  dispose(): void {
    this.#cancelWrite?.()
    if (this.#unsaved.size > 0) this.#write(this.#unsaved.size)
  }

  #write(most: number): void {
    const entries = [...this.#unsaved].slice(0, most)
    this.#cancelWrite = undefined
    try {
      this.#ledger.transaction(() => {
        for (const entry of entries) storeSession(this.#ledger, entry, this.#lastMessages.get(entry.id))
      })
    } catch (fault) {
      // They stay unsaved, and go with the next change.
      this.#report(fault)
      return
    }
    for (const entry of entries) {
      this.#unsaved.delete(entry)
      this.#lastMessages.delete(entry.id)
    }
    if (this.#unsaved.size > 0) this.#cancelWrite = this.#clock.after(0, () => this.#write(ROWS_A_COMMIT))
  }
}
