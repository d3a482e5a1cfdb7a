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
  batchId: string | null
  /** Null for relays and digests, which are worded when they are handed over. */
  body: string | null
  /** Set while it travels as the result of this tool call, and not as a message. */
  callId: string | null
  /** Where the session's log ended when it was first handed over. */
  logPosition: number | null
  attempts: number
}

export class MailTable extends Table<MailRow> {
  constructor(sql: Connection) {
    super(sql, { name: 'mail', key: 'id' })
  }

  inState(sessionId: string, state: MailRow['state']): MailRow[] {
    return this.where('sessionId = ? AND state = ? ORDER BY seq', sessionId, state)
  }

  /** Work that is under way goes before new work. */
  nextPending(sessionId: string): MailRow | undefined {
    return this.first("sessionId = ? AND state = 'pending' ORDER BY kind != 'resume', kind = 'relay', seq", sessionId)
  }

  pendingSteers(sessionId: string): MailRow[] {
    return this.where("sessionId = ? AND state = 'pending' AND mode = 'steer' ORDER BY seq", sessionId)
  }

  unreadFor(causeId: string): MailRow[] {
    return this.where("causeId = ? AND state IN ('pending', 'handed')", causeId)
  }

  sessionsWith(state: MailRow['state']): string[] {
    const rows = this.sql.all<{ sessionId: string }>('SELECT DISTINCT sessionId FROM mail WHERE state = ?', state)
    return rows.map(row => row.sessionId)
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

  nextDueAfter(now: number): number | undefined {
    return this.first('dueAt > ? ORDER BY dueAt', now)?.dueAt ?? undefined
  }
}
