import type { Connection } from './connection.ts'
import { Table } from './table.ts'

export type NamedWorkers = { kind: 'named'; members: string[] }

export type FreshWorkers = {
  kind: 'fresh'
  cwd: string
  size: number
  role?: string
  preset?: string
  model?: string
  worktree: boolean
}

export type PoolRow = {
  /** Its name as it is compared. */
  key: string
  name: string
  workers: NamedWorkers | FreshWorkers
  /** It takes no new tasks, and still runs those that it has. */
  removed: boolean
}

export class PoolTable extends Table<PoolRow> {
  constructor(sql: Connection) {
    super(sql, { name: 'pools', key: 'key', flags: ['removed'], json: ['workers'], announced: true })
  }

  all(): PoolRow[] {
    return this.where('true ORDER BY key')
  }
}

export type PoolStage =
  /** Something other than the pool keeps it back: an earlier task, or a hold. */
  | 'early'
  | 'ready'
  /** A fresh session is being made for it. */
  | 'starting'
  | 'taken'
  | 'ended'

/** A relay that was sent to a pool. The last three fields repeat the relay's, for the index of the queue. */
export type PoolTaskRow = {
  seq: number
  relayId: string
  pool: string
  stage: PoolStage
  chainId: string
  hop: number
  sender: string
}

const UNTAKEN = "pool = ? AND stage IN ('early', 'ready', 'starting')"

const WAITS_FOR_CHILDREN = "EXISTS (SELECT 1 FROM relays WHERE id = relayId AND status ->> 'for' = 'relays')"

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

  /** What workers sent goes first, so that begun work ends before more is begun. Nobody gets their own task. */
  nextReady(pool: string, chainId: string, forSession = ''): PoolTaskRow | undefined {
    const clause = "pool = ? AND stage = 'ready' AND chainId = ? AND sender != ? ORDER BY hop DESC, seq"
    return this.first(clause, pool, chainId, forSession)
  }

  countUntaken(pool: string): number {
    return this.count(UNTAKEN, pool)
  }

  countStarting(pool: string): number {
    return this.count("pool = ? AND stage = 'starting'", pool)
  }

  countWorking(pool: string): number {
    return this.count(`pool = ? AND stage = 'taken' AND NOT ${WAITS_FOR_CHILDREN}`, pool)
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

  /** Whether the session has work, mail or an inbox item, or an outcome from it or for it is unread. */
  isInUse(sessionId: string): boolean {
    const query = `WITH session (id) AS (VALUES (?)) SELECT 1 FROM session WHERE
      EXISTS (SELECT 1 FROM relays WHERE target = session.id AND endedAt IS NULL)
      OR EXISTS (SELECT 1 FROM inbox WHERE sessionId = session.id AND closedAt IS NULL)
      OR EXISTS (SELECT 1 FROM turns WHERE sessionId = session.id)
      OR EXISTS (SELECT 1 FROM mail WHERE sessionId = session.id)
      OR EXISTS (SELECT 1 FROM background WHERE sessionId = session.id)
      OR EXISTS (SELECT 1 FROM relays INDEXED BY relaysOpenBySender WHERE sender = session.id AND endedAt IS NULL)
      OR EXISTS (SELECT 1 FROM relays INDEXED BY relaysUndeliveredByTarget WHERE target = session.id AND deliveryKind IS NOT NULL)
      OR EXISTS (SELECT 1 FROM relays INDEXED BY relaysByPair WHERE sender = session.id AND deliveryKind IS NOT NULL)`
    return this.sql.get(query, sessionId) !== undefined
  }
}
