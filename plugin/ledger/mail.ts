import type { GatherMode, RelayMode } from '../../lib/contract/vocabulary.ts'
import type { Connection } from './connection.ts'
import { Table } from './table.ts'

/** One message for a session. Its id is the message's id in the session's log; a relay's mail has the relay's id. */
export type MailRow = {
  seq: number
  id: string
  sessionId: string
  kind: 'relay' | 'digest' | 'answer' | 'resume'
  /** `kept` mail could not be delivered, or its turn failed. It waits for a person's Retry. */
  state: 'pending' | 'handed' | 'read' | 'kept'
  mode: RelayMode
  /** With `causeId`, what the turn that reads it works for. */
  chainId: string | null
  causeId: string | null
  /** A digest's batch, or the group of the turn that a `resume` continues. */
  batchId: string | null
  /** Relays and digests have none until they are handed over. */
  body: string | null
  /** Set while it travels as the result of this tool call, and not as a message. */
  callId: string | null
  /** Where the session's log ended when it was first handed over. */
  logPosition: number | null
  /** How many turns ended before they could read it. */
  refusals: number
  /** Lower ranks go first. */
  rank: number
}

/** A chain that has spent its tokens gets no more turns. A stopped one may still tell its first sender so. */
const WITHIN_TOKENS =
  'NOT EXISTS (SELECT 1 FROM chains WHERE chains.id = mail.chainId AND tokens >= maxTokens AND NOT stopped)'

export class MailTable extends Table<MailRow> {
  constructor(sql: Connection) {
    super(sql, { name: 'mail', key: 'id' })
  }

  inState(sessionId: string, state: MailRow['state']): MailRow[] {
    return this.where('sessionId = ? AND state = ? ORDER BY rank, seq', sessionId, state)
  }

  nextPending(sessionId: string): MailRow | undefined {
    return this.first(`sessionId = ? AND state = 'pending' AND ${WITHIN_TOKENS} ORDER BY rank, seq`, sessionId)
  }

  latestPendingResume(sessionId: string): MailRow | undefined {
    const clause = `sessionId = ? AND state = 'pending' AND kind = 'resume' AND ${WITHIN_TOKENS} ORDER BY seq DESC`
    return this.first(clause, sessionId)
  }

  pendingSteers(sessionId: string): MailRow[] {
    return this.where(
      `sessionId = ? AND state = 'pending' AND mode = 'steer' AND ${WITHIN_TOKENS} ORDER BY rank, seq`,
      sessionId,
    )
  }

  unwordedDigest(batch: BatchRow): MailRow | undefined {
    const clause = "sessionId = ? AND state = 'pending' AND kind = 'digest' AND batchId = ? AND body IS NULL"
    return this.first(clause, batch.reader, batch.id)
  }

  workingFor(causeId: string): MailRow[] {
    return this.where('causeId = ?', causeId)
  }

  inChain(chainId: string): MailRow[] {
    return this.where('chainId = ?', chainId)
  }

  hasUnread(sessionId: string): boolean {
    return this.first("sessionId = ? AND state IN ('pending', 'handed')", sessionId) !== undefined
  }

  sessionsWith(state: MailRow['state']): string[] {
    const rows = this.sql.all<{ sessionId: string }>('SELECT DISTINCT sessionId FROM mail WHERE state = ?', state)
    return rows.map(row => row.sessionId)
  }

  sessionsWithUnread(): string[] {
    const sql = "SELECT DISTINCT sessionId FROM mail WHERE state IN ('pending', 'handed')"
    return this.sql.all<{ sessionId: string }>(sql).map(row => row.sessionId)
  }
}

/** The relays of one turn whose outcomes reach `reader` together. */
export type BatchRow = {
  id: string
  reader: string
  chainId: string
  causeId: string | null
  gather: GatherMode
  windowMs: number
  /** When its next digest goes. Null while there is nothing to tell. */
  dueAt: number | null
}

export class BatchTable extends Table<BatchRow> {
  constructor(sql: Connection) {
    super(sql, { name: 'batches', key: 'id' })
  }

  due(now: number): BatchRow[] {
    return this.where('dueAt <= ? ORDER BY dueAt', now)
  }

  nextDue(): number | undefined {
    return this.first('dueAt IS NOT NULL ORDER BY dueAt')?.dueAt ?? undefined
  }
}
