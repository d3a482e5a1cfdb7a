import type { TranscriptEntry } from '../../../lib/contract/sessions.ts'
import type { TranscriptPage, TranscriptQuery } from '../../core/agent-kind.ts'
import type { Letter, TurnFact } from '../../core/agent-messages.ts'
import type { Connection } from '../../ledger/connection.ts'
import { Table } from '../../ledger/table.ts'
import type { Tokens } from './usage.ts'

export type StartedRow = {
  id: string
  /** Its name in `agent`. */
  agent: string
  title: string | null
  cwd: string
  readOnly: boolean
  askedModel: string | null
  /** The model that it last called, and whose that is. */
  model: string | null
  provider: string
  archived: boolean
  updatedAt: number
  /** The agent's own id for the session. Null until it has had one. */
  acpSessionId: string | null
  /** The agent's own history is known to hold the mail that was read up to this cursor. */
  heardUpTo: number
  /** How much of the agent's own running totals has been counted. */
  counted: Tokens
  countedCost: number
}

/** `letter` is the mail that a `read` fact is about. */
export type StoredFact = { fact: TurnFact; letter?: Letter }

export class StartedTable extends Table<StartedRow> {
  constructor(sql: Connection) {
    super(sql, { name: 'startedAgents', key: 'id', flags: ['readOnly', 'archived'], json: ['counted'] })
  }

  unarchived(): StartedRow[] {
    return this.where('NOT archived ORDER BY rowid')
  }

  /** The session that last ran this agent with this choice of model. */
  lastLike(agent: string, askedModel: string | null): StartedRow | undefined {
    return this.first('agent = ? AND askedModel IS ? AND model IS NOT NULL ORDER BY updatedAt DESC', agent, askedModel)
  }

  addFact({ fact, letter }: StoredFact): void {
    const values = [fact.sessionId, fact.seq, JSON.stringify(fact), letter ? JSON.stringify(letter) : null]
    this.sql.run('INSERT INTO startedFacts VALUES (?, ?, ?, ?)', ...values)
  }

  factsAfter(id: string, seq: number): StoredFact[] {
    return this.#facts('seq > ? ORDER BY seq', id, seq)
  }

  lettersAfter(id: string, seq: number): StoredFact[] {
    return this.#facts('seq > ? AND letter IS NOT NULL ORDER BY seq', id, seq)
  }

  lastFact(id: string): TurnFact | undefined {
    return this.#facts('true ORDER BY seq DESC LIMIT 1', id)[0]?.fact
  }

  putEntry(id: string, entry: TranscriptEntry): void {
    this.sql.run('INSERT OR REPLACE INTO startedEntries VALUES (?, ?, ?)', id, entry.seq, JSON.stringify(entry))
  }

  transcript(id: string, { limit, beforeSeq = Number.MAX_SAFE_INTEGER }: TranscriptQuery): TranscriptPage {
    const query = 'SELECT entry FROM startedEntries WHERE sessionId = ? AND seq < ? ORDER BY seq DESC LIMIT ?'
    const rows = this.sql.all<{ entry: string }>(query, id, beforeSeq, limit + 1)
    const entries = rows.slice(0, limit).map(({ entry }): TranscriptEntry => JSON.parse(entry))
    return { entries: entries.reverse(), hasMore: rows.length > limit }
  }

  /** The sessions stay, so that history can still say which agent did what. */
  dropLogsArchivedBefore(time: number): void {
    const old = 'SELECT id FROM startedAgents WHERE archived AND updatedAt < ?'
    for (const table of ['startedFacts', 'startedEntries']) {
      this.sql.run(`DELETE FROM ${table} WHERE sessionId IN (${old})`, time)
    }
  }

  #facts(clause: string, ...params: (string | number)[]): StoredFact[] {
    const query = `SELECT fact, letter FROM startedFacts WHERE sessionId = ? AND ${clause}`
    return this.sql
      .all<{ fact: string; letter: string | null }>(query, ...params)
      .map(({ fact, letter }) => ({ fact: JSON.parse(fact), ...(letter && { letter: JSON.parse(letter) }) }))
  }
}
