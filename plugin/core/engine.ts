// What the running core offers to its own parts and to features. `create-engine.ts` builds it.

import type { EventEmitter } from 'node:events'
import type { Config } from '../../lib/contract/config.ts'
import type { Ledger } from '../ledger/ledger.ts'
import type { AgentRegistry } from './agent-registry.ts'
import type { Clock } from './clock.ts'
import type { Lanes } from './lane.ts'
import type { LiveTurn } from './live-turn.ts'
import type { LimitOf } from './scheduler/slots.ts'
import type { Feature, NewsEffect, Run, Snapshot } from './transaction.ts'
import type { Directory } from './types.ts'
import type { Work } from './work.ts'

export type EngineNeeds = {
  agents: AgentRegistry
  directory: Directory
  ledger: Ledger
  config: Config
  /** Takes the faults that no caller is there to hear. */
  report(fault: unknown): void
  clock?: Clock
}

/** What is told after a commit, to those who write nothing as part of it. */
export type News = { [Each in NewsEffect as Each['type']]: [Each] } & {
  /** The last chance to run a rule before the plugin unloads. */
  closing: []
  /** Some relay's blocker may have changed. It comes after every commit, so a listener must be cheap. */
  'blockers-changed': []
  /** A model step of this session was parked, or let go. */
  'step-changed': [sessionId: string]
  /** An error that no caller was there to hear. */
  fault: [fault: unknown]
}

export type Engine = Required<EngineNeeds> & {
  run: Run
  snapshot(): Snapshot
  features: readonly Feature[]
  /** Adds a feature. Call it before `start`. */
  use(feature: Feature): void
  /** Wakes the work that waits for this key, so that it asks the gate again. Within a rule, emit the effect `wake`. */
  wake(key: string): void
  /** Call when a session has gone silent, or was heard from again. */
  silenceChanged(sessionId: string): void
  /** Adds a limit on how many turns run at once. */
  limitTurns(limitOf: LimitOf): void
  /** Logs an error that no caller is there to hear, and tells a person of it. */
  fault(fault: unknown): void
  lanes: Lanes
  liveTurns: Map<string, LiveTurn>
  /** Whether the gate keeps a model step of this session waiting. */
  isParked(sessionId: string): boolean
  parkedStepOf(sessionId: string): Work | undefined
  news: EventEmitter<News>
  /** Aborts on unload. */
  signal: AbortSignal
  /** Catches up with each session's stored facts, then starts dispatch. */
  start(): void
  dispose(): Promise<void>
}
