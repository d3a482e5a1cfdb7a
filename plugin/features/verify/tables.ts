import type { BaseChecks, CheckRun, PoolVerifiers, TaskVerifiers } from '../../../lib/contract/verification.ts'
import type { Verdict } from '../../../lib/contract/vocabulary.ts'
import type { Connection } from '../../ledger/connection.ts'
import type { Ledger } from '../../ledger/ledger.ts'
import { Table } from '../../ledger/table.ts'
import type { Log } from './log.ts'

/** What a task must pass. */
export type CriteriaRow = {
  relayId: string
  /** What its sender asked for. Where that is an agent, `askerMode` is the sandbox mode that it had. */
  own: TaskVerifiers & { askerMode?: string }
  /** Its pool's settings. They follow the pool until a worker has the task. */
  ofPool: PoolVerifiers
  /** With no worktree, the hash of each protected file as the task began. */
  protectedFiles: Record<string, string> | null
}

export class CriteriaTable extends Table<CriteriaRow> {
  constructor(sql: Connection) {
    super(sql, { name: 'criteria', key: 'relayId', json: ['own', 'ofPool', 'protectedFiles'] })
  }
}

export type RunRow = Omit<CheckRun, 'attempt' | 'running' | 'output' | 'nextOffset'> & {
  seq: number
  chainId: string | null
}

export class RunTable extends Table<RunRow> {
  constructor(sql: Connection) {
    super(sql, { name: 'checkRuns', key: 'id' })
  }

  open(): RunRow[] {
    return this.where('endedAt IS NULL')
  }

  ofBase(chainId: string, afterSeq: number): RunRow[] {
    return this.where("chainId = ? AND stage = 'base' AND seq > ? ORDER BY seq", chainId, afterSeq)
  }

  lastSeq(): number {
    return this.first('true ORDER BY seq DESC')?.seq ?? 0
  }

  /** Oldest first. */
  ofTask(relayId: string): { run: RunRow; attempt: number | null }[] {
    return this.sql
      .all<{ checkId: string; attempt: number | null }>('SELECT * FROM checkedTasks WHERE relayId = ?', relayId)
      .map(({ checkId, attempt }) => ({ run: this.need(checkId), attempt }))
      .sort((a, b) => a.run.seq - b.run.seq)
  }

  tasksOf(checkId: string): string[] {
    return this.sql.values('SELECT relayId FROM checkedTasks WHERE checkId = ?', checkId).flat() as string[]
  }

  link(checkId: string, relayId: string, attempt: number | null): void {
    const values = [relayId, checkId, attempt]
    this.sql.run('INSERT OR IGNORE INTO checkedTasks (relayId, checkId, attempt) VALUES (?, ?, ?)', ...values)
  }

  /** Logs lie apart from the rows, which are kept in memory once they have been read. */
  logOf(checkId: string): Log | undefined {
    return this.sql.get<Log>('SELECT head, tail, length FROM checkLogs WHERE checkId = ?', checkId)
  }

  keepLog(checkId: string, { head, tail, length }: Log): void {
    this.sql.run('INSERT INTO checkLogs (checkId, head, tail, length) VALUES (?, ?, ?, ?)', checkId, head, tail, length)
  }
}

export class SessionSetupTable extends Table<{ sessionId: string; command: string }> {
  constructor(sql: Connection) {
    super(sql, { name: 'sessionSetups', key: 'sessionId' })
  }
}

/** A key stands for a `setup` command with the folder, or the code, in which it has passed. */
export class PassedSetupTable extends Table<{ key: string }> {
  constructor(sql: Connection) {
    super(sql, { name: 'passedSetups', key: 'key' })
  }

  note(key: string): void {
    if (!this.get(key)) this.add({ key })
  }
}

/** The check of the untouched code that a run of a plan begins with. */
export type BaseRow = {
  chainId: string
  /** As targets. */
  pools: string[]
  state: NonNullable<BaseChecks['state']>
  failure: { pool: string; command: string; checkId?: string; cause: string } | null
  /** Its runs come after the one with this `seq`. */
  since: number
}

export class BaseTable extends Table<BaseRow> {
  constructor(sql: Connection) {
    super(sql, { name: 'baseChecks', key: 'chainId', json: ['pools', 'failure'] })
  }

  pending(): BaseRow[] {
    return this.where("state = 'pending'")
  }
}

/** A review, and the claim that it is of. `reviewer` is the target as the task names it. */
export type ReviewRow = { relayId: string; taskId: string; round: number; reviewer: string; verdict: Verdict | null }

export class ReviewTable extends Table<ReviewRow> {
  constructor(sql: Connection) {
    super(sql, { name: 'reviewRequests', key: 'relayId' })
  }

  ofClaim(taskId: string, round: number): ReviewRow[] {
    return this.where('taskId = ? AND round = ? ORDER BY rowid', taskId, round)
  }
}

export const criteriaOf = (ledger: Ledger): CriteriaTable => ledger.table(CriteriaTable)
export const runsOf = (ledger: Ledger): RunTable => ledger.table(RunTable)
