import type { Relay, Usage } from '../../lib/contract/relays.ts'
import type {
  CrossingKind,
  RelayDoor,
  RelayErrorCode,
  RelayMode,
  RelayState,
  WaitReason,
} from '../../lib/contract/vocabulary.ts'
import type { Connection } from './connection.ts'
import { Table } from './table.ts'

/** A boundary that a relay needs leave to cross: between two folders, or into a session with wider permissions. */
export type Crossing = { kind: CrossingKind; source: string; destination: string }

export type RelayRow = Usage & {
  seq: number
  id: string
  chainId: string
  parentId: string | null
  batchId: string
  hop: number
  /** Its place in the chain's count of relays. */
  ordinal: number
  sender: string
  target: string
  label: string
  mode: RelayMode
  expectReply: boolean
  question: boolean
  via: RelayDoor
  callId: string | null
  state: RelayState
  waitingFor: WaitReason | null
  holdId: string | null
  /** Those that no person has allowed yet. */
  crossings: Crossing[]
  /** What its sender is still owed: an outcome that is yet to come, is unread, or is on its way in `outcomeMailId`. */
  outcome: 'awaited' | 'unread' | 'mailed' | null
  outcomeMailId: string | null
  /** The tool call that blocks on it. */
  waitCallId: string | null
  /** A blocking wait gave up on it. */
  late: boolean
  errorCode: RelayErrorCode | null
  errorMessage: string | null
  /** It, or a relay above it, failed or was cancelled. Nothing more may run for it. */
  voided: boolean
  /** Its target read it, and has yet to hear that it is void. */
  voidUntold: boolean
  retryOf: string | null
  retriedAs: string | null
  createdAt: number
  endedAt: number | null
  deadlineAt: number
  /** Since when its deadline stands still, because a person is awaited. */
  pausedAt: number | null
  timeline: Relay['timeline']
}

/** `draft` is the final text of a turn that left work outstanding. */
export type RelayTexts = { text: string; reply: string | null; draft: string | null; lateResult: string | null }

/** Left to itself, SQLite takes the index of all pairs here, and reads everything that the session ever sent. */
const OPEN_FROM = 'seq IN (SELECT seq FROM relays INDEXED BY relaysOpenBySender WHERE sender = ? AND endedAt IS NULL)'

export class RelayTable extends Table<RelayRow> {
  constructor(sql: Connection) {
    super(sql, {
      name: 'relays',
      key: 'id',
      flags: ['expectReply', 'question', 'late', 'voided', 'voidUntold'],
      json: ['crossings', 'timeline'],
      announce: 'relays',
    })
  }

  addWithText(fields: Omit<RelayRow, 'seq'>, text: string): RelayRow {
    const relay = this.add(fields)
    this.sql.run('INSERT INTO relayTexts (seq, text) VALUES (?, ?)', relay.seq, text)
    return relay
  }

  texts(relay: RelayRow): RelayTexts {
    const sql = 'SELECT text, reply, draft, lateResult FROM relayTexts WHERE seq = ?'
    return this.sql.get<RelayTexts>(sql, relay.seq) as RelayTexts
  }

  setText(relay: RelayRow, which: Exclude<keyof RelayTexts, 'text'>, text: string): void {
    this.sql.run(`UPDATE relayTexts SET ${which} = ? WHERE seq = ?`, text, relay.seq)
    this.announce(relay)
  }

  open(): RelayRow[] {
    return this.where('endedAt IS NULL')
  }

  openTo(sessionId: string): RelayRow[] {
    return this.where('target = ? AND endedAt IS NULL ORDER BY seq', sessionId)
  }

  openFrom(sessionId: string): RelayRow[] {
    return this.where(`${OPEN_FROM} ORDER BY seq`, sessionId)
  }

  /** The requests that a session has read and still owes a reply to. */
  owedBy(sessionId: string): RelayRow[] {
    return this.where("target = ? AND endedAt IS NULL AND state IN ('working', 'waiting') ORDER BY seq", sessionId)
  }

  countUnreadBy(sessionId: string): number {
    return this.count("target = ? AND endedAt IS NULL AND state IN ('held', 'queued')", sessionId)
  }

  countAwaitedBy(sessionId: string): number {
    return this.count(`${OPEN_FROM} AND expectReply = 1`, sessionId)
  }

  inChain(chainId: string): RelayRow[] {
    return this.where('chainId = ? ORDER BY seq', chainId)
  }

  childrenOf(relayId: string): RelayRow[] {
    return this.where('parentId = ? ORDER BY seq', relayId)
  }

  sentAtRoot(chainId: string): RelayRow[] {
    return this.where('chainId = ? AND parentId IS NULL ORDER BY seq', chainId)
  }

  /** What the turns of one session sent for one cause. */
  sentFor(sender: string, chainId: string, parentId: string | null): RelayRow[] {
    return this.where('chainId = ? AND sender = ? AND parentId IS ? ORDER BY seq', chainId, sender, parentId)
  }

  /** Whether a relay has child requests that are open, or whose outcome is unread. */
  hasOutstandingChildren(relayId: string): boolean {
    return this.first('parentId = ? AND expectReply = 1 AND outcome IS NOT NULL', relayId) !== undefined
  }

  hasPausedChildren(relayId: string): boolean {
    return this.first('parentId = ? AND expectReply = 1 AND pausedAt IS NOT NULL', relayId) !== undefined
  }

  heldBy(holdId: string): RelayRow[] {
    return this.where('holdId = ? ORDER BY seq', holdId)
  }

  countHeldBy(holdId: string): number {
    return this.count('holdId = ?', holdId)
  }

  inDigest(batchId: string, outcome: NonNullable<RelayRow['outcome']>): RelayRow[] {
    return this.where('batchId = ? AND outcome = ? ORDER BY ordinal', batchId, outcome)
  }

  /** The facts that decide when a batch's digest is due. */
  digestState(batchId: string): { stillOut: boolean; oldestUnreadAt: number | null; oldestFailureAt: number | null } {
    const unread = this.sql.get<{ oldestUnreadAt: number | null; oldestFailureAt: number | null }>(
      `SELECT min(endedAt) AS oldestUnreadAt, min(endedAt) FILTER (WHERE state = 'failed') AS oldestFailureAt
       FROM relays WHERE batchId = ? AND outcome = 'unread'`,
      batchId,
    )
    return {
      stillOut: this.first("batchId = ? AND outcome = 'awaited' AND waitCallId IS NULL", batchId) !== undefined,
      oldestUnreadAt: unread?.oldestUnreadAt ?? null,
      oldestFailureAt: unread?.oldestFailureAt ?? null,
    }
  }

  /** The requests that a session's tool calls block on. */
  waitedOnBy(sessionId: string): RelayRow[] {
    return this.where('sender = ? AND waitCallId IS NOT NULL', sessionId)
  }

  voidUntoldTo(sessionId: string): RelayRow[] {
    return this.where('target = ? AND voidUntold = 1', sessionId)
  }

  expired(now: number): RelayRow[] {
    return this.where('endedAt IS NULL AND pausedAt IS NULL AND deadlineAt <= ? ORDER BY deadlineAt', now)
  }

  nextDeadline(): number | undefined {
    return this.first('endedAt IS NULL AND pausedAt IS NULL ORDER BY deadlineAt')?.deadlineAt
  }

  awaitsAny(sender: string): boolean {
    return this.first(`${OPEN_FROM} AND expectReply = 1`, sender) !== undefined
  }

  hasSent(sender: string, target: string): boolean {
    return this.first("sender = ? AND target = ? AND crossings = '[]'", sender, target) !== undefined
  }
}
