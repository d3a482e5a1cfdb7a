// What the overview calls stuck: a wait that will not end by itself, and a failure that nobody has dealt with.

import type { GraphRelay, Relay } from '../contract/relays.ts'
import type { Session } from '../contract/sessions.ts'
import type { Wait, Waits } from './blockers.ts'

const FAILURE_SHOWN_MS = 24 * 60 * 60 * 1000

const LASTING = new Set(['person', 'silent', 'offline'])

/**
 * Each session that is stuck itself, then the topmost session of each wait that does not end by itself.
 * Those further down are named in its path.
 */
export function stuckWaits(sessions: Session[], waits: Waits): Wait[] {
  const hung = sessions.flatMap(session => (session.stuck && waits.of(session.id)) || [])
  const waiting = sessions
    .flatMap(session => (session.awaiting > 0 && !session.stuck && waits.below(session.id)) || [])
    .filter(({ blocker }) => blocker && LASTING.has(blocker.reason))
  const covered = new Set(waiting.flatMap(({ path }) => path.slice(1)))
  const topmost = waiting.filter(({ path: [first] }) => first && !covered.has(first))
  return [...hung, ...topmost.sort((a, b) => (a.path[0]?.createdAt ?? 0) - (b.path[0]?.createdAt ?? 0))]
}

/** The failures of the last day, except those after which the sender asked the same session again by itself. */
export function standingFailures(failures: Relay[], known: GraphRelay[], now: number): Relay[] {
  const asked = Map.groupBy(
    known.filter(relay => relay.kind !== 'notice'),
    relay => relay.to,
  )
  return failures.filter(failure => {
    const endedAt = failure.endedAt ?? now
    const asksAgain = ({ id, chainId, from, createdAt }: GraphRelay): boolean =>
      createdAt > endedAt && id !== failure.id && chainId === failure.chainId && from === failure.from
    return now - endedAt < FAILURE_SHOWN_MS && !asked.get(failure.to)?.some(asksAgain)
  })
}
