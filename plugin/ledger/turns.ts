import type { Connection } from './connection.ts'
import { Table } from './table.ts'

/** What a turn works for. Both are null for a person's turn that has sent nothing. */
export type Purpose = { chainId: string | null; relayId: string | null }

export type TurnStage =
  | 'working'
  /** Its request had a reply before the turn began, so its final text goes back as a notice. */
  | 'after-reply'
  /** It gave its request an outcome by tool, and is about to end. */
  | 'concluded'
  /** The hive stopped it, because its work is void. */
  | 'aborted'
  /** The hive stopped it while it was parked, to let a person's prompt in, or after a stopped chain's last step. It continues later, unless its chain is stopped. */
  | 'set-aside'

/** The running turn of a session, once it has anything to do with the hive. */
export type TurnRow = Purpose & {
  sessionId: string
  number: number
  /** The last of the session's facts that the ledger has recorded. */
  cursor: number
  /** When it took its purpose, as a time and as a cursor. Earlier jobs and texts belong to something else. */
  startedAt: number
  purposeCursor: number
  /** Names the batches of what it sends. */
  groupId: string
  /** The mail that gave it its purpose. */
  mailId: string | null
  personTyped: boolean
  stage: TurnStage
  /** The model calls that it and its subagents have made since its chain was stopped. */
  stepsSinceStop: number
}

export class TurnTable extends Table<TurnRow> {
  constructor(sql: Connection) {
    super(sql, { name: 'turns', key: 'sessionId', flags: ['personTyped'] })
  }

  all(): TurnRow[] {
    return this.where('true')
  }

  inChain(chainId: string): TurnRow[] {
    return this.where('chainId = ?', chainId)
  }

  anyInChain(chainId: string): boolean {
    return this.exists('chainId = ?', chainId)
  }
}

/** Whether a job or subagent keeps its worker's final text from being the reply. Only `released` does not. */
export type BackgroundWait =
  | { kind: 'awaited'; stallsAt: number }
  /** It has outlasted `stallMs`, and the worker has yet to be told. */
  | { kind: 'overdue' }
  /** It has ended, and the worker has yet to read its report. */
  | { kind: 'ended' }
  /** The worker was told that it is overdue, and may reply without it. */
  | { kind: 'released' }

/** A subagent or job that outlived the turn that started it. It keeps that turn's purpose. */
export type BackgroundRow = Purpose & {
  id: string
  sessionId: string
  workId: string
  kind: 'subagent' | 'job' | 'schedule'
  label: string
  chainId: string
  wait: BackgroundWait
}

/** A subagent takes model steps, so the gate can park it. A job takes none. */
export const isRunningSubagent = ({ kind, wait }: BackgroundRow): boolean =>
  kind === 'subagent' && wait.kind !== 'ended'

export class BackgroundTable extends Table<BackgroundRow> {
  constructor(sql: Connection) {
    super(sql, { name: 'background', key: 'id', json: ['wait'] })
  }

  all(): BackgroundRow[] {
    return this.where('true')
  }

  of(sessionId: string): BackgroundRow[] {
    return this.where('sessionId = ?', sessionId)
  }

  inChain(chainId: string): BackgroundRow[] {
    return this.where('chainId = ?', chainId)
  }

  startedFor(relayId: string): BackgroundRow[] {
    return this.where('relayId = ?', relayId)
  }

  stalled(now: number): BackgroundRow[] {
    return this.where('stallsAt <= ?', now)
  }

  nextStall(): number | undefined {
    return this.earliest('stallsAt')
  }
}

/** The chain that all rounds of a session's goal work for. A goal is a host's way to start turn after turn by itself. */
export type GoalRow = { sessionId: string; goalId: string; revision: number; chainId: string }

export class GoalTable extends Table<GoalRow> {
  constructor(sql: Connection) {
    super(sql, { name: 'goals', key: 'sessionId' })
  }
}
