// Asks the gate before each model step, and parks the step for as long as the gate says wait.

import type { Step, StepVerdict } from './agent-messages.ts'
import { stepOf } from './blocker.ts'
import { pause } from './clock.ts'
import type { Engine } from './engine.ts'
import { isStorageFault, RETRY_MS } from './faults.ts'
import type { LiveTurn } from './live-turn.ts'
import type { Recorder } from './recorder.ts'
import { enforce } from './rules/gate.ts'
import { backgroundNamed, hasTakenLastStep, ownerOfSubagent, takePurposeOf } from './rules/work.ts'
import type { Slots } from './scheduler/slots.ts'
import type { Snapshot, Transaction } from './transaction.ts'
import type { Work } from './work.ts'

type Parked = { work: Work; isSubagent: boolean; wake(): void }

export type Brake = {
  beforeStep(step: Step): Promise<StepVerdict>
  parkedStepOf(sessionId: string): Work | undefined
  /** Whether the session's own turn is parked, and not merely a subagent of it. */
  isTurnParked(sessionId: string): boolean
  /** Wakes the session's parked steps, so that they ask the gate again. */
  wake(sessionId: string): void
}

/** The pause before a step asks again after an error that was not the disk's. */
const FAULT_PAUSE_MS = 10_000

/** What the gate must be asked about a step. Undefined where it works for no chain, and so may always run. */
function workOf(tx: Transaction, { sessionId, workId, inputs }: Step, live: LiveTurn | undefined): Work | undefined {
  if (workId) {
    const owner = ownerOfSubagent(tx, sessionId, workId)
    return owner?.chainId ? stepOf({ personTyped: false, ...owner }) : undefined
  }
  // The step's inputs decide which chain the turn works for, and its agent reports them only after the step begins.
  if (live) for (const input of inputs) takePurposeOf(tx, live, input)
  const turn = tx.ledger.turns.get(sessionId)
  const beginsRound = inputs.some(({ kind }) => kind === 'goal')
  return turn?.chainId && turn.stage !== 'aborted' ? { ...stepOf(turn), beginsRound } : undefined
}

/** Whether a step works for a chain, as far as that can be told without writing anything. */
function isForChain(snapshot: Snapshot, { sessionId, workId, inputs }: Step): boolean {
  const { goals, mail, turns } = snapshot.ledger
  if (workId && ownerOfSubagent(snapshot, sessionId, workId)?.chainId) return true
  if (turns.get(sessionId)?.chainId ?? mail.inState(sessionId, 'offered')[0]?.chainId) return true
  return inputs.some(input => {
    if (input.kind === 'goal') return goals.get(sessionId)?.goalId === input.goal.id
    return input.kind === 'background' && backgroundNamed(snapshot, sessionId, input.workId) !== undefined
  })
}

export function createBrake(engine: Engine, recorder: Recorder, slots: Slots): Brake {
  const { ledger, lanes, liveTurns, run, snapshot, clock, signal, news } = engine
  const parked = new Map<string, Set<Parked>>()
  const parkedOf = (sessionId: string): Parked[] => [...(parked.get(sessionId) ?? [])]

  function untilWoken({ sessionId, workId }: Step, work: Work, giveUp: AbortSignal): Promise<void> {
    return new Promise(resolve => {
      const steps = parked.get(sessionId) ?? new Set<Parked>()
      const wake = (): void => {
        if (steps.delete(entry) && steps.size === 0) parked.delete(sessionId)
        giveUp.removeEventListener('abort', wake)
        resolve()
        news.emit('step-changed', sessionId)
      }
      const entry = { work, isSubagent: workId !== null, wake }
      parked.set(sessionId, steps.add(entry))
      giveUp.addEventListener('abort', wake)
      slots.review(sessionId)
      news.emit('step-changed', sessionId)
    })
  }

  /** Asks the gate about a step. Returns its work if the step must wait, or `over` if it may never run. */
  function refusedWorkOf(step: Step): Work | 'over' | undefined {
    recorder.checkUpToDate(step.sessionId)
    if (!step.workId) slots.confirmInherited(step.sessionId)
    return run(tx => {
      const work = workOf(tx, step, liveTurns.get(step.sessionId))
      if (work && hasTakenLastStep(ledger, work)) {
        if (!step.workId) ledger.turns.update(ledger.turns.need(step.sessionId), { stage: 'set-aside' })
        return 'over'
      }
      return work && enforce(tx, work) ? work : undefined
    })
  }

  /** After an error, a step waits if it works for a chain, or if even that cannot be told. */
  function mustWait(step: Step): boolean {
    try {
      return isForChain(snapshot(), step)
    } catch {
      // The caller reports the error that led here, which says more.
      return true
    }
  }

  async function decide(step: Step): Promise<StepVerdict> {
    const { sessionId, workId } = step
    let giveUp: AbortSignal | undefined
    let reported = false
    while (!step.signal.aborted) {
      if (signal.aborted) return 'unloaded'
      try {
        await lanes.caughtUp(sessionId)
        // Nothing may be awaited between the gate's answer and `untilWoken`, or a wake in between would be lost.
        const refused = refusedWorkOf(step)
        if (!refused) break
        if (refused === 'over') return 'set-aside'
        step.onParked?.()
        giveUp ??= AbortSignal.any([signal, step.signal, ...(workId ? [] : [step.personWaits()])])
        if (!giveUp.aborted) await untilWoken(step, refused, giveUp)
        else if (!step.signal.aborted && !signal.aborted) {
          run(() => ledger.turns.update(ledger.turns.need(sessionId), { stage: 'set-aside' }))
          return 'set-aside'
        }
      } catch (fault) {
        if (signal.aborted) continue
        const isStorage = isStorageFault(fault)
        if (!isStorage && !reported) engine.fault(fault)
        reported ||= !isStorage
        // What cannot be counted must not be spent, so work for a chain waits until the ledger can follow it again.
        if (!mustWait(step)) break
        await pause(clock, isStorage ? RETRY_MS : FAULT_PAUSE_MS, AbortSignal.any([signal, step.signal]))
      }
    }
    return 'run'
  }

  return {
    parkedStepOf: sessionId => parkedOf(sessionId)[0]?.work,
    isTurnParked: sessionId => parkedOf(sessionId).some(({ isSubagent }) => !isSubagent),
    wake(sessionId) {
      for (const { wake } of parkedOf(sessionId)) wake()
    },
    async beforeStep(step) {
      // A person's words are always read. Mail that begins a turn has passed the gate a moment ago.
      const isFree = step.inputs.some(({ kind }) => kind === 'person' || (kind === 'mail' && step.first))
      return isFree ? 'run' : decide(step)
    },
  }
}
