// Turns the gate's answers into the scheduler's waiters, and says how each stage of work goes on once it is woken.

import { assertNever } from '../../../lib/contract/assert-never.ts'
import { isStorageFault, raiseFaultHold } from '../faults.ts'
import { admit } from '../rules/send.ts'
import type { EnforcedWait, Run, Wait } from '../transaction.ts'
import type { Work } from '../work.ts'
import type { ClaimResult, Waiter } from './index.ts'
import { itemKey } from './keys.ts'

export type Resumers = {
  run: Run
  /** Runs a job after the commit that is under way, and again if the disk was full. */
  later(job: () => void): void
  dispatch(sessionId: string): void
  wakeSteps(sessionId: string): void
  report(fault: unknown): void
}

export const admissionIdOf = (relayId: string): string => `admit ${relayId}`

export function readmit({ run, later }: Resumers, relayId: string): void {
  later(() =>
    run(tx => {
      const relay = tx.ledger.relays.get(relayId)
      if (relay) admit(tx, relay)
    }),
  )
}

function resumptionOf(resumers: Resumers, work: Work): Pick<Waiter, 'id' | 'resume'> {
  const { stage, sessionId, chainId, relayId } = work
  switch (stage) {
    case 'admit':
      return { id: admissionIdOf(work.relay.id), resume: () => readmit(resumers, work.relay.id) }
    case 'offer':
      return { id: `offer ${sessionId} ${chainId}`, resume: () => resumers.dispatch(sessionId) }
    case 'step':
      return { id: `step ${sessionId} ${chainId} ${relayId}`, resume: () => resumers.wakeSteps(sessionId) }
    default:
      return assertNever(stage)
  }
}

/** A claim that throws gets nothing. Its work waits for a person, and the next in line is asked. */
function claimOrHold({ run, report }: Resumers, work: Work, claim: NonNullable<Wait['claim']>): ClaimResult {
  try {
    return run(claim)
  } catch (fault) {
    if (isStorageFault(fault)) throw fault
    const holdId = run(tx => raiseFaultHold(tx, work, fault))
    report(fault)
    return { outcome: 'moved', key: itemKey(holdId) }
  }
}

export function waiterOf(resumers: Resumers, work: Work, wait: EnforcedWait): Waiter {
  const { wakeOn, claim, priority = 0, oneTask } = wait
  const { id, resume } = resumptionOf(resumers, work)
  const contends = claim && {
    chainId: work.chainId ?? '',
    priority,
    order: work.stage === 'admit' ? work.relay.seq : undefined,
    claim: () => claimOrHold(resumers, work, claim),
  }
  // Mail is parked by its chain, whose tasks may each wait for a key of their own.
  return { id: oneTask && work.stage === 'offer' ? `${id} ${wakeOn}` : id, resume, key: wakeOn, contends }
}
