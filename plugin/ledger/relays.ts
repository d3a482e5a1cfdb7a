import type { Effort, Relay } from '../../lib/contract/relays.ts'
import type { CrossingKind, RelayDoor, RelayErrorCode, RelayMode, WaitReason } from '../../lib/contract/vocabulary.ts'
import type { Connection } from './connection.ts'
import { Table } from './table.ts'

/** A boundary that a relay needs leave to cross: between two folders, or into a session with wider permissions. */
export type Crossing = { kind: CrossingKind; source: string; destination: string }

export type Status =
  | { state: 'held'; holdId: string }
  /** A steer has `enclosedIn` where it has no mail of its own, and is read as part of that one. */
  | { state: 'queued'; enclosedIn?: string }
  | { state: 'working' | 'replied' | 'done' }
  /** It has a `holdId` where a person stopped its turn. */
  | { state: 'waiting'; for: WaitReason; holdId?: string }
  | { state: 'failed' | 'cancelled'; code: RelayErrorCode; message: string }

/** How a relay's outcome reaches its sender, and how far it has come. */
export type Delivery =
  | { kind: 'nothing' }
  /** An outcome that is yet to come, in a digest. */
  | { kind: 'awaited' }
  /** An outcome that is yet to come, as the result of this tool call. */
  | { kind: 'blocking'; callId: string }
  /** An outcome that waits for the next digest. */
  | { kind: 'unread' }
  | { kind: 'mailed'; mailId: string }

/**
 * A relay is void once it, or one above it, has failed or was cancelled: nothing more may run for it.
 * It is `void-unnotified` while its target has read it and does not know that yet.
 */
export type Validity = 'valid' | 'void' | 'void-unnotified'

export type Deadline = { kind: 'running'; at: number } | { kind: 'paused'; leftMs: number }

export type RelayRow = Effort & {
  seq: number
  id: string
  chainId: string
  parentId: string | null
  batchId: string
  hop: number
  /** Its place in the chain's count of relays, or 0 where it does not count. */
  ordinal: number
  sender: string
  target: string
  label: string
  /** A question is a request back to the sender of its parent. */
  kind: 'request' | 'question' | 'notice'
  mode: RelayMode
  via: RelayDoor
  callId: string | null
  status: Status
  delivery: Delivery
  validity: Validity
  deadline: Deadline
  /** The boundaries that no person has allowed yet. */
  crossings: Crossing[]
  /** A blocking wait gave up on it. */
  late: boolean
  /** For a steer, the task that it belongs to. */
  steers: string | null
  retryOf: string | null
  retriedAs: string | null
  createdAt: number
  endedAt: number | null
  timeline: Relay['timeline']
}

/** `markup` is a final text that was refused as a reply, because it was the raw markup of a tool call. */
export type RelayTexts = { text: string; reply: string | null; markup: string | null; lateResult: string | null }

export const errorOf = ({ status }: RelayRow): Relay['error'] =>
  'code' in status ? { code: status.code, message: status.message } : undefined

export const holdIdOf = (status: Status): string | null => ('holdId' in status ? (status.holdId ?? null) : null)

/** Left to itself, SQLite takes the index of all pairs here, and reads everything that the session ever sent. */
const OPEN_FROM = 'seq IN (SELECT seq FROM relays INDEXED BY relaysOpenBySender WHERE sender = ? AND endedAt IS NULL)'

/** As with `OPEN_FROM`, SQLite would take the index of all targets here. */
const OPEN_TO = 'seq IN (SELECT seq FROM relays INDEXED BY relaysOpenByTarget WHERE target = ? AND endedAt IS NULL)'

const OPEN = 'seq IN (SELECT seq FROM relays INDEXED BY relaysOpenBySender WHERE endedAt IS NULL)'

const PAUSED = 'endedAt IS NULL AND deadlineAt IS NULL'

export class RelayTable extends Table<RelayRow> {
  constructor(sql: Connection) {
    super(sql, {
      name: 'relays',
      key: 'id',
      flags: ['late'],
      json: ['status', 'delivery', 'deadline', 'crossings', 'timeline'],
      announced: true,
    })
  }

  addWithText(fields: Omit<RelayRow, 'seq'>, text: string): RelayRow {
    const relay = this.add(fields)
    this.sql.run('INSERT INTO relayTexts (seq, text) VALUES (?, ?)', relay.seq, text)
    return relay
  }

  texts(relay: RelayRow): RelayTexts {
    const sql = 'SELECT text, reply, markup, lateResult FROM relayTexts WHERE seq = ?'
    return this.sql.get<RelayTexts>(sql, relay.seq) as RelayTexts
  }

  setText(relay: RelayRow, which: Exclude<keyof RelayTexts, 'text'>, text: string): void {
    this.sql.run(`UPDATE relayTexts SET ${which} = ? WHERE seq = ?`, text, relay.seq)
    this.announce(relay)
  }

  open(): RelayRow[] {
    return this.where(`${OPEN} ORDER BY seq`)
  }

  /** The relays that the gate has not let into their target's mail yet. */
  awaitingAdmission(): RelayRow[] {
    return this.where(`${OPEN} AND state IN ('queued', 'held') AND id NOT IN (SELECT id FROM mail) ORDER BY seq`)
  }

  openTo(sessionId: string): RelayRow[] {
    return this.where(`${OPEN_TO} ORDER BY seq`, sessionId)
  }

  openFrom(sessionId: string): RelayRow[] {
    return this.where(`${OPEN_FROM} ORDER BY seq`, sessionId)
  }

  /** The requests that a session has read and still owes a reply to. */
  takenBy(sessionId: string): RelayRow[] {
    return this.where("target = ? AND endedAt IS NULL AND state IN ('working', 'waiting') ORDER BY seq", sessionId)
  }

  /** Whether a claim of this session awaits a verdict. */
  anyBeingVerified(sessionId: string): boolean {
    return this.exists("target = ? AND status ->> 'for' = 'verification'", sessionId)
  }

  countUnreadBy(sessionId: string): number {
    return this.count("target = ? AND endedAt IS NULL AND state IN ('held', 'queued')", sessionId)
  }

  /** The unread relays that count against `maxQueued`. */
  countLimitedUnreadBy(target: string): number {
    return this.count("target = ? AND endedAt IS NULL AND state IN ('held', 'queued') AND ordinal > 0", target)
  }

  countAwaitedBy(sessionId: string): number {
    return this.count(`${OPEN_FROM} AND kind != 'notice'`, sessionId)
  }

  inChain(chainId: string): RelayRow[] {
    return this.where('chainId = ? ORDER BY seq', chainId)
  }

  openInChain(chainId: string): RelayRow[] {
    return this.where('chainId = ? AND endedAt IS NULL ORDER BY seq', chainId)
  }

  lastQuestionOf(relayId: string): RelayRow | undefined {
    return this.first("parentId = ? AND kind = 'question' ORDER BY seq DESC", relayId)
  }

  steering(taskId: string): RelayRow[] {
    return this.where('steers = ? ORDER BY seq', taskId)
  }

  childrenOf(relayId: string): RelayRow[] {
    return this.where('parentId = ? ORDER BY seq', relayId)
  }

  sentAtRoot(chainId: string): RelayRow[] {
    return this.where('chainId = ? AND parentId IS NULL ORDER BY seq', chainId)
  }

  /** What the turns of one session sent for one purpose. */
  sentFor(sender: string, chainId: string, parentId: string | null): RelayRow[] {
    return this.where('chainId = ? AND sender = ? AND parentId IS ? ORDER BY seq', chainId, sender, parentId)
  }

  /** Whether a relay has child requests that are open, or whose outcome is unread. */
  hasOutstandingChildren(relayId: string): boolean {
    return this.exists("parentId = ? AND kind != 'notice' AND deliveryKind IS NOT NULL", relayId)
  }

  hasPausedChildren(relayId: string): boolean {
    return this.exists(`${PAUSED} AND parentId = ? AND kind != 'notice'`, relayId)
  }

  /** Follows a relay's retries and hand-overs to the last. Retention may have removed one that began a new chain. */
  lastOfTask(relay: RelayRow): RelayRow {
    const next = relay.retriedAs ? this.get(relay.retriedAs) : undefined
    return next ? this.lastOfTask(next) : relay
  }

  heldBy(holdId: string): RelayRow[] {
    return this.where('holdId = ? ORDER BY seq', holdId)
  }

  countHeldBy(holdId: string): number {
    return this.count('holdId = ?', holdId)
  }

  inDigest(batchId: string, delivery: Exclude<Delivery['kind'], 'nothing'>): RelayRow[] {
    return this.where('batchId = ? AND deliveryKind = ? ORDER BY ordinal', batchId, delivery)
  }

  /** The facts that decide when a batch's digest is due. */
  digestState(batchId: string): { stillOut: boolean; oldestUnreadAt: number | null; oldestFailureAt: number | null } {
    const unread = this.sql.get<{ oldestUnreadAt: number | null; oldestFailureAt: number | null }>(
      `SELECT min(endedAt) AS oldestUnreadAt, min(endedAt) FILTER (WHERE state = 'failed') AS oldestFailureAt
       FROM relays WHERE batchId = ? AND deliveryKind = 'unread'`,
      batchId,
    )
    return {
      stillOut: this.exists("batchId = ? AND deliveryKind = 'awaited'", batchId),
      oldestUnreadAt: unread?.oldestUnreadAt ?? null,
      oldestFailureAt: unread?.oldestFailureAt ?? null,
    }
  }

  /** The requests that a session's tool calls block on. */
  waitedOnBy(sessionId: string): RelayRow[] {
    return this.where("sender = ? AND deliveryKind = 'blocking'", sessionId)
  }

  voidAndUnnotified(sessionId: string): RelayRow[] {
    return this.where("target = ? AND validity = 'void-unnotified'", sessionId)
  }

  expired(now: number): RelayRow[] {
    return this.where('endedAt IS NULL AND deadlineAt <= ? ORDER BY deadlineAt', now)
  }

  nextDeadline(): number | undefined {
    return this.earliest('deadlineAt', 'endedAt IS NULL')
  }

  /** Moves every deadline that runs. It is one statement, as nothing else follows from it. */
  postponeDeadlines(ms: number): void {
    const later = "json_set(deadline, '$.at', CAST(deadlineAt + ? AS INTEGER))"
    this.sql.run(`UPDATE relays SET deadline = ${later} WHERE endedAt IS NULL AND deadlineAt IS NOT NULL`, ms)
  }

  /** The sessions that await an outcome. */
  sendersAwaiting(): string[] {
    return this.sql
      .values('SELECT DISTINCT +sender FROM relays INDEXED BY relaysInDigests WHERE deliveryKind IS NOT NULL')
      .flat() as string[]
  }

  awaitsAny(sender: string): boolean {
    return this.exists(`${OPEN_FROM} AND kind != 'notice'`, sender)
  }

  hasSent(sender: string, target: string): boolean {
    return this.exists("sender = ? AND target = ? AND crossings = '[]'", sender, target)
  }
}
