import type { PoolVerifiers } from '../../../lib/contract/verification.ts'
import type { ApprovalPolicy } from '../../../lib/contract/vocabulary.ts'
import type { Connection } from '../../ledger/connection.ts'
import { Table } from '../../ledger/table.ts'

export type NamedWorkers = { kind: 'named'; members: string[] }

export type FreshWorkers = {
  kind: 'fresh'
  cwd: string
  size: number
  role?: string
  preset?: string
  model?: string
  agent?: string
  worktree: boolean
}

export type PoolRow = {
  /** Its name as it is compared. */
  key: string
  name: string
  workers: NamedWorkers | FreshWorkers
  /** It has no empty values. */
  verifiers: PoolVerifiers
  approvals: ApprovalPolicy
  /** It takes no new tasks, and still runs those that it has. */
  removed: boolean
}

export class PoolTable extends Table<PoolRow> {
  constructor(sql: Connection) {
    super(sql, { name: 'pools', key: 'key', flags: ['removed'], json: ['workers', 'verifiers'], announced: true })
  }

  all(): PoolRow[] {
    return this.where('true ORDER BY key')
  }
}

export type PoolStage =
  | 'queued'
  /** A fresh session is being made for it. */
  | 'starting'
  | 'taken'
  | 'ended'

/** A relay that was sent to a pool. `sender` repeats the relay's, for an index. */
export type PoolTaskRow = { seq: number; relayId: string; pool: string; stage: PoolStage; sender: string }

const UNTAKEN = "pool = ? AND stage IN ('queued', 'starting')"

/**
 * A task keeps its place between two turns, and while its jobs run. It gives it up to wait for anything else, also where
 * a hold of its chain keeps its next turn back, which shows in its paused deadline. An outage's hold has no chain, and
 * frees no place: the next worker would only wait for the same model.
 */
const GAVE_UP_PLACE = `EXISTS (SELECT 1 FROM relays WHERE id = relayId
  AND (state = 'held' OR status ->> 'for' NOT IN ('turn', 'background') OR (deadlineAt IS NULL AND EXISTS (
    SELECT 1 FROM inbox INDEXED BY inboxOfChain WHERE inbox.chainId = relays.chainId AND closedAt IS NULL AND inbox.kind = 'hold'))))`

export class PoolTaskTable extends Table<PoolTaskRow> {
  constructor(sql: Connection) {
    super(sql, { name: 'poolTasks', key: 'relayId' })
  }

  inStage(pool: string, stage: PoolStage): PoolTaskRow[] {
    return this.where('pool = ? AND stage = ? ORDER BY seq', pool, stage)
  }

  untaken(pool: string): PoolTaskRow[] {
    return this.where(`${UNTAKEN} ORDER BY +seq`, pool)
  }

  countUntaken(pool: string): number {
    return this.count(UNTAKEN, pool)
  }

  countStarting(pool: string): number {
    return this.count("pool = ? AND stage = 'starting'", pool)
  }

  countWorking(pool: string): number {
    return this.count(`pool = ? AND stage = 'taken' AND NOT ${GAVE_UP_PLACE}`, pool)
  }
}

/** A session that is archived once nothing can come back to it. Until it is `used`, it waits for its first task. */
export type TemporaryRow = { sessionId: string; used: boolean }

export class TemporaryTable extends Table<TemporaryRow> {
  constructor(sql: Connection) {
    super(sql, { name: 'temporarySessions', key: 'sessionId', flags: ['used'] })
  }

  all(): TemporaryRow[] {
    return this.where('true')
  }

  /** Whether the session has a task, a turn, mail or a subagent, or waits for an outcome or an answer. */
  hasWork(sessionId: string): boolean {
    const query = `WITH session (id) AS (VALUES (?)) SELECT 1 FROM session WHERE
      EXISTS (SELECT 1 FROM relays WHERE target = session.id AND endedAt IS NULL)
      OR EXISTS (SELECT 1 FROM turns WHERE sessionId = session.id)
      OR EXISTS (SELECT 1 FROM mail WHERE sessionId = session.id)
      OR EXISTS (SELECT 1 FROM inbox WHERE sessionId = session.id AND closedAt IS NULL AND kind = 'page')
      OR EXISTS (SELECT 1 FROM background WHERE sessionId = session.id AND kind = 'subagent')
      OR EXISTS (SELECT 1 FROM relays INDEXED BY relaysOpenBySender WHERE sender = session.id AND endedAt IS NULL)
      OR EXISTS (SELECT 1 FROM relays INDEXED BY relaysByPair WHERE sender = session.id AND deliveryKind IS NOT NULL)`
    return this.sql.get(query, sessionId) !== undefined
  }

  /** Whether a person may yet answer one of its items, or a sender has yet to read its reply and so may ask more. */
  canBeReturnedTo(sessionId: string): boolean {
    const query = `WITH session (id) AS (VALUES (?)) SELECT 1 FROM session WHERE
      EXISTS (SELECT 1 FROM inbox WHERE sessionId = session.id AND closedAt IS NULL)
      OR EXISTS (SELECT 1 FROM relays INDEXED BY relaysUndeliveredByTarget WHERE target = session.id AND deliveryKind IS NOT NULL)`
    return this.sql.get(query, sessionId) !== undefined
  }
}
