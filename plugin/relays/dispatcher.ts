import { setTimeout as sleep, setImmediate as yieldToHost } from 'node:timers/promises'
import { HiveError, messageOf } from '../../lib/contract/errors.ts'
import type { Host } from '../host/host.ts'
import type { Ledger } from '../ledger/ledger.ts'
import type { Sessions } from '../sessions/types.ts'
import type { Lane } from './lane.ts'
import { giveUpOn, handOver, mailDueTo, recalledFrom } from './rules/delivery.ts'
import type { Run } from './rules/step.ts'

type Needs = {
  host: Host
  ledger: Ledger
  sessions: Sessions
  run: Run
  signal: AbortSignal
  /** Has the ledger read a session's log again. */
  catchUp(sessionId: string): void
}

const WAKE_PAUSES_MS = [250, 1000]

const isGone = (fault: unknown): boolean =>
  fault instanceof HiveError && (fault.code === 'TARGET_NOT_FOUND' || fault.code === 'TARGET_UNAVAILABLE')

/** Gives `dispatch`, which hands a session whatever is due to it. Calling it again does no harm. */
export function createDispatcher({
  host,
  ledger,
  sessions,
  run,
  signal,
  catchUp,
}: Needs): (id: string, lane: Lane) => Promise<void> {
  let queue: Promise<void> = Promise.resolve()
  /** Mail that a log held though the ledger had it as unread, as after a failed replay. Each gets one more replay. */
  const replayedFor = new Set<string>()

  /** One hand-over for each pass of the event loop, or a wide fan-out stalls the host. The first does not wait. */
  function myTurn(): Promise<void> {
    const mine = queue
    queue = queue.then(() => yieldToHost())
    return mine
  }

  /** Gives the cause where the session cannot be reached. */
  async function reach(id: string, pauses: number[] = WAKE_PAUSES_MS): Promise<string | null> {
    try {
      await sessions.resolve(id)
      if (host.status(id) === 'cold') await host.wake(id)
      return null
    } catch (fault) {
      const [pause, ...later] = pauses
      if (pause === undefined || isGone(fault)) return messageOf(fault)
      await sleep(pause, undefined, { signal })
      return reach(id, later)
    }
  }

  async function takeBackRecalled(id: string, lane: Lane): Promise<void> {
    for (const mail of recalledFrom(ledger, id)) {
      const surelyUnread = host.withdraw(id, mail.id) || (host.status(id) === 'idle' && !lane.isBehind)
      if (!surelyUnread) continue
      await host.flush(id)
      run(() => ledger.mail.remove(mail))
    }
  }

  return async (id, lane) => {
    if (!ledger.mail.hasUnread(id)) return
    if (mailDueTo(ledger, id, host.status(id) === 'running').length + recalledFrom(ledger, id).length === 0) return
    await myTurn()
    const cause = await reach(id)
    signal.throwIfAborted()
    if (cause !== null) return run(step => giveUpOn(step, id, cause))
    await takeBackRecalled(id, lane)
    if (lane.isBehind) return lane.requestDispatch()
    const due = run(step => handOver(step, id, host.status(id) === 'running', host.logPosition(id)))
    for (const { message, mode, since } of due) {
      if (host.deliver(id, message, mode, since) || replayedFor.has(message.id)) continue
      replayedFor.add(message.id)
      catchUp(id)
    }
  }
}
