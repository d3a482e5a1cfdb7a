import type { Config } from '../../../lib/contract/config.ts'
import type { Ledger } from '../../ledger/ledger.ts'
import type { TurnReport, WaitResult } from '../types.ts'
import type { TitleOf } from '../wording.ts'

/** What a rule asks of the world. It happens after the commit, and never if the commit fails. */
export type Effect =
  | { type: 'dispatch'; sessionId: string }
  | { type: 'abort'; sessionId: string; turn: number }
  | { type: 'withdraw'; sessionId: string; messageId: string }
  | { type: 'stop-work'; sessionId: string; workId: string }
  | { type: 'wait-over'; sessionId: string; callId: string; relayId: string; result: WaitResult }
  | { type: 'tick-at'; at: number }
  | { type: 'turn-ended'; report: TurnReport }
  | { type: 'unreachable'; sessionId: string; cause: string; keptMailId: string }

export type World = {
  ledger: Ledger
  config: Config
  titleOf: TitleOf
  roleOf(sessionId: string): string | null
  perform(effect: Effect): void
}

/** One move of the state machine: one instant, one commit. Every rule takes it first. */
export type Step = Omit<World, 'perform'> & {
  now: number
  emit(effect: Effect): void
  /** Ids whose derived state may have changed. They are looked at once the rule is done, so its order cannot matter. */
  stale: Record<'batches' | 'requests' | 'chains' | 'holds', Set<string>>
}

/** Applies a rule now. */
export type Run = <Result>(rule: (step: Step) => Result) => Result
