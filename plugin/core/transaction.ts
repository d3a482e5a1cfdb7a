// What every rule is given, and what a feature gives the rules in return. These types refer to one another.

import type { Blocker } from '../../lib/contract/blocker.ts'
import type { Config } from '../../lib/contract/config.ts'
import type { Chain, Relay } from '../../lib/contract/relays.ts'
import type { ChainRow } from '../ledger/chains.ts'
import type { NewHold } from '../ledger/inbox.ts'
import type { Ledger } from '../ledger/ledger.ts'
import type { MailRow } from '../ledger/mail.ts'
import type { Crossing, RelayRow } from '../ledger/relays.ts'
import type { TurnRow } from '../ledger/turns.ts'
import type { VerifierName } from '../ledger/verifications.ts'
import type { TurnEnding } from './agent-messages.ts'
import type { AgentRegistry } from './agent-registry.ts'
import type { EventName, Events, Extras } from './events.ts'
import type { ClaimResult } from './scheduler/index.ts'
import type { Silence, TurnReport, WaitResult } from './types.ts'
import type { Claim } from './verifier.ts'
import type { TitleOf } from './wording.ts'
import type { Work } from './work.ts'

/** What a rule asks of the world. It happens after the commit, and never if the commit fails. */
export type Effect =
  | { type: 'dispatch'; sessionId: string }
  /** The gate has the work wait. The scheduler keeps it until the wait's key is woken. */
  | { type: 'park'; work: Work; wait: EnforcedWait }
  /** The gate let the work through, so it takes its slot. */
  | { type: 'passed'; work: Work }
  /** What this key stands for has changed, so the work that waits for it asks the gate again. */
  | { type: 'wake'; key: string }
  | { type: 'abort'; sessionId: string; turn: number }
  | { type: 'revoke'; sessionId: string; mailId: string }
  | { type: 'stop-background'; sessionId: string; workId: string }
  | { type: 'tick-at'; at: number }
  /** An error that stopped nothing, and that a person should hear of. */
  | { type: 'fault'; fault: unknown }
  /** An error that a hold tells the person of. Only its details go to the log. */
  | { type: 'log'; fault: unknown }
  | NewsEffect

/** The effects that are only passed on to listeners. */
export type NewsEffect =
  | { type: 'wait-over'; sessionId: string; callId: string; relayId: string; result: WaitResult }
  | { type: 'turn-ended'; report: TurnReport }
  | { type: 'unreachable'; sessionId: string; cause: string; keptMailId: string | null }

/** Enough to answer a question, and not to change anything. */
export type Snapshot = {
  ledger: Ledger
  config: Config
  features: readonly Feature[]
  agents: Pick<AgentRegistry, 'status' | 'replyOptionsOf' | 'capabilitiesOf' | 'runsElsewhere' | 'remoteProgressOf'>
  slots: { waitFor(snapshot: Snapshot, work: Work): Wait | null }
  titleOf: TitleOf
  retryTargetOf(relay: RelayRow): string
  roleOf(sessionId: string): string | null
  silenceOf(sessionId: string): Silence | null
  /** Whether this tool call of the session is under way. */
  isCallRunning(sessionId: string, callId: string | null): boolean
  now: number
}

/** One change to the ledger: one instant, one commit. */
export type Transaction = Snapshot & { emit(effect: Effect): void }

/** Applies a rule now, with all that follows from it. If it throws, nothing is stored and nothing happens. */
export type Run = <Result>(rule: (tx: Transaction) => Result) => Result

/** Work waits for a blocker that lifts by itself, or for a hold that a person answers. */
export type Wait = ({ blocker: Blocker } | { hold: NewHold } | { holdId: string }) & {
  /** The scheduler's key for what it waits for. Unless given, that is its hold's closing or else its session. */
  wakeOn?: string
  /** For something scarce. On each wake the scheduler calls this for the first in line, until none is left. */
  claim?(tx: Transaction): ClaimResult
  /** Among one chain's claims, a higher one goes first. */
  priority?: number
  /** The session's mail of other chains would wait too, so there is no need to ask about it. */
  everyChain?: boolean
  /** It holds for one task alone, so the chain's other mail is still asked about. */
  oneTask?: boolean
}

/** A wait whose hold, if it has one, was raised. */
export type EnforcedWait = Exclude<Wait, { hold: NewHold }> & { wakeOn: string }

export type Listeners = { [Name in EventName]?: (tx: Transaction, ...args: Events[Name]) => void }

/** How a feature that stands beside the core plugs into it. Every member is optional. */
export type Feature = {
  /** What it does when the core has done something. */
  on?: Listeners
  /** Its judges of a worker's claim. */
  verifiers?: Verifier[]
  /** A case of the gate. It only reads. Work that it keeps waiting is asked about again when the wait's key is woken. */
  gate?(snapshot: Snapshot, work: Work): Wait | null
  /** A turn of the hive's failed. True where the feature has dealt with it, so that its request does not fail. */
  onFailure?(tx: Transaction, turn: TurnRow, ending: Extract<TurnEnding, { kind: 'failed' }>): boolean
  /** Awaited before a message is stored. It may look things up for its own fields, refuse them, or name more boundaries. */
  beforeSend?(senderId: string, extras: Extras): Promise<{ extras: Extras; crossings: Crossing[] }>
  /** Awaited before mail that is due is worded and offered, and before its session is woken. It may come again. */
  beforeMail?(mail: MailRow): Promise<void>
  /** Awaited before a turn's end or a reply is recorded for an open request. Its worker gets no mail meanwhile. */
  beforeOutcome?(request: RelayRow): Promise<void>

  /** Words for a model, below a relay's text or below its outcome in a digest. */
  mailNote?(snapshot: Snapshot, relay: RelayRow): string | undefined
  outcomeNote?(snapshot: Snapshot, relay: RelayRow): string | undefined
  /** Adds its fields to what the API shows. */
  showRelay?(snapshot: Snapshot, row: RelayRow, relay: Relay): void
  /** Adds what became of its work. Long lists ask for this alone. */
  showWork?(snapshot: Snapshot, row: RelayRow, work: Pick<Relay, 'changes' | 'unchanged' | 'dropped'>): void
  showChain?(snapshot: Snapshot, row: ChainRow, chain: Chain): void
}

/** A judge of a worker's claim. A feature lists these under `verifiers`, and calls `requireVerifier` for each task that needs one. */
export type Verifier = {
  name: VerifierName
  /**
   * The claim has reached this verifier, and the worker's turn is over. Answer now or in a later transaction, with
   * `acceptClaim` or `rejectClaim`, or with `holdClaim` after an error. If this throws, the claim is held for a person.
   * After a restart it is called again with the same claim.
   */
  verify(tx: Transaction, claim: Claim): void
  /** The claim no longer needs a verdict: its task ended, or its worker went back to it. Stop what runs for it. */
  abandon?(tx: Transaction, claim: Claim): void
  /** What the task waits for meanwhile. */
  blockerOf(snapshot: Snapshot, claim: Claim): Blocker | null
}
