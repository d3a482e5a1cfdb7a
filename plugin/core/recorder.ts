// Takes each participant's facts into the ledger, in order: live ones as they come, and stored ones after a restart.

import { setImmediate as yieldToHost } from 'node:timers/promises'
import { assertNever } from '../../lib/contract/assert-never.ts'
import { HiveError, messageOf } from '../../lib/contract/errors.ts'
import { USER } from '../../lib/contract/vocabulary.ts'
import type { RelayRow } from '../ledger/relays.ts'
import type { Fact, TurnFact } from './agent-messages.ts'
import { pause } from './clock.ts'
import type { Engine } from './engine.ts'
import { isStorageFault, unlessStorage } from './faults.ts'
import { advance } from './live-turn.ts'
import { giveUpOn } from './rules/deliver.ts'
import { needsFlush, needsRecording, recordFact } from './rules/facts.ts'
import { cancel } from './rules/outcome.ts'
import { recordedUpTo, recover } from './rules/recover.ts'
import { ownerOfSubagent, spend, syncBackground } from './rules/work.ts'
import { isOpenRequest, relayAt } from './states.ts'
import type { Transaction } from './transaction.ts'

export type Recorder = {
  take(fact: Fact): void
  /** Reads a session's stored facts again, and records those that the ledger lacks. */
  catchUp(sessionId: string): void
  /** Whether its stored facts could not be read. Until they can, nobody knows what it has done, so it gets no mail. */
  isUnreadable(sessionId: string): boolean
  /** Throws the error that kept one of the session's facts from being recorded, until it has been. */
  checkUpToDate(sessionId: string): void
}

const FIRST_REREAD_MS = 1000
const LAST_REREAD_MS = 60_000

/** Lets the features finish what belongs to an outcome, such as committing the worker's changes. */
export async function beforeOutcome({ features, fault }: Engine, request: RelayRow | undefined): Promise<void> {
  if (!isOpenRequest(request)) return
  for (const feature of features) await feature.beforeOutcome?.(request).catch(unlessStorage(fault))
}

export function createRecorder(engine: Engine): Recorder {
  const { agents, ledger, lanes, liveTurns, run, clock, signal, report } = engine
  /** With the pause before the next try. */
  const unreadable = new Map<string, number>()
  /** The error that kept a fact from being recorded. The session's later facts wait in its log, to keep their order. */
  const unrecorded = new Map<string, unknown>()

  /** Schedules another reading of a session's stored facts. Returns true the first time, when a person should be told. */
  function rereadLater(id: string): boolean {
    const earlier = unreadable.get(id)
    const ms = earlier ? Math.min(earlier * 2, LAST_REREAD_MS) : FIRST_REREAD_MS
    unreadable.set(id, ms)
    void pause(clock, ms, signal).then(() => unreadable.get(id) === ms && !signal.aborted && catchUp(id))
    return !earlier
  }

  /** A job that records facts. If it throws, they are not dropped, since one of them may be a finished reply. */
  function record(id: string, job: () => Promise<void>): void {
    lanes.add(id, () =>
      job().catch(fault => {
        if (isStorageFault(fault) || signal.aborted) throw fault
        unrecorded.set(id, fault)
        if (rereadLater(id)) engine.fault(fault)
      }),
    )
  }

  async function flush(id: string): Promise<void> {
    // DSH flushes by itself before it calls the model. Going first would make that wait for a second write.
    await yieldToHost()
    try {
      if (agents.status(id) !== 'cold') await agents.flush(id)
    } catch (cause) {
      const message = `The log of session ${id} cannot be written (${messageOf(cause)}). Free disk space in DSH's home.`
      throw new HiveError('LEDGER_UNWRITABLE', message, { cause })
    }
    // DSH's model request waited for the same write, and goes out before we record anything.
    await yieldToHost()
  }

  function takeTurnFact(fact: TurnFact): void {
    const id = fact.sessionId
    // Read now: a job that ends a moment later belongs to the next turn.
    const background = fact.type === 'turn-ended' ? agents.backgroundWork(id) : []
    record(id, async () => {
      if (unrecorded.has(id)) return
      const live = advance(liveTurns.get(id), fact)
      if (needsFlush(ledger, fact)) await flush(id)
      if (fact.type === 'turn-ended') await beforeOutcome(engine, relayAt(ledger, ledger.turns.get(id)?.relayId))
      if (needsRecording(ledger, fact)) run(tx => recordFact(tx, live, fact, background))
      if (fact.type === 'turn-ended') liveTurns.delete(id)
      else liveTurns.set(id, live)
      if (fact.type === 'read' && fact.input.kind === 'goal') lanes.requestDispatch(id)
    })
  }

  function take(fact: Fact): void {
    const id = fact.sessionId
    if (agents.runsElsewhere(id)) return
    const later = (rule: (tx: Transaction) => void): void => lanes.add(id, () => run(rule))
    if ('turn' in fact) {
      takeTurnFact(fact)
      return
    }
    switch (fact.type) {
      case 'status':
        if (fact.status === 'cold' || unreadable.has(id)) catchUp(id)
        else lanes.requestDispatch(id)
        break
      case 'mail-removed':
        later(tx => {
          const relay = ledger.relays.get(fact.id)
          if (relay?.status.state === 'queued')
            cancel(tx, relay, USER, "A person removed it from the session's queue in DSH.")
        })
        break
      case 'background-spent':
        later(tx => {
          const owner = ownerOfSubagent(tx, id, fact.workId)
          if (owner) spend(tx, owner, fact.use)
        })
        break
      case 'host-spent':
        later(tx => {
          const turn = ledger.turns.get(id)
          if (turn) spend(tx, turn, fact.use)
        })
        break
      case 'transcript-changed':
        break
      case 'background-changed': {
        // A running turn may be about to read the report. Its end takes stock.
        const listed = agents.status(id) === 'running' ? null : agents.backgroundWork(id)
        if (listed) later(tx => syncBackground(tx, id, listed))
        break
      }
      case 'session-deleted':
        unreadable.delete(id)
        unrecorded.delete(id)
        later(tx => giveUpOn(tx, id, 'The session was deleted.'))
        break
      case 'session-changed':
        if (fact.facts.archived) later(tx => giveUpOn(tx, id, 'The session was archived.'))
        break
      default:
        assertNever(fact)
    }
  }

  /** Null where they cannot be read. A person is then told once, and they are read again later. */
  async function storedFacts(id: string): Promise<TurnFact[] | null> {
    const since = recordedUpTo(ledger, id)
    const hasWork =
      since !== null ||
      ledger.mail.hasUnread(id) ||
      ledger.relays.openTo(id).length > 0 ||
      ledger.relays.sendersAwaiting().includes(id)
    try {
      const facts = hasWork ? await agents.factsSince(id, since ?? -1) : []
      return facts ?? []
    } catch (fault) {
      if (rereadLater(id)) {
        report(fault)
        const cause = `Its log cannot be read (${messageOf(fault)}). Its tasks wait, and the log is tried again.`
        engine.news.emit('unreachable', { type: 'unreachable', sessionId: id, cause, keptMailId: null })
      }
      return null
    }
  }

  function catchUp(id: string): void {
    record(id, async () => {
      const facts = await storedFacts(id)
      if (!facts) return
      const session = { running: agents.status(id) === 'running', background: agents.backgroundWork(id) }
      if (facts.some(fact => fact.type === 'turn-ended')) {
        const offered = ledger.mail.inState(id, 'offered')[0]
        await beforeOutcome(engine, relayAt(ledger, (ledger.turns.get(id) ?? offered)?.relayId))
      }
      const live = run(tx => recover(tx, id, facts, session))
      unreadable.delete(id)
      unrecorded.delete(id)
      if (live) liveTurns.set(id, live)
      else liveTurns.delete(id)
    })
    lanes.requestDispatch(id)
  }

  return {
    take,
    catchUp,
    isUnreadable: id => unreadable.has(id),
    checkUpToDate(id) {
      if (unrecorded.has(id)) throw unrecorded.get(id)
    },
  }
}
