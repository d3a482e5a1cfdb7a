// DSH calls a session running while the gate keeps its next model step waiting. This gives such a session its blocker.

import type { Engine } from '../../core/engine.ts'
import { byGate } from '../../core/public.ts'
import type { Sessions } from './types.ts'

type Needs = { engine: Engine; sessions: Pick<Sessions, 'onShow' | 'announce'> }

export function showParked({ engine, sessions }: Needs): void {
  engine.news.on('step-changed', sessionId => sessions.announce(sessionId))
  sessions.onShow(session => {
    const step = session.status === 'running' && !session.blocker && engine.parkedStepOf(session.id)
    if (!step) return
    session.blocker = byGate(engine.snapshot(), step)
    session.paused = session.blocker?.reason === 'person'
  })
}
