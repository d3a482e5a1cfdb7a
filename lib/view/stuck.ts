// What the overview calls stuck: a wait that will not end by itself, and a failure that nobody has dealt with.

import type { InboxItem } from '../contract/inbox.ts'
import type { GraphRelay, Relay } from '../contract/relays.ts'
import type { Blocker } from './blockers.ts'

const FAILURE_SHOWN_MS = 24 * 60 * 60 * 1000

export type StuckWait = { sessionId: string; blocker: Blocker; silence?: InboxItem }

/** Only the topmost session of each wait: those further down are named in its path. */
export function stuckWaits(
  waitingIds: string[],
  blockerOf: (sessionId: string) => Blocker | undefined,
  openItems: readonly InboxItem[],
): StuckWait[] {
  const silences = new Map(
    openItems
      .filter(item => item.kind === 'attention' && item.detail.reason === 'silent')
      .map(item => [item.sessionId, item]),
  )
  const waits = waitingIds.flatMap((sessionId): StuckWait[] => {
    const blocker = blockerOf(sessionId)
    const end = blocker?.path.at(-1)
    if (!blocker || !end) return []
    if (blocker.reason === 'person' || blocker.reason === 'hold') return [{ sessionId, blocker }]
    const silence = silences.get(end.to)
    return silence ? [{ sessionId, blocker, silence }] : []
  })
  const covered = new Set(waits.flatMap(({ blocker }) => blocker.path.slice(1).map(relay => relay.id)))
  const since = ({ blocker }: StuckWait): number => blocker.path[0]?.createdAt ?? 0
  return waits.filter(({ blocker }) => !covered.has(blocker.path[0]?.id ?? '')).sort((a, b) => since(a) - since(b))
}

/** The failures of the last day, except those after which the sender asked the same session again by itself. */
export function standingFailures(failures: Relay[], known: GraphRelay[], now: number): Relay[] {
  const pairOf = ({ chainId, from, to }: GraphRelay): string => JSON.stringify([chainId, from, to])
  const asked = Map.groupBy(
    known.filter(relay => relay.expectReply),
    pairOf,
  )
  return failures.filter(failure => {
    const endedAt = failure.endedAt ?? now
    return (
      now - endedAt < FAILURE_SHOWN_MS &&
      !asked.get(pairOf(failure))?.some(relay => relay.id !== failure.id && relay.createdAt > endedAt)
    )
  })
}
