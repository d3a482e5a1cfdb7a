// DSH calls a session running while the gate keeps its next model step waiting. This gives such a session its blocker.

import { byGate } from '../../core/blocker.ts'
import type { Engine } from '../../core/engine.ts'
import type { Wait, Work } from '../../core/rules/gate.ts'
import type { Sessions } from './types.ts'

type Needs = { engine: Engine; sessions: Pick<Sessions, 'onShow' | 'announce'> }

const causeOf = (wait: Wait): string =>
  'blocker' in wait ? wait.blocker.reason : 'hold' in wait ? wait.hold.key : wait.holdId

export function showParked({ engine, sessions }: Needs): void {
  const parked = new Map<string, { step: Work; cause: string }>()

  engine.use({
    onVerdict({ ledger }, step, wait) {
      const { stage, sessionId } = step
      if (stage !== 'step' || (!wait && !parked.has(sessionId))) return
      ledger.afterCommit(() => {
        // A parked step is asked about after every commit, which is no news while the answer stays.
        if (parked.get(sessionId)?.cause !== (wait && causeOf(wait))) sessions.announce(sessionId)
        if (wait) parked.set(sessionId, { step, cause: causeOf(wait) })
        else parked.delete(sessionId)
      })
    },

    onWrite({ ledger }, write) {
      if (parked.size === 0 || !ledger.turns.owns(write) || write.how !== 'removed') return
      ledger.afterCommit(() => parked.delete(write.row.sessionId))
    },
  })

  sessions.onShow(session => {
    const step = session.status === 'running' && !session.blocker && parked.get(session.id)?.step
    if (!step) return
    session.blocker = byGate(engine.snapshot(), step)
    session.paused = session.blocker?.reason === 'person'
  })
}
