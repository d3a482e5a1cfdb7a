import type { Connection } from '../../ledger/connection.ts'
import type { Ledger } from '../../ledger/ledger.ts'
import { Table } from '../../ledger/table.ts'
import type { Purpose } from '../../ledger/turns.ts'

/** An outside agent. Its purpose is that of the mail that it last took, and outlasts its turns. */
export type AgentRow = Purpose & {
  id: string
  name: string
  cwd: string
  tokenHash: string
  createdAt: number
  heardAt: number | null
  /** Names the batches of what it has sent since it last asked for mail. */
  groupId: string | null
}

/** `words` is what the fact does not hold: the mail that was read, or a call's arguments or result. */
export type StoredFact<Fact> = { fact: Fact; words: string | null }

const KEPT_FACTS = 1000
const TRIM_EVERY = 100

export class AgentTable extends Table<AgentRow> {
  constructor(sql: Connection) {
    super(sql, { name: 'agents', key: 'id' })
  }

  all(): AgentRow[] {
    return this.where('true ORDER BY rowid')
  }

  byTokenHash(hash: string): AgentRow | undefined {
    return this.first('tokenHash = ?', hash)
  }

  /** Old facts go, except for the last reading of mail. */
  addFact(agentId: string, { fact, words }: StoredFact<{ seq: number }>, letterId: string | null): void {
    const { seq } = fact
    this.sql.run('INSERT INTO agentFacts VALUES (?, ?, ?, ?, ?)', agentId, seq, letterId, JSON.stringify(fact), words)
    if (seq % TRIM_EVERY !== 0) return
    const kept = this.#lastReadSeq(agentId)
    this.sql.run('DELETE FROM agentFacts WHERE agentId = ? AND seq <= ? AND seq != ?', agentId, seq - KEPT_FACTS, kept)
  }

  factsAfter<Fact>(agentId: string, seq: number): StoredFact<Fact>[] {
    return this.#facts('seq > ? ORDER BY seq', agentId, seq)
  }

  lastFact<Fact>(agentId: string): StoredFact<Fact> | undefined {
    return this.#facts<Fact>('true ORDER BY seq DESC LIMIT 1', agentId)[0]
  }

  lastRead<Fact>(agentId: string): StoredFact<Fact> | undefined {
    return this.#facts<Fact>('seq = ?', agentId, this.#lastReadSeq(agentId))[0]
  }

  hasRead(agentId: string, letterId: string, since: number): boolean {
    const query = 'SELECT 1 FROM agentFacts WHERE agentId = ? AND seq > ? AND letterId = ?'
    return this.sql.get(query, agentId, since, letterId) !== undefined
  }

  #lastReadSeq(agentId: string): number {
    const query = 'SELECT max(seq) AS seq FROM agentFacts WHERE agentId = ? AND letterId IS NOT NULL'
    return this.sql.get<{ seq: number | null }>(query, agentId)?.seq ?? 0
  }

  #facts<Fact>(clause: string, ...params: (string | number)[]): StoredFact<Fact>[] {
    return this.sql
      .all<StoredFact<string>>(`SELECT fact, words FROM agentFacts WHERE agentId = ? AND ${clause}`, ...params)
      .map(({ fact, words }) => ({ fact: JSON.parse(fact), words }))
  }
}

export const agentsOf = (ledger: Ledger): AgentTable => ledger.table(AgentTable)
