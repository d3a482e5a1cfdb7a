// A restart continues: the ledger catches up with each log that it was in the middle of.

import type { BackgroundWork, TurnEvent } from '../../host/host.ts'
import type { Ledger } from '../../ledger/ledger.ts'
import { forgetEndedWork } from './background.ts'
import type { LiveTurn } from './causes.ts'
import { reviewRequestsTo } from './settling.ts'
import type { Step } from './step.ts'
import { endTurn } from './turn-endings.ts'
import { advance, recordEvent } from './turn-events.ts'

export function sessionsToRecover({ mail, turns, work, relays }: Ledger): Set<string> {
  return new Set([
    ...mail.sessionsWithUnread(),
    ...[...turns.all(), ...work.all()].map(row => row.sessionId),
    ...relays.open().map(relay => relay.target),
  ])
}

/** From where a session's log may hold what the ledger has not recorded. Null where it cannot. */
export function replayPositionOf({ mail, turns }: Ledger, sessionId: string): number | null {
  const positions = [turns.get(sessionId), ...mail.inState(sessionId, 'handed')].flatMap(row => row?.logPosition ?? [])
  return positions.length > 0 ? Math.min(...positions) : null
}

/** Gives the turn that still runs, which happens where the plugin was loaded again in a host that never stopped. */
export function recover(
  step: Step,
  sessionId: string,
  log: TurnEvent[],
  session: { running: boolean; work: BackgroundWork[] },
): LiveTurn | undefined {
  const { ledger } = step
  let live: LiveTurn | undefined
  for (const event of log) {
    live = advance(live, event)
    // Turns that were no business of the hive's were reported when they ended, or are the inbox's to find.
    if (event.type !== 'turn-ended' || ledger.turns.get(sessionId)) recordEvent(step, live, event, session.work)
  }
  if (!session.running) {
    if (ledger.turns.get(sessionId)) endTurn(step, sessionId, { kind: 'interrupted' }, '', session.work)
    forgetEndedWork(step, sessionId, session.work)
  }
  reviewRequestsTo(step, sessionId)
  return session.running ? live : undefined
}
