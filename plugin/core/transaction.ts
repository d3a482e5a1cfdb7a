// What every rule is given.

import type { Config } from '../../lib/contract/config.ts'
import type { Ledger } from '../ledger/ledger.ts'
import type { RelayRow } from '../ledger/relays.ts'
import type { AgentRegistry } from './agent-registry.ts'
import type { Feature } from './feature.ts'
import type { Silence, TurnReport, WaitResult } from './types.ts'
import type { TitleOf } from './wording.ts'
import type { EnforcedWait, Wait, Work } from './work.ts'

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
  transport: Pick<AgentRegistry, 'status' | 'manners' | 'capabilitiesOf' | 'runsElsewhere' | 'remoteProgressOf'>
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
