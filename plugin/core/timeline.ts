// A relay's timeline draws its bar in the waterfall. It is rewritten with each change of state, so its length is bounded.

import type { Relay } from '../../lib/contract/relays.ts'
import { LIMITS } from '../../lib/contract/vocabulary.ts'

type Timeline = Relay['timeline']

/** Recovery after a restart reads the latest phases, so these stay exact. */
const LATEST_KEPT = 10

/**
 * Past the limit, the shortest phases become part of the ones before them. The relay's `usage` keeps the exact times.
 * The first `working` phase stays, as it is the record that the target read the relay.
 */
export function withPhase(earlier: Timeline, next: Timeline[number]): Timeline {
  const timeline = [...earlier, next]
  if (timeline.length <= LIMITS.timelinePhases) return timeline
  const firstWork = timeline.find(({ phase }) => phase === 'working')
  const shortest = timeline
    .map((entry, index) => ({ entry, ms: (timeline[index + 1] ?? entry).since - entry.since }))
    .slice(1, -LATEST_KEPT)
    .filter(({ entry }) => entry !== firstWork)
    .sort((a, b) => a.ms - b.ms)
    .slice(0, timeline.length - LIMITS.timelinePhases)
  const dropped = new Set(shortest.map(({ entry }) => entry))
  return timeline
    .filter(entry => !dropped.has(entry))
    .filter(({ phase }, index, kept) => index >= kept.length - LATEST_KEPT || phase !== kept[index - 1]?.phase)
}
