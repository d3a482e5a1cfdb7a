// Reads a session's log as turn events. The live stream and replay both go through here, so they agree.

import type { FinalText, TurnEnding, TurnFact } from '../../core/agent-messages.ts'
import { cutUseOf } from './cut-use.ts'
import type { EndReason, LogEvent } from './dsh.ts'
import { inputOf, isRewrite, modelUseOf, resultOf, textOf } from './messages.ts'

/** The host's words for a cancelled call. Our tools use them too, as the host gives their errors no code. */
export const CALL_ABORTED = 'tool call aborted'

/** Failures that the next task would meet too: first those of an API key, then those of a signed-in account. */
const QUOTA_CODES = new Set([
  ...['QUOTA', 'RATE_LIMIT', 'AUTH', 'MISSING_CREDENTIAL', 'INVALID_CREDENTIAL'],
  ...['ACCOUNT_QUOTA', 'ACCOUNT_SIGN_IN_REQUIRED', 'ACCOUNT_TOKEN_INVALID'],
])

/** Failures that may pass by themselves. The last three are streams that broke off, or no connection. */
const OUTAGE_CODES = new Set(['RATE_LIMIT', 'SERVER', 'TIMEOUT', 'TRANSPORT', 'STREAM_CLOSED', 'MALFORMED_RESPONSE'])

const failure = (cause: string, quota = false, outage = false): TurnEnding => ({
  kind: 'failed',
  cause,
  quota,
  ...(outage && { outage }),
})

export function endingOf({ kind, reason, error }: EndReason): TurnEnding {
  switch (kind) {
    case 'completed':
      return { kind: 'completed' }
    case 'aborted':
      // Signing out cancels the turns that run on the account, which no person asked for one by one.
      if (reason?.reason === 'deepseek-account/signed-out') return failure('The DeepSeek account was signed out', true)
      return { kind: reason?.kind === 'disposed' ? 'interrupted' : 'stopped' }
    case 'interrupted':
      return { kind: 'interrupted' }
    case 'max-tokens':
      return failure('The model reached its limit of output tokens before it finished')
    case 'blocked':
      return failure('A hook or policy of DSH refused to run the turn')
    default:
      if (!error) return failure(`The turn ended as "${kind}"`)
      return failure(error.message, QUOTA_CODES.has(error.code), OUTAGE_CODES.has(error.code))
  }
}

type OpenTurn = {
  number: number
  text: string
  finalTexts: FinalText[]
  /** The text of its last response, where that also called tools. It is final only if those end the turn. */
  besideCalls: FinalText | null
  /** Its latest event, which also stands for its end where the log has none. */
  last: LogEvent
  awaitsModel: boolean
}

export class TurnReader {
  readonly #sessionId: string
  #open: OpenTurn | null = null

  constructor(sessionId: string) {
    this.#sessionId = sessionId
  }

  get openTurn(): number | null {
    return this.#open?.number ?? null
  }

  read(event: LogEvent): TurnFact[] {
    if (event.type === 'turn/start') {
      const unended = this.close({ kind: 'stopped' })
      this.#open = {
        number: event.data.turn,
        text: '',
        finalTexts: [],
        besideCalls: null,
        last: event,
        awaitsModel: false,
      }
      return [...unended, { ...this.#advance(this.#open, event), type: 'turn-started' }]
    }
    const turn = this.#open
    if (!turn || isRewrite(event)) return []
    switch (event.type) {
      case 'step/start':
        turn.awaitsModel = true
        turn.last = event
        return []
      case 'step/end':
        turn.last = event
        return []
      case 'user/message': {
        const input = inputOf(event.data)
        return input ? [{ ...this.#advance(turn, event), type: 'read', input }] : []
      }
      case 'assistant/message': {
        const { content } = event.data.message
        const text = textOf(content)
        const written = text.trim() ? { seq: event.seq, text } : null
        const callsTools = content.some(block => block.type === 'tool-call')
        turn.awaitsModel = false
        turn.text = written?.text ?? turn.text
        turn.besideCalls = callsTools ? written : null
        if (written && !callsTools) turn.finalTexts.push(written)
        return [{ ...this.#advance(turn, event), type: 'responded', text, use: modelUseOf(event) }]
      }
      case 'goal/change': {
        const { operation, goal } = event.data
        if (operation !== 'create' || !goal) return []
        return [{ ...this.#advance(turn, event), type: 'goal-set', goal: { id: goal.id, revision: goal.revision } }]
      }
      case 'tool/call':
        return [
          { ...this.#advance(turn, event), type: 'tool-started', callId: event.data.callId, name: event.data.name },
        ]
      case 'tool/result': {
        const { callId, content, failed } = resultOf(event)
        const replaced = failed && (event.data.error !== undefined || textOf(content) === `Error: ${CALL_ABORTED}`)
        return [{ ...this.#advance(turn, event), type: 'tool-finished', callId, delivered: !replaced }]
      }
      case 'turn/end': {
        // A turn cancelled before the model's first byte logs no end, and the next load adds `interrupted`. That end
        // keeps the position it was told at while live, so whoever heard it then does not hear it again.
        const toldBefore = event.data.reason.kind === 'interrupted' && turn.awaitsModel && turn.last.type === 'step/end'
        if (!toldBefore) turn.last = event
        return this.close(endingOf(event.data.reason))
      }
      default:
        return []
    }
  }

  /** Ends the open turn, if there is one. */
  close(ending: TurnEnding): TurnFact[] {
    const turn = this.#open
    this.#open = null
    if (!turn) return []
    const finalTexts = [
      ...turn.finalTexts,
      ...(ending.kind === 'completed' && turn.besideCalls ? [turn.besideCalls] : []),
    ]
    return [{ ...this.#advance(turn, turn.last), type: 'turn-ended', ending, text: turn.text, finalTexts }]
  }

  #advance(turn: OpenTurn, event: LogEvent): Pick<TurnFact, 'sessionId' | 'turn' | 'seq' | 'at'> {
    turn.last = event
    return { sessionId: this.#sessionId, turn: turn.number, seq: event.seq, at: event.time }
  }
}

/** The events from the start of the turn that holds position `seq`. */
export function fromTurnAt(events: readonly LogEvent[], seq: number): readonly LogEvent[] {
  let start = Math.max(0, Math.min(seq, events.length - 1))
  while (start > 0 && events[start]?.type !== 'turn/start') start--
  return events.slice(start)
}

/** The turn events past `since`. A last turn with no end is over unless its session runs. */
export function replayLog(
  sessionId: string,
  events: readonly LogEvent[],
  since: number,
  status: 'running' | 'idle' | 'cold',
): TurnFact[] {
  const reader = new TurnReader(sessionId)
  const told = fromTurnAt(events, since).flatMap(event => reader.read(event))
  if (status !== 'running') told.push(...reader.close({ kind: status === 'idle' ? 'stopped' : 'interrupted' }))
  return told
    .filter(fact => fact.seq > since)
    .map(fact => {
      const wasKilled = fact.type === 'turn-ended' && fact.ending.kind === 'interrupted'
      const cutUse = wasKilled && cutUseOf(events, fact.seq)
      return cutUse ? { ...fact, cutUse } : fact
    })
}
