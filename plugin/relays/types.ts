import type { List } from '../../lib/contract/common.ts'
import type { HoldAnswer } from '../../lib/contract/inbox.ts'
import type {
  Chain,
  ChainQuery,
  Grant,
  Graph,
  Relay,
  RelayQuery,
  RetryRelay,
  SendRelays,
} from '../../lib/contract/relays.ts'
import type { Session } from '../../lib/contract/sessions.ts'
import type { GatherMode, RelayDoor, RelayMode } from '../../lib/contract/vocabulary.ts'
import type { ToolCall, TurnEnding } from '../host/host.ts'

/** What a turn works for. Both are null for a turn that a person began and that has sent nothing. */
export type Cause = { chainId: string | null; causeId: string | null }

export type Message = {
  /** A session's id or unique title. `user` is taken only as the reply to a request from `user`. */
  to: string
  text: string
  via: RelayDoor
  mode: RelayMode
  expectReply: boolean
  gather?: GatherMode
  /** Block for the outcome, for `waitTimeoutMs` at most. */
  wait?: boolean
}

/** How a blocking wait finished. Unless `ended`, the request goes on and its outcome arrives as mail. */
export type WaitResult = 'ended' | 'timeout' | 'released'

export type Sent = {
  /** The new relay or, where `replied`, the request that the message answered. */
  relay: Relay
  replied: boolean
  /** The sender's turn works for a request that is still open. */
  owesReply: boolean
  waited?: WaitResult
}

export type Spawn = { title: string; role?: string; preset?: string; cwd?: string; task?: string }

export type TurnReport = {
  sessionId: string
  ending: TurnEnding
  text: string
  /** The hive deals with this ending: a sender hears of it, or the session is still at work, or it will resume. */
  handled: boolean
  /** Mail that was kept because this turn failed. `redeliver` takes it. */
  keptMailId: string | null
}

/** Every operation that changes a relay. Refusals are `HiveError`s, and leave nothing written. */
export type Relays = {
  /** From a session's tool call. A blocking wait rejects with the signal's reason if the call is aborted. */
  send(call: ToolCall, message: Message): Promise<Sent>
  spawn(call: ToolCall, spec: Spawn): Promise<{ session: Session; relay: Relay | null }>
  /** From a person. All relays share one new chain, and either all are stored or none. */
  launch(request: SendRelays, idempotencyKey?: string): Promise<Relay[]>
  /** `by` is `user`, or the session that sent it. */
  cancel(relayId: string, by: string): Relay
  /** Gives those that were open. */
  cancelAllFrom(sessionId: string): Relay[]
  /** Gives the new relay. */
  retry(relayId: string, change: RetryRelay): Promise<Relay>
  stopChain(chainId: string): Chain
  /** Closes the hold too. */
  answerHold(itemId: string, answer: HoldAnswer): void
  grants(): Grant[]
  revokeGrant(id: string): void

  /** What the turn of this call works for. From here on a restart accounts for that turn. */
  causeOf(call: ToolCall): Promise<Cause>
  /**
   * Stores a page's answer as mail for its session; call it in the transaction that closes the item. With `callId`
   * (a root call id) the caller returns the answer as that call's result, and it is mailed only if that is lost.
   */
  postAnswer(answer: Cause & { sessionId: string; text: string; callId?: string }): void
  /** Delivers kept mail again. */
  redeliver(mailId: string): void
  /** Forgets a session's kept mail. */
  dropKept(sessionId: string): void
  /** Called after each turn of each session, hive or not. */
  onTurnEnd(listener: (report: TurnReport) => void): () => void
  /** Called where a digest or an answer was kept because its session cannot wake. */
  onUnreachable(listener: (report: { sessionId: string; cause: string; keptMailId: string }) => void): () => void

  /** Compares the ledger with the session logs, then starts dispatch. Call once the inbox has lapsed its prompts. */
  start(): void
  dispose(): Promise<void>
}

/** Every way to read relays. An unknown id throws `NOT_FOUND`. */
export type RelayHistory = {
  relay(id: string, options?: { brief?: boolean }): Relay
  /** Newest first. */
  relays(query: RelayQuery): List<Relay>
  chain(id: string): Chain
  chains(query: ChainQuery): List<Chain>
  /** What is open and recent, or one chain. */
  graph(chainId?: string): Graph
  exportChain(id: string, format: 'markdown' | 'json'): string
  /** Writes a consistent copy of the ledger to a new file, while the host runs on. */
  backup(path: string): Promise<void>
  dispose(): void
}
