// Runs the rules: facts and time go in, and effects come out after each commit.

import { EventEmitter, setMaxListeners } from 'node:events'
import { assertNever } from '../../lib/contract/assert-never.ts'
import { HiveError } from '../../lib/contract/errors.ts'
import type { Fact } from './agent-messages.ts'
import { type Brake, createBrake } from './brake.ts'
import { claimOf } from './claims.ts'
import { Alarm, systemClock } from './clock.ts'
import { createDispatcher } from './dispatcher.ts'
import type { Engine, EngineNeeds, News } from './engine.ts'
import { isStorageFault, RETRY_MS } from './faults.ts'
import { followUp } from './follow-up.ts'
import { Lanes } from './lane.ts'
import type { LiveTurn } from './live-turn.ts'
import { createRecorder } from './recorder.ts'
import { heartbeat, heartbeatMsOf, nextTick, sessionsToRecover, tick } from './rules/recover.ts'
import { inheritedSteersNote } from './rules/steers.ts'
import { askVerifier } from './rules/verify.ts'
import { Scheduler } from './scheduler/index.ts'
import { itemKey, sessionKey, taskKey } from './scheduler/keys.ts'
import { Slots } from './scheduler/slots.ts'
import { admissionIdOf, type Resumers, readmit, waiterOf } from './scheduler/waiters.ts'
import type { Effect, Feature, Listeners, Run, Snapshot, Transaction } from './transaction.ts'
import type { Claim } from './verifier.ts'

export function createEngine({ clock = systemClock, ...needs }: EngineNeeds): Engine {
  const { agents, directory, ledger, config, report } = needs
  const lifetime = new AbortController()
  const { signal } = lifetime
  setMaxListeners(0, signal)
  const news = new EventEmitter<News>()
  const liveTurns = new Map<string, LiveTurn>()
  const lanes = new Lanes({
    async dispatch(id) {
      try {
        await dispatch(id)
      } finally {
        if (!signal.aborted && !lanes.wantsDispatch(id)) slots.endReservation(id)
      }
    },
    clock,
    signal,
    report: fault,
    // A ledger that cannot be written shows in the health report already.
    onStuck: cause => void (ledger.writeFault || fault(cause)),
  })
  const later = (job: () => void): void => lanes.add('scheduler', job)
  const scheduler = new Scheduler({ later })
  const slots: Slots = new Slots({
    scheduler,
    snapshot: () => engine.snapshot(),
    isParked: id => brake.isTurnParked(id),
  })
  const { maxRunning } = config
  if (maxRunning !== undefined) slots.addLimit(() => ({ key: 'all', size: maxRunning, blocker: { reason: 'slot' } }))
  const features: Feature[] = [{ on: coreWakes(), mailNote: inheritedSteersNote }]
  const stops: (() => void)[] = []
  let current: Transaction | undefined
  let lastHeartbeat = Number.NEGATIVE_INFINITY
  let ticking = false

  const world: Omit<Snapshot, 'now'> = {
    ledger,
    config,
    features,
    slots,
    retryTargetOf: relay => directory.retryTargetOf?.(relay.id) ?? relay.target,
    agents,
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
        // Effects run once this rule's commit is over, and a rule that they run is a transaction of its own.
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
      alarm.setNoLaterThan(nextTick(engine.snapshot()))
    } catch (cause) {
      if (!isStorageFault(cause)) fault(cause)
      alarm.setNoLaterThan(clock.now() + RETRY_MS)
    }
  }
  const alarm = new Alarm(clock, ring)

  function perform(effect: Effect): void {
    switch (effect.type) {
      case 'dispatch':
        lanes.requestDispatch(effect.sessionId)
        break
      case 'park':
        scheduler.park(waiterOf(resumers, effect.work, effect.wait))
        break
      case 'passed':
        slots.take(effect.work)
        // A subagent takes steps while its turn waits for a person, and no row changes when it stops.
        if (effect.work.stage === 'step') slots.review(effect.work.sessionId)
        break
      case 'wake':
        scheduler.wake(effect.key)
        break
      case 'abort':
        agents.abortTurn(effect.sessionId, effect.turn)
        break
      case 'revoke':
        agents.revoke(effect.sessionId, effect.mailId)
        break
      case 'stop-background':
        agents.stopBackgroundWork(effect.sessionId, effect.workId)
        break
      case 'fault':
        fault(effect.fault)
        break
      case 'log':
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

  function fault(cause: unknown): void {
    report(cause)
    news.emit('fault', cause)
  }

  /** The keys that follow from the core's own rows. */
  function coreWakes(): Listeners {
    return {
      'item.closed': (tx, { id }) => tx.emit({ type: 'wake', key: itemKey(id) }),
      'task.ended'(tx, { id }) {
        ledger.afterCommit(() => scheduler.unpark(admissionIdOf(id)))
        tx.emit({ type: 'wake', key: taskKey(id) })
      },
      'session.changed': (_tx, id) => ledger.afterCommit(() => sessionChanged(id)),
      // What a turn works for decides the gate's answer for its parked step, and which steers may join it.
      'turn.assigned'(tx, { sessionId }) {
        ledger.afterCommit(() => brake.wake(sessionId))
        if (ledger.mail.pendingSteers(sessionId).length > 0) tx.emit({ type: 'dispatch', sessionId })
      },
    }
  }

  function sessionChanged(id: string): void {
    slots.review(id)
    scheduler.wake(sessionKey(id))
  }

  function take(fact: Fact): void {
    recorder.take(fact)
    if (fact.type === 'status') scheduler.wake(sessionKey(fact.sessionId))
  }

  const engine: Engine = {
    ...needs,
    clock,
    run,
    snapshot: () => ({ ...world, now: clock.now() }),
    features,
    use: feature => void features.push(feature),
    wake: key => scheduler.wake(key),
    silenceChanged(sessionId) {
      ledger.afterCommit(() => slots.review(sessionId))
      news.emit('blockers-changed')
    },
    limitTurns: limitOf => slots.addLimit(limitOf),
    fault,
    lanes,
    liveTurns,
    isParked: sessionId => brake.parkedStepOf(sessionId) !== undefined,
    parkedStepOf: sessionId => brake.parkedStepOf(sessionId),
    news,
    signal,
    start() {
      ledger.onEffectFault = fault
      ledger.beforeCommit(writes => {
        const tx = current ?? newTransaction()
        if (!current) beat(tx)
        followUp(tx, writes)
        ledger.afterCommit(() => news.emit('blockers-changed'))
      })
      stops.push(agents.on(take), agents.guardSteps(brake.beforeStep))
      const recovering = [...sessionsToRecover(ledger)]
      for (const id of recovering) {
        slots.inherit(id)
        recorder.catchUp(id)
      }
      for (const { id } of ledger.relays.awaitingAdmission()) readmit(resumers, id)
      for (const { relayId } of ledger.verifications.underWay()) {
        const claim = claimOf(ledger, relayId) as Claim
        lanes.add(ledger.relays.need(relayId).target, () => run(tx => askVerifier(tx, claim)))
      }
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
      alarm.clear()
      await lanes.stopped()
      ledger.beforeCommit(undefined)
    },
  }
  const recorder = createRecorder(engine)
  const dispatch = createDispatcher(engine, recorder)
  const brake: Brake = createBrake(engine, recorder, slots)
  const resumers: Resumers = { run, later, report, dispatch: id => lanes.requestDispatch(id), wakeSteps: brake.wake }
  return engine
}
