// One started agent's facts and transcript. They are told at once, and wait in memory while the disk is full.

import type { TranscriptEntry } from '../../../lib/contract/sessions.ts'
import type { AgentEvent } from '../../core/agent-kind.ts'
import type { Letter, TurnFact } from '../../core/agent-messages.ts'
import type { Ledger } from '../../ledger/ledger.ts'
import { type StartedRow, StartedTable, type StoredFact } from './tables.ts'

type Unplaced<Each> = Each extends unknown ? Omit<Each, 'sessionId' | 'turn' | 'seq' | 'at'> : never

export type EntryBody = Omit<TranscriptEntry, 'seq' | 'at'>

export class SessionLog {
  readonly row: StartedRow
  readonly tell: (event: AgentEvent) => void
  cursor: number
  turn: number
  readonly #ledger: Ledger
  readonly #table: StartedTable
  #entrySeq: number
  #facts: StoredFact[] = []
  readonly #entries = new Map<number, TranscriptEntry>()
  #changes: Partial<StartedRow> = {}
  #closed = false

  constructor(ledger: Ledger, row: StartedRow, tell: SessionLog['tell']) {
    this.#ledger = ledger
    this.#table = ledger.table(StartedTable)
    this.row = { ...row }
    this.tell = tell
    const last = this.#table.lastFact(row.id)
    this.cursor = last?.seq ?? 0
    this.turn = last?.turn ?? 0
    this.#entrySeq = this.#table.transcript(row.id, { limit: 1 }).entries[0]?.seq ?? 0
  }

  add(unplaced: Unplaced<TurnFact>, letter?: Letter): void {
    if (unplaced.type === 'turn-started') this.turn++
    const fact: TurnFact = { ...unplaced, sessionId: this.row.id, turn: this.turn, seq: ++this.cursor, at: Date.now() }
    this.#facts.push({ fact, letter })
    this.#trySaving()
    this.tell(fact)
  }

  /** Adds an entry to the transcript, and gives the function that rewrites it. */
  show(body: EntryBody): (body: EntryBody) => void {
    const place = { seq: ++this.#entrySeq, at: Date.now() }
    const write = (latest: EntryBody): void => {
      this.#entries.set(place.seq, { ...place, ...latest })
      this.#trySaving()
      this.tell({ type: 'transcript-changed', sessionId: this.row.id })
    }
    write(body)
    return write
  }

  change(fields: Partial<StartedRow>): void {
    Object.assign(this.row, fields)
    Object.assign(this.#changes, fields)
    this.#trySaving()
  }

  factsAfter(seq: number): TurnFact[] {
    const unsaved = this.#facts.filter(({ fact }) => fact.seq > seq)
    return [...this.#table.factsAfter(this.row.id, seq), ...unsaved].map(({ fact }) => fact)
  }

  lettersAfter(seq: number): Letter[] {
    const unsaved = this.#facts.filter(({ fact }) => fact.seq > seq)
    return [...this.#table.lettersAfter(this.row.id, seq), ...unsaved].flatMap(({ letter }) => letter ?? [])
  }

  /** Throws where the ledger cannot be written. */
  save(): void {
    const changed = Object.keys(this.#changes).length > 0
    if (this.#closed) return
    if (!changed && this.#facts.length === 0 && this.#entries.size === 0) return
    this.#ledger.transaction(() => {
      for (const stored of this.#facts) this.#table.addFact(stored)
      for (const entry of this.#entries.values()) this.#table.putEntry(this.row.id, entry)
      if (changed) this.#table.update(this.#table.need(this.row.id), this.#changes)
    })
    this.#facts = []
    this.#entries.clear()
    this.#changes = {}
  }

  /** Stores nothing from now on. */
  close(): void {
    this.#closed = true
  }

  #trySaving(): void {
    try {
      this.save()
    } catch {
      // The core calls `save` before it relies on a fact, and hears the fault then.
    }
  }
}
