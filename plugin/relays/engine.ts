// The edge of the state machine: host events and time go in, effects come out.

import { EventEmitter } from 'node:events'
import { setImmediate as yieldToHost } from 'node:timers/promises'
import type { Config } from '../../lib/contract/config.ts'
import { HiveError, messageOf } from '../../lib/contract/errors.ts'
import type { Host, HostEvent, TurnEvent } from '../host/host.ts'
import type { Change } from '../ledger/connection.ts'
import type { Ledger } from '../ledger/ledger.ts'
import type { Sessions } from '../sessions/types.ts'
import { Alarm } from './alarm.ts'
import { createDispatcher } from './dispatcher.ts'
import { Lane } from './lane.ts'
import { apply } from './rules/apply.ts'
import { forgetEndedWork, spendInBackground } from './rules/background.ts'
import type { LiveTurn } from './rules/causes.ts'
import { giveUpOn, removedByPerson } from './rules/delivery.ts'
import { recover, replayPositionOf, sessionsToRecover } from './rules/recovery.ts'
import { reviewRequestsTo } from './rules/settling.ts'
import type { Effect, Run, World } from './rules/step.ts'
import { nextTick, tick } from './rules/time.ts'
import { advance, needsFlush, needsRecording, recordEvent } from './rules/turn-events.ts'

export type EngineNeeds = {
  host: Host
  ledger: Ledger
  sessions: Sessions
  config: Config
  report(fault: unknown): void
}

/** The effects that are news for others, and not work for the host. */
type News = { [Type in 'wait-over' | 'turn-ended' | 'unreachable']: [Extract<Effect, { type: Type }>] }

export type Engine = {
  run: Run
  news: EventEmitter<News>
  /** Aborts on unload. */
  signal: AbortSignal
  /** The session's running turn, once the ledger has heard all that it did so far. */
  turnOf(sessionId: string): Promise<LiveTurn>
  start(): void
  dispose(): Promise<void>
}

const TICK_RETRY_MS = 1000

export function createEngine({ host, ledger, sessions, config, report }: EngineNeeds): Engine {
  const lifetime = new AbortController()
  const { signal } = lifetime
  const news = new EventEmitter<News>()
  const lanes = new Map<string, Lane>()
  const liveTurns = new Map<string, LiveTurn>()
  const stops: (() => void)[] = []
  const world: World = {
    ledger,
    config,
    titleOf: id => sessions.titleOf(id),
    roleOf: id => sessions.roleOf(id),
    perform,
  }

  const run: Run = rule => {
    signal.throwIfAborted()
    return apply(world, Date.now(), rule)
  }
  const dispatch = createDispatcher({ host, ledger, sessions, run, signal, catchUp })
  const alarm = new Alarm(() => {
    try {
      run(tick)
      alarm.setNoLaterThan(nextTick(ledger))
    } catch (fault) {
      report(fault)
      alarm.setNoLaterThan(Date.now() + TICK_RETRY_MS)
    }
  })

  function laneOf(id: string): Lane {
    const lane: Lane = lanes.get(id) ?? new Lane(() => dispatch(id, lane), signal, report)
    lanes.set(id, lane)
    return lane
  }

  function perform(effect: Effect): void {
    try {
      if (effect.type === 'dispatch') laneOf(effect.sessionId).requestDispatch()
      else if (effect.type === 'abort') host.abortTurn(effect.sessionId, effect.turn)
      else if (effect.type === 'withdraw') host.withdraw(effect.sessionId, effect.messageId)
      else if (effect.type === 'stop-work') host.stopBackgroundWork(effect.sessionId, effect.workId)
      else if (effect.type === 'tick-at') alarm.setNoLaterThan(effect.at)
      else news.emit(effect.type, effect as never)
    } catch (fault) {
      report(fault)
    }
  }

  async function flush(id: string): Promise<void> {
    // DSH flushes by itself before it calls the model. Going first would make that wait for a second write.
    await yieldToHost()
    try {
      if (host.status(id) !== 'cold') await host.flush(id)
    } catch (cause) {
      const message = `The log of session ${id} cannot be written (${messageOf(cause)}). Free disk space in DSH's home.`
      throw new HiveError('LEDGER_UNWRITABLE', message, { cause })
    }
  }

  function onTurnEvent(event: TurnEvent): void {
    const id = event.sessionId
    // Read now: a job that ends a moment later belongs to the next turn.
    const work = event.type === 'turn-ended' ? host.backgroundWork(id) : []
    laneOf(id).add(async () => {
      const live = advance(liveTurns.get(id), event)
      if (needsFlush(ledger, event)) await flush(id)
      if (needsRecording(ledger, event)) run(step => recordEvent(step, live, event, work))
      if (event.type === 'turn-ended') liveTurns.delete(id)
      else liveTurns.set(id, live)
    })
  }

  function onHostEvent(event: HostEvent): void {
    if (!('sessionId' in event)) return
    const id = event.sessionId
    const later = (rule: Parameters<Run>[0]): void => laneOf(id).add(() => void run(rule))
    if ('turn' in event) onTurnEvent(event)
    else if (event.type === 'status' && event.status === 'cold') catchUp(id)
    else if (event.type === 'status') laneOf(id).requestDispatch()
    else if (event.type === 'mail-removed') later(step => removedByPerson(step, event.id))
    else if (event.type === 'background-spent') later(step => spendInBackground(step, id, event.workId, event.tokens))
    else if (event.type === 'session-deleted') later(step => giveUpOn(step, id, 'The session was deleted.'))
    else if (event.type === 'session-changed' && event.facts.archived) {
      later(step => giveUpOn(step, id, 'The session was archived.'))
    } else if (event.type === 'background-changed' && host.status(id) !== 'running') {
      // A running turn may be about to read the report. Its end takes stock.
      const work = host.backgroundWork(id)
      later(step => forgetEndedWork(step, id, work))
    }
  }

  /** Approvals, questions and pages make a request wait for a person. */
  function onLedgerChange(changes: readonly Change[]): void {
    for (const { table, id } of changes) {
      const item = table === 'inbox' ? ledger.inbox.get(id) : undefined
      if (item?.kind !== 'page' && item?.kind !== 'approval' && item?.kind !== 'question') continue
      laneOf(item.sessionId).add(() => run(step => reviewRequestsTo(step, item.sessionId)))
    }
  }

  function catchUp(id: string): void {
    laneOf(id).add(async () => {
      const since = replayPositionOf(ledger, id)
      // A log that cannot be read cannot be woken either, and dispatch then tells the senders why.
      const log = since === null ? [] : await host.replay(id, since).catch(report)
      const session = { running: host.status(id) === 'running', work: host.backgroundWork(id) }
      const live = run(step => recover(step, id, log ?? [], session))
      if (live) liveTurns.set(id, live)
      else liveTurns.delete(id)
    })
    laneOf(id).requestDispatch()
  }

  return {
    run,
    news,
    signal,
    async turnOf(sessionId) {
      await laneOf(sessionId).caughtUp()
      const live = liveTurns.get(sessionId)
      if (!live) throw new HiveError('HOST_ERROR', 'This call belongs to no running turn. Call the tool again.')
      return live
    },
    start() {
      stops.push(host.on(onHostEvent), ledger.onChange(onLedgerChange))
      const recovering = [...sessionsToRecover(ledger)]
      for (const id of recovering) catchUp(id)
      // Deadlines wait for the logs: a task that finished before the restart has not expired.
      void Promise.allSettled(recovering.map(id => laneOf(id).caughtUp())).then(() => {
        if (!signal.aborted) alarm.setNoLaterThan(nextTick(ledger))
      })
    },
    async dispose() {
      lifetime.abort(new HiveError('HIVE_OFF', 'Session Hive is shutting down. Try again once DSH is back.'))
      for (const stop of stops) stop()
      alarm.clear()
      await Promise.all([...lanes.values()].map(lane => lane.stopped()))
    },
  }
}
