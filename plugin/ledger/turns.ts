import type { Connection } from './connection.ts'
import { Table } from './table.ts'

/** The running turn of a session, once it has anything to do with the hive. */
export type TurnRow = {
  sessionId: string
  number: number
  /** The last event of the session's log that the ledger has taken in. */
  logPosition: number
  /** When it began or, if later, took its cause. Jobs from before then are not that cause's. */
  startedAt: number
  chainId: string | null
  /** The relay that it works for. */
  causeId: string | null
  /** Names the batches of what it sends. */
  groupId: string
  /** The mail that gave it its cause. */
  mailId: string | null
  personTyped: boolean
  /** Its request had its reply before it began, so its final text goes back as a notice. */
  afterReply: boolean
  /** The hive aborted it, so its stop is not a person's. */
  aborted: boolean
}

export class TurnTable extends Table<TurnRow> {
  constructor(sql: Connection) {
    super(sql, { name: 'turns', key: 'sessionId', flags: ['personTyped', 'afterReply', 'aborted'] })
  }

  all(): TurnRow[] {
    return this.where('true')
  }

  inChain(chainId: string): TurnRow[] {
    return this.where('chainId = ?', chainId)
  }
}

/** A subagent or job that outlived the turn that started it. */
export type WorkRow = {
  id: string
  sessionId: string
  workId: string
  chainId: string
  causeId: string | null
  holdsReply: boolean
  /** When a job stops holding the reply back. Null for a subagent, and once it has. */
  stallsAt: number | null
}

export class WorkTable extends Table<WorkRow> {
  constructor(sql: Connection) {
    super(sql, { name: 'backgroundWork', key: 'id', flags: ['holdsReply'] })
  }

  all(): WorkRow[] {
    return this.where('true')
  }

  of(sessionId: string): WorkRow[] {
    return this.where('sessionId = ?', sessionId)
  }

  startedFor(causeId: string): WorkRow[] {
    return this.where('causeId = ?', causeId)
  }

  stalled(now: number): WorkRow[] {
    return this.where('stallsAt <= ?', now)
  }

  nextStall(): number | undefined {
    return this.first('stallsAt IS NOT NULL ORDER BY stallsAt')?.stallsAt ?? undefined
  }
}
