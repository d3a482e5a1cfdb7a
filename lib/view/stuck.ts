// The waits that the overview calls stuck: those whose blocker, as the host gives it, will not go by itself.

import type { Session } from '../contract/sessions.ts'
import type { Wait, Waits } from './blockers.ts'
import { shownStatus } from './status.ts'

const LASTING = new Set(['person', 'silent', 'offline'])

/**
 * Each session that is stuck itself, then the topmost session of each wait that does not end by itself.
 * Those further down are named in its path.
 */
export function stuckWaits(sessions: Session[], waits: Waits): Wait[] {
  const hung = sessions.flatMap(session => (session.stuck && waits.of(session.id)) || [])
  const waiting = sessions
    .filter(session => session.awaiting > 0 && !session.stuck && shownStatus(session) !== 'running')
    .flatMap(session => waits.below(session.id) ?? [])
    .filter(({ blocker }) => blocker && LASTING.has(blocker.reason))
  const covered = new Set(waiting.flatMap(({ path }) => path.slice(1)))
  const topmost = waiting.filter(({ path: [first] }) => first && !covered.has(first))
  return [...hung, ...topmost.sort((a, b) => (a.path[0]?.createdAt ?? 0) - (b.path[0]?.createdAt ?? 0))]
}
