// What the doors see of the core.

import type { HoldAnswer } from '../../lib/contract/inbox.ts'
import type { Chain, Grant, Relay, RetryRelay, SendRelays } from '../../lib/contract/relays.ts'
import type { GatherMode, RelayDoor, RelayMode } from '../../lib/contract/vocabulary.ts'
import type { Crossing } from '../ledger/relays.ts'
import type { Purpose } from '../ledger/turns.ts'
import type { TurnEnding } from './agent-messages.ts'
import type { Extras } from './events.ts'

/** A running turn that has shown no sign of life since then, and the inbox item that told of it. */
export type Silence = { itemId: string; since: number }

/** What the core asks about participants by name. */
export type Directory = {
  /** Finds a target by id or name. Throws a `HiveError` where there is none that can take mail. */
  resolve(name: string): Promise<{
    id: string
    /** It stands for many workers, so the same task twice is two tasks. */
    shared?: boolean
  }>
  titleOf(id: string): string
  /** Where a retry goes, if not to the session that had the relay. */
  retryTargetOf?(relayId: string): string | undefined
  roleOf(id: string): string | null
  silenceOf(id: string): Silence | null
  /** The boundaries that a person must allow a relay to cross. Throws where none could allow it. */
  crossings(senderId: string, targetId: string): Promise<Crossing[]>
}

/** A participant that calls the core. What it is working on follows from its running turn. */
export type Caller = {
  sessionId: string
  /** Set where a subagent calls in its session's name. */
  workId?: string
  /** For a process that outlives its turn: the chain of its session's last task, whose limits it stays under. */
  lastChainId?: string | undefined
  callId: string | null
  /** The call whose result the caller will read. A blocking wait needs it. */
  rootCallId: string | null
  signal?: AbortSignal
}

export type Message = {
  /** A target's id or name. `user` is taken only as the reply to a request from `user`. */
  to: string
  text: string
  via: RelayDoor
  mode: RelayMode
  /** Where it is left out, a message to the asker of the question in hand is the answer, and any other a request. */
  expectReply: boolean | undefined
  gather?: GatherMode
  /** Block for the outcome, for `waitTimeoutMs` at most. */
  wait?: boolean
  /** The allowance of the chain, where this message begins one. */
  maxTokens?: number
  extras?: Extras
}

/** A worker's outcome for the request in hand or, with `relayId`, for another that it owes. */
export type Answer = { text: string; status: 'done' | 'failed'; relayId?: string; extras?: Extras }

/**
 * How a blocking wait finished. Unless `ended`, the request goes on and its outcome arrives as mail. A wait is
 * `preempted` by a request to the waiting session, which it must be free to answer.
 */
export type WaitResult = 'ended' | 'timeout' | 'preempted' | 'unloaded'

export type Sent = {
  /** The new relay or, where `replied`, the request that the message answered. */
  relay: Relay
  replied: boolean
  /** The sender's turn works for a request that is still open. */
  owesReply: boolean
  waited?: WaitResult
}

export type LaunchOptions = {
  idempotencyKey?: string
  /** The session in whose shell the command ran. The relays are then its own. */
  caller?: Caller
}

export type TurnReport = {
  sessionId: string
  ending: TurnEnding
  text: string
  /** The hive deals with this ending: a sender hears of it, or the session is still at work, or it will resume. */
  handled: boolean
  /** Mail that was kept because this turn failed. `redeliver` takes it. */
  keptMailId: string | null
}

/** How the API shows a row. An unknown id throws `NOT_FOUND`. */
export type Shown = { relay(id: string): Relay; chain(id: string): Chain }

/** Every operation that changes a relay. Refusals are `HiveError`s, and leave nothing written. */
export type Relays = {
  /**
   * A session's sends are stored in the order of their calls. A function makes its message once the earlier ones are.
   * A blocking wait rejects with the signal's reason if the call is aborted.
   */
  send(caller: Caller, message: Message | (() => Promise<Message>)): Promise<Sent>
  /** Returns the request that the reply ended. */
  reply(caller: Caller, answer: Answer): Promise<Relay>
  /** Runs `create` if the caller's chain has room for one more session, and counts it. */
  spawn<Made>(caller: Caller, title: string, create: () => Promise<Made>): Promise<Made>
  /** What the caller's turn works for. From here on a restart accounts for that turn. */
  purposeOf(caller: Caller): Promise<Purpose>

  /** A person's relays share one new chain. Either all are stored or none. */
  launch(request: SendRelays, options?: LaunchOptions): Promise<Relay[]>
  /** `by` is `user`, or the session that sent it. */
  cancel(relayId: string, by: string): Relay
  /** Returns the relays that it cancelled. */
  cancelAllFrom(sessionId: string): Relay[]
  /** Returns the new relay. */
  retry(relayId: string, change: RetryRelay): Promise<Relay>
  stopChain(chainId: string): Chain
  /** Closes the hold too. */
  answerHold(itemId: string, answer: HoldAnswer): void
  grants(): Grant[]
  revokeGrant(id: string): void

  /**
   * Stores a page's answer as mail for its session; call it in the transaction that closes the item. With `callId`
   * (a root call id) the caller returns the answer as that call's result, and it is mailed only if that is lost.
   */
  postAnswer(answer: Purpose & { sessionId: string; text: string; callId?: string }): void
  /** Delivers kept mail again. */
  redeliver(mailId: string): void
  /** Forgets a session's kept mail. */
  dropKept(sessionId: string): void
}
