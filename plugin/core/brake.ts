// Asks the gate before each model step, and parks the step for as long as the gate says wait.

import { stepOf } from './blocker.ts'
import { pause } from './clock.ts'
import type { Engine } from './engine.ts'
import { isStorageFault, RETRY_MS } from './faults.ts'
import type { LiveTurn } from './live-turn.ts'
import { enforce } from './rules/gate.ts'
import { backgroundNamed, ownerOfSubagent, takePurposeOf } from './rules/work.ts'
import type { Snapshot, Transaction } from './transaction.ts'
import type { Step, StepVerdict } from './transport.ts'

type Parked = { sessionId: string; wake(): void }

export type Brake = {
  beforeStep(step: Step): Promise<StepVerdict>
  parked: ReadonlySet<Parked>
  askAgain(): void
}

function mayStep(tx: Transaction, { sessionId, workId, inputs }: Step, live: LiveTurn | undefined): boolean {
  if (workId) {
    const owner = ownerOfSubagent(tx, sessionId, workId)
    if (!owner?.chainId) return true
    const personTyped = 'personTyped' in owner && owner.personTyped
    return !enforce(tx, { stage: 'step', sessionId, chainId: owner.chainId, relayId: owner.relayId, personTyped })
  }
  // The step's inputs decide which chain the turn works for, and the transport reports them only after the step begins.
  if (live) for (const input of inputs) takePurposeOf(tx, live, input)
  const turn = tx.ledger.turns.get(sessionId)
  const beginsRound = inputs.some(({ kind }) => kind === 'goal')
  return !turn?.chainId || turn.stage === 'aborted' || !enforce(tx, { ...stepOf(turn), beginsRound })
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

export function createBrake({ ledger, lanes, liveTurns, run, snapshot, clock, signal, report }: Engine): Brake {
  const parked = new Set<Parked>()

  function untilAskedAgain(sessionId: string, giveUp: AbortSignal): Promise<void> {
    return new Promise(resolve => {
      const wake = (): void => {
        parked.delete(entry)
        giveUp.removeEventListener('abort', wake)
        resolve()
      }
      const entry = { sessionId, wake }
      parked.add(entry)
      giveUp.addEventListener('abort', wake)
    })
  }

  async function decide(step: Step): Promise<StepVerdict> {
    const { sessionId, workId } = step
    let giveUp: AbortSignal | undefined
    while (!signal.aborted && !step.signal.aborted) {
      try {
        await lanes.caughtUp(sessionId)
        if (run(tx => mayStep(tx, step, liveTurns.get(sessionId)))) return 'run'
        giveUp ??= AbortSignal.any(workId ? [step.signal] : [step.signal, step.personWaits()])
        if (!giveUp.aborted) await untilAskedAgain(sessionId, giveUp)
        else if (!step.signal.aborted) {
          run(() => ledger.turns.update(ledger.turns.need(sessionId), { stage: 'set-aside' }))
          return 'set-aside'
        }
      } catch (fault) {
        if (!isStorageFault(fault)) throw fault
        // What cannot be counted must not be spent, so work for a chain waits until the disk has room.
        if (!isForChain(snapshot(), step)) return 'run'
        await pause(clock, RETRY_MS, AbortSignal.any([signal, step.signal]))
      }
    }
    return 'run'
  }

  return {
    parked,
    askAgain() {
      for (const { wake } of [...parked]) wake()
    },
    async beforeStep(step) {
      // A person's words are always read. Mail that begins a turn has passed the gate a moment ago.
      if (step.inputs.some(({ kind }) => kind === 'person' || (kind === 'mail' && step.first))) return 'run'
      return decide(step).catch(fault => {
        if (!signal.aborted) report(fault)
        return 'run'
      })
    },
  }
}
