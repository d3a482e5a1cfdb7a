// The named events by which features hear what the core did. A listener runs inside the transaction that caused the
// event, so what it writes is committed with it.

import type { HoldAnswer } from '../../lib/contract/inbox.ts'
import type { SendRelays } from '../../lib/contract/relays.ts'
import type { Verdict } from '../../lib/contract/vocabulary.ts'
import type { ChainRow } from '../ledger/chains.ts'
import type { ItemRow } from '../ledger/inbox.ts'
import type { MailRow } from '../ledger/mail.ts'
import type { RelayRow } from '../ledger/relays.ts'
import type { Purpose, TurnRow } from '../ledger/turns.ts'
import type { ModelUse } from './agent-messages.ts'

/** What a sender gave with a message, in the words of `POST /relays`. Features read their own fields of it. */
export type Extras = Partial<SendRelays> & {
  verdict?: Verdict
  /** The ended task whose work this one goes on with, as after a send-back. */
  reworks?: string
  /** The sandbox mode of an agent that asks for a check. */
  askerMode?: string
  /** For a task of a plan that has a branch: the keys of both. */
  planTask?: { plan: string; task: string }
}

/** Each event's arguments. A "task" here is any relay: a request, a question or a notice. */
export type Events = {
  /** The relay is stored, and the gate has not seen it yet. A retry has `retryOf`, and no extras. A throw refuses it. */
  'task.created': [relay: RelayRow, extras: Extras]
  /** The gate let the relay into its target's mail. */
  'task.admitted': [relay: RelayRow]
  /** A worker gives an outcome by tool, which is about to be stored. A `HiveError` refuses the call. */
  'task.replying': [request: RelayRow, extras: Extras]
  /** Something that the API shows of the relay changed: its state, deadline or use, or what a feature adds. */
  'task.changed': [relay: RelayRow]
  'task.ended': [relay: RelayRow]
  /** Nothing more may run for the relay, because it or one above it failed or was cancelled. */
  'task.voided': [relay: RelayRow]
  /** The ended relay's task goes on in `relay.retriedAs`. */
  'task.retried': [relay: RelayRow]
  'mail.posted': [mail: MailRow]
  'mail.offered': [mail: MailRow]
  /** A turn began to work for the hive, or now works for something else. */
  'turn.assigned': [turn: TurnRow]
  'turn.ended': [turn: TurnRow]
  /** One of the session's turns, mail, inbox items, background work or relays (sent or received) changed. */
  'session.changed': [sessionId: string]
  'chain.changed': [chain: ChainRow]
  /** The chain ended, or a person stopped it. */
  'chain.ended': [chain: ChainRow]
  'item.opened': [item: ItemRow]
  'item.closed': [item: ItemRow]
  /** A person answered a hold with a reason that the core does not know. The hold is closed by now. */
  'hold.answered': [hold: ItemRow<'hold'>, answer: HoldAnswer]
  /** A model response was counted towards a chain. `use` is null where its agent cannot know it. */
  'usage.counted': [spender: Purpose & { sessionId: string }, use: ModelUse | null]
  /** Comes once after the start, and at each time that was asked for. A listener asks again with the effect `tick-at`. */
  tick: []
}

export type EventName = keyof Events
