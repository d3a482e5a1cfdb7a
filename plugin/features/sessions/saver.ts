import type { Ledger } from '../../ledger/ledger.ts'
import type { Entry } from './entry.ts'
import { storedLastMessage, storeSession } from './queries.ts'

const SAVE_DELAY_MS = 250
const ROWS_A_COMMIT = 200

/** Writes changed sessions to the ledger a little later and together, so that no turn waits for it. */
export class Saver {
  readonly #ledger: Ledger
  readonly #report: (fault: unknown) => void
  readonly #unsaved = new Set<Entry>()
  readonly #lastMessages = new Map<string, string>()
  #timer: NodeJS.Timeout | undefined

  constructor(ledger: Ledger, report: (fault: unknown) => void) {
    this.#ledger = ledger
    this.#report = report
  }

  save(entry: Entry, lastMessage?: string): void {
    if (entry.subagent) return
    this.#unsaved.add(entry)
    if (lastMessage !== undefined) this.#lastMessages.set(entry.id, lastMessage)
    this.#timer ??= setTimeout(() => this.#write(ROWS_A_COMMIT), SAVE_DELAY_MS)
  }

  lastMessage(id: string): string {
    return this.#lastMessages.get(id) ?? storedLastMessage(this.#ledger, id)
  }

  dispose(): void {
    clearTimeout(this.#timer)
    if (this.#unsaved.size > 0) this.#write(this.#unsaved.size)
  }

  #write(most: number): void {
    const entries = [...this.#unsaved].slice(0, most)
    this.#timer = undefined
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
    if (this.#unsaved.size > 0) this.#timer = setTimeout(() => this.#write(ROWS_A_COMMIT))
  }
}
