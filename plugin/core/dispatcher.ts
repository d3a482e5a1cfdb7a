// Offers each session the mail that is due to it.

import { setImmediate as yieldToHost } from 'node:timers/promises'
import { HiveError, messageOf } from '../../lib/contract/errors.ts'
import { pause } from './clock.ts'
import type { Engine } from './engine.ts'
import { isShutdown, isStorageFault, unlessStorage } from './faults.ts'
import type { Recorder } from './recorder.ts'
import { dueMail, giveUpOn, offerMail, type Readiness } from './rules/deliver.ts'

const WAKE_PAUSES_MS = [250, 1000]

const isGone = (fault: unknown): boolean =>
  fault instanceof HiveError && (fault.code === 'TARGET_NOT_FOUND' || fault.code === 'TARGET_UNAVAILABLE')

/** Gives the function that offers a session its due mail. It is safe to call at any time, and as often as one likes. */
export function createDispatcher(engine: Engine, recorder: Recorder): (id: string) => Promise<void> {
  const { agents, directory, ledger, lanes, liveTurns, run, clock, signal } = engine
  let queue: Promise<void> = Promise.resolve()
  /** Mail that was read though the ledger had it as unread. Each gets one more look at the stored facts. */
  const caughtUpFor = new Set<string>()

  /** Lets one offer through for each pass of the event loop, so that a wide fan-out does not stall the host. */
  function myTurn(): Promise<void> {
    const mine = queue
    queue = queue.then(() => yieldToHost())
    return mine
  }

  /** Gives the cause where the session cannot be reached. */
  async function reach(id: string, pauses: number[] = WAKE_PAUSES_MS): Promise<string | null> {
    try {
      await directory.resolve(id)
      if (agents.status(id) === 'cold') await agents.wake(id)
      return null
    } catch (fault) {
      if (isStorageFault(fault) || isShutdown(fault)) throw fault
      const [ms, ...later] = pauses
      if (ms === undefined || isGone(fault) || signal.aborted) return messageOf(fault)
      await pause(clock, ms, signal)
      return reach(id, later)
    }
  }

  async function takeBackRevoked(id: string): Promise<void> {
    for (const mail of ledger.mail.inState(id, 'revoked')) {
      const surelyUnread = agents.revoke(id, mail.id) || (agents.status(id) === 'idle' && !lanes.isBehind(id))
      if (!surelyUnread) continue
      await agents.flush(id)
      run(() => ledger.mail.remove(mail))
    }
  }

  function readinessOf(id: string): Readiness {
    if (agents.status(id) !== 'running') return 'idle'
    return liveTurns.get(id)?.goal ? 'in-goal' : 'running'
  }

  return async id => {
    if (agents.runsElsewhere(id) || !ledger.mail.needsDispatch(id) || recorder.isUnreadable(id)) return
    const revoked = ledger.mail.inState(id, 'revoked').length > 0
    const due = run(tx => dueMail(tx, id, readinessOf(id))).map(({ mail }) => mail)
    if (!revoked && due.length === 0) return
    for (const mail of due)
      for (const feature of engine.features) await feature.beforeMail?.(mail).catch(unlessStorage(engine.fault))
    await myTurn()
    const cause = await reach(id)
    signal.throwIfAborted()
    if (cause !== null) return run(tx => giveUpOn(tx, id, cause))
    if (revoked) await takeBackRevoked(id)
    if (lanes.isBehind(id)) return lanes.requestDispatch(id)
    const offers = run(tx => offerMail(tx, id, readinessOf(id), agents.cursor(id), due))
    for (const { letter, mode, since } of offers) {
      if (agents.offer(id, letter, mode, since) || caughtUpFor.has(letter.id)) continue
      caughtUpFor.add(letter.id)
      recorder.catchUp(id)
    }
  }
}
