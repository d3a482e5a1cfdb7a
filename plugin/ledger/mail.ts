import type { GatherMode, RelayMode } from '../../lib/contract/vocabulary.ts'
import type { Connection } from './connection.ts'
import { newId } from './ids.ts'
import { Table } from './table.ts'
import type { Purpose } from './turns.ts'

export type MailState =
  | 'pending'
  /** Its reader's kind of agent has it, and it has not been read yet. */
  | 'offered'
  /** It was offered and must not run. The row stays until that kind has given it up. */
  | 'revoked'
  /** It travels as the result of the tool call `callId`, and not as a message. */
  | 'in-call'
  | 'read'
  /** It could not be delivered, or its turn failed. It waits for a person's Retry. */
  | 'kept'

type MailTransition = { from: readonly MailState[]; to: MailState; when: string }

/** Every change that mail's state can make. The table refuses any other. Mail that is done with is removed. */
export const MAIL_TRANSITIONS: readonly MailTransition[] = [
  { from: ['pending', 'offered'], to: 'offered', when: 'Its session can take it, or has lost it and gets it again' },
  { from: ['offered'], to: 'revoked', when: 'Its task was cancelled, or it went into other mail, before it was read' },
  {
    from: ['offered', 'revoked', 'pending', 'in-call', 'kept'],
    to: 'read',
    when: "Its session's log shows that it was read",
  },
  {
    from: ['pending', 'offered', 'revoked', 'in-call', 'read'],
    to: 'kept',
    when: 'Its session is gone, or keeps failing before it reads',
  },
  {
    from: ['kept', 'in-call', 'offered'],
    to: 'pending',
    when: 'A person retries it, or the call that was to carry it is over',
  },
]

/** Work that is under way goes before new work. */
export const RANK = { resume: 0, awaited: 1, new: 2 } as const

/** One message for a session. The turn that reads it takes its purpose. A relay's mail has the relay's id. */
export type MailRow = Purpose & {
  seq: number
  id: string
  sessionId: string
  kind: 'relay' | 'digest' | 'answer' | 'resume'
  state: MailState
  mode: RelayMode
  /** A digest's batch, or the group of the turn that a `resume` continues. */
  batchId: string | null
  /** Relays and digests have none until they are offered. */
  body: string | null
  callId: string | null
  /** Where the session's facts ended when it was first offered. */
  cursor: number | null
  /** How many turns ended before they could read it. */
  refusals: number
  /** Lower ranks go first. */
  rank: number
}

type NewMail = Pick<MailRow, 'sessionId' | 'kind' | keyof Purpose> & Partial<Omit<MailRow, 'seq'>>

const UNREAD = "state IN ('pending', 'offered', 'in-call')"

export class MailTable extends Table<MailRow> {
  constructor(sql: Connection) {
    super(sql, { name: 'mail', key: 'id' })
  }

  post(fields: NewMail): MailRow {
    const rank = fields.kind === 'resume' ? RANK.resume : RANK.awaited
    const blank = { batchId: null, body: null, callId: null, cursor: null, refusals: 0 }
    return this.add({ id: newId('m'), state: 'pending', mode: 'followup', rank, ...blank, ...fields })
  }

  override update(mail: MailRow, fields: Partial<MailRow>): void {
    const { state } = fields
    if (state && !MAIL_TRANSITIONS.some(({ from, to }) => to === state && from.includes(mail.state))) {
      throw new Error(`Mail ${mail.id} is ${mail.state} and cannot become ${state}`)
    }
    super.update(mail, fields)
  }

  requeue(mail: MailRow): void {
    this.update(mail, { state: 'pending', callId: null })
  }

  /** Takes back mail that must not run. */
  revoke(mail: MailRow): void {
    if (mail.state === 'offered') this.update(mail, { state: 'revoked' })
    else if (mail.state !== 'read' && mail.state !== 'revoked') this.remove(mail)
  }

  inState(sessionId: string, state: MailState): MailRow[] {
    return this.where('sessionId = ? AND state = ? ORDER BY rank, seq', sessionId, state)
  }

  /** The mail that a session has been given. Pending mail is left out, as there may be much. */
  underWay(sessionId: string): MailRow[] {
    return this.where(
      "sessionId = ? AND state IN ('offered', 'revoked', 'in-call', 'read') ORDER BY +rank, +seq",
      sessionId,
    )
  }

  nextPending(sessionId: string): MailRow | undefined {
    return this.first("sessionId = ? AND state = 'pending' ORDER BY rank, seq", sessionId)
  }

  pendingResumes(sessionId: string): MailRow[] {
    return this.where(`sessionId = ? AND state = 'pending' AND rank = ${RANK.resume}`, sessionId)
  }

  pendingSteers(sessionId: string): MailRow[] {
    return this.where("sessionId = ? AND state = 'pending' AND mode = 'steer' ORDER BY rank, seq", sessionId)
  }

  unwordedDigest(batch: BatchRow): MailRow | undefined {
    const clause = `sessionId = ? AND state = 'pending' AND rank = ${RANK.awaited} AND kind = 'digest' AND batchId = ?`
    return this.first(`${clause} AND body IS NULL`, batch.reader, batch.id)
  }

  workingFor(relayId: string): MailRow[] {
    return this.where('relayId = ?', relayId)
  }

  unreadResumeFor(relayId: string | null | undefined): MailRow | undefined {
    return relayId ? this.first(`relayId = ? AND kind = 'resume' AND ${UNREAD}`, relayId) : undefined
  }

  unreadFor(relayId: string): MailRow | undefined {
    return this.first(`relayId = ? AND ${UNREAD}`, relayId)
  }

  inChain(chainId: string): MailRow[] {
    return this.where('chainId = ?', chainId)
  }

  anyUnreadInChain(chainId: string): boolean {
    return this.exists(`chainId = ? AND ${UNREAD}`, chainId)
  }

  hasUnread(sessionId: string): boolean {
    return this.exists(`sessionId = ? AND ${UNREAD}`, sessionId)
  }

  /** Whether there is anything to offer to the session, or to take back from it. */
  needsDispatch(sessionId: string): boolean {
    return this.exists("sessionId = ? AND state IN ('pending', 'offered', 'revoked')", sessionId)
  }

  sessionsWithMail(): string[] {
    return this.sql.values("SELECT DISTINCT sessionId FROM mail WHERE state != 'kept'").flat() as string[]
  }
}

/** The relays of one turn whose outcomes reach `reader` together. The turn that reads them takes its purpose. */
export type BatchRow = Purpose & {
  id: string
  reader: string
  chainId: string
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
    return this.earliest('dueAt')
  }
}
