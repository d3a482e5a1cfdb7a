// Runs the rules: facts and time go in, and effects come out after each commit.

import { EventEmitter, setMaxListeners } from 'node:events'
import { assertNever } from '../../lib/contract/assert-never.ts'
import type { Config } from '../../lib/contract/config.ts'
import { HiveError } from '../../lib/contract/errors.ts'
import type { Ledger } from '../ledger/ledger.ts'
import type { AgentRegistry } from './agent-registry.ts'
import { createBrake } from './brake.ts'
import { Alarm, type Clock, systemClock } from './clock.ts'
import { createDispatcher } from './dispatcher.ts'
import { RETRY_MS } from './faults.ts'
import type { Feature } from './feature.ts'
import { followUp } from './follow-up.ts'
import { Lanes } from './lane.ts'
import type { LiveTurn } from './live-turn.ts'
import { createRecorder } from './recorder.ts'
import { heartbeat, heartbeatMsOf, nextTick, sessionsToRecover, tick } from './rules/recover.ts'
import type { Effect, Run, Snapshot, Transaction } from './transaction.ts'
import type { Directory } from './types.ts'

export type EngineNeeds = {
  transport: AgentRegistry
  directory: Directory
  ledger: Ledger
  config: Config
  /** Takes the faults that no caller is there to hear. */
  report(fault: unknown): void
  clock?: Clock
}

/**
 * The effects that are news for others, and not work for a transport. `recheck` says that the gate's answers
 * may have changed, and `closing` is the last chance to run a rule.
 */
type News = { [Type in 'wait-over' | 'turn-ended' | 'unreachable']: [Extract<Effect, { type: Type }>] } & {
  closing: []
  recheck: []
}

export type Engine = Required<EngineNeeds> & {
  run: Run
  snapshot(): Snapshot
  features: readonly Feature[]
  /** Adds a feature. Call it before `start`. */
  use(feature: Feature): void
  /** Asks the gate again about all that it keeps waiting. Each commit does so too. */
  recheck(): void
  lanes: Lanes
  liveTurns: Map<string, LiveTurn>
  /** Whether the gate keeps a model step of this session waiting. */
  isParked(sessionId: string): boolean
  news: EventEmitter<News>
  /** Aborts on unload. */
  signal: AbortSignal
  /** Catches up with each session's stored facts, then starts dispatch. */
  start(): void
  dispose(): Promise<void>
}

export function createEngine({ clock = systemClock, ...needs }: EngineNeeds): Engine {
  const { transport, directory, ledger, config, report } = needs
  const lifetime = new AbortController()
  const { signal } = lifetime
  setMaxListeners(0, signal)
  const news = new EventEmitter<News>()
  const features: Feature[] = []
  const liveTurns = new Map<string, LiveTurn>()
  const lanes = new Lanes({ dispatch: id => dispatch(id), clock, signal, report })
  const gated = new Set<string>()
  const stops: (() => void)[] = []
  let current: Transaction | undefined
  let lastHeartbeat = Number.NEGATIVE_INFINITY
  let rechecking: NodeJS.Immediate | undefined
  let ticking = false

  const world: Omit<Snapshot, 'now'> = {
    ledger,
    config,
    features,
    transport,
    titleOf: id => directory.titleOf(id),
    silenceOf: id => directory.silenceOf(id),
    roleOf: id => directory.roleOf(id),
    // A call from code has the id of its root call as a prefix.
    isCallRunning: (id, callId) =>
      liveTurns.get(id)?.calls.some(root => callId === root || callId?.startsWith(`${root}:`)) ?? false,
  }
  const emit = (effect: Effect): void => ledger.afterCommit(() => perform(effect))
  const newTransaction = (): Transaction => ({ ...world, now: clock.now(), emit })

  function beat(tx: Transaction): void {
    if (tx.now - lastHeartbeat < heartbeatMsOf(config) / 2) return
    heartbeat(tx)
    ledger.afterCommit(() => (lastHeartbeat = tx.now))
  }

  const run: Run = rule => {
    signal.throwIfAborted()
    const outer = current
    const tx = outer ?? newTransaction()
    current = tx
    try {
      return ledger.transaction(() => {
        // Effects run once this rule's commit is over, and a rule that they run is a move of its own.
        if (!outer) ledger.afterCommit(() => (current = undefined))
        beat(tx)
        return rule(tx)
      })
    } finally {
      current = outer
    }
  }

  function ring(): void {
    try {
      run(tick)
      recheck()
      alarm.setNoLaterThan(nextTick(engine.snapshot()))
    } catch (fault) {
      report(fault)
      alarm.setNoLaterThan(clock.now() + RETRY_MS)
    }
  }
  const alarm = new Alarm(clock, ring)

  function perform(effect: Effect): void {
    switch (effect.type) {
      case 'dispatch':
        lanes.requestDispatch(effect.sessionId)
        break
      case 'gated':
        gated.add(effect.sessionId)
        break
      case 'abort':
        transport.abortTurn(effect.sessionId, effect.turn)
        break
      case 'revoke':
        transport.revoke(effect.sessionId, effect.mailId)
        break
      case 'stop-background':
        transport.stopBackgroundWork(effect.sessionId, effect.workId)
        break
      case 'fault':
        report(effect.fault)
        break
      case 'tick-at':
        if (ticking) alarm.setNoLaterThan(effect.at)
        break
      case 'wait-over':
      case 'turn-ended':
      case 'unreachable':
        news.emit(effect.type, effect as never)
        break
      default:
        assertNever(effect)
    }
  }

  function recheck(): void {
    news.emit('recheck')
    if (signal.aborted || gated.size + brake.parked.size === 0) return
    rechecking ??= setImmediate(() => {
      rechecking = undefined
      brake.askAgain()
      for (const id of gated) lanes.requestDispatch(id)
      gated.clear()
    })
  }

  const engine: Engine = {
    ...needs,
    clock,
    run,
    snapshot: () => ({ ...world, now: clock.now() }),
    features,
    use: feature => void features.push(feature),
    recheck,
    lanes,
    liveTurns,
    isParked: sessionId => [...brake.parked].some(parked => parked.sessionId === sessionId),
    news,
    signal,
    start() {
      ledger.onEffectFault = report
      ledger.beforeCommit(writes => {
        const tx = current ?? newTransaction()
        if (!current) beat(tx)
        followUp(tx, writes)
        ledger.afterCommit(recheck)
      })
      stops.push(transport.on(recorder.take), transport.guardSteps(brake.beforeStep))
      const recovering = [...sessionsToRecover(ledger)]
      for (const id of recovering) recorder.catchUp(id)
      // Deadlines wait for the stored facts: a task that finished before the restart has not expired.
      void Promise.allSettled(recovering.map(id => lanes.caughtUp(id))).then(() => {
        ticking = !signal.aborted
        if (ticking) ring()
      })
    },
    async dispose() {
      news.emit('closing')
      ticking = false
      lifetime.abort(new HiveError('HIVE_OFF', 'Session Hive is shutting down. Try again once DSH is back.'))
      for (const stop of stops) stop()
      brake.askAgain()
      alarm.clear()
      clearImmediate(rechecking)
      await lanes.stopped()
      ledger.beforeCommit(undefined)
    },
  }
  const recorder = createRecorder(engine)
  const dispatch = createDispatcher(engine, recorder)
  const brake = createBrake(engine)
  return engine
}
