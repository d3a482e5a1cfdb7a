import { costliestFirst, type Spent, sumOf } from '../contract/costs.ts'
import { isUnmendedFailure } from '../contract/edges.ts'
import type { Phase, Relay } from '../contract/relays.ts'
import { isOpenState } from '../contract/vocabulary.ts'

export const WATERFALL_FILTERS = {
  all: () => true,
  open: relay => isOpenState(relay.state),
  failed: isUnmendedFailure,
} satisfies Record<string, (relay: Relay) => boolean>
export type WaterfallFilter = keyof typeof WATERFALL_FILTERS

/** `usage` is its own or, where it is folded, that of its whole branch. */
export type WaterfallRow = { relay: Relay; depth: number; descendants: number; usage: Spent }

/** The delegation tree, depth first. A filter keeps the relays above its matches, so that each keeps its place. */
export function waterfallRows(
  oldestFirst: readonly Relay[],
  filter: WaterfallFilter,
  folded: ReadonlySet<string>,
): WaterfallRow[] {
  const known = new Set(oldestFirst.map(relay => relay.id))
  const children = Map.groupBy(oldestFirst, ({ parentId }) => (parentId && known.has(parentId) ? parentId : null))
  const rows: WaterfallRow[] = []

  const branchUsage = (relay: Relay): Spent => sumOf([relay.usage, ...(children.get(relay.id) ?? []).map(branchUsage)])

  /** Gives how many relays of this branch pass the filter or lead to one that does. */
  function addBranch(relay: Relay, depth: number): number {
    const usage = folded.has(relay.id) ? branchUsage(relay) : relay.usage
    const row = { relay, depth, descendants: 0, usage }
    const length = rows.push(row)
    for (const child of children.get(relay.id) ?? []) row.descendants += addBranch(child, depth + 1)
    const kept = row.descendants > 0 || WATERFALL_FILTERS[filter](relay)
    if (!kept || folded.has(relay.id)) rows.length = kept ? length : length - 1
    return kept ? row.descendants + 1 : 0
  }
  for (const root of children.get(null) ?? []) addBranch(root, 0)
  return rows
}

/** The relays that pass the filter, without their tree. */
export const costliestRows = (relays: readonly Relay[], filter: WaterfallFilter): WaterfallRow[] =>
  relays
    .filter(WATERFALL_FILTERS[filter])
    .map(relay => ({ relay, depth: 0, descendants: 0, usage: relay.usage }))
    .sort(costliestFirst)

/** From `start`, `steps` ticks that lie `stepMs` apart. */
export type Axis = { start: number; stepMs: number; steps: number }

const [SECOND, MINUTE, HOUR, DAY] = [1000, 60_000, 3_600_000, 86_400_000]
const MAX_STEPS = 5
const ROUND_STEPS = [
  ...[10, 20, 50, 100, 200],
  ...[1, 2, 5, 10, 15, 30].map(count => count * SECOND),
  ...[1, 2, 5, 10, 15, 30].map(count => count * MINUTE),
  ...[1, 2, 3, 6, 12].map(count => count * HOUR),
]

/** It ends on a round tick, so the bars of a running chain are rescaled now and then, not every second. */
export function axisOf(relays: readonly Relay[], now: number): Axis {
  const start = relays.reduce((first, relay) => Math.min(first, relay.createdAt), relays[0]?.createdAt ?? now)
  const spanMs = relays.reduce((longest, relay) => Math.max(longest, (relay.endedAt ?? now) - start), 1)
  const stepMs = ROUND_STEPS.find(step => step * MAX_STEPS >= spanMs) ?? Math.ceil(spanMs / MAX_STEPS / DAY) * DAY
  return { start, stepMs, steps: Math.ceil(spanMs / stepMs) }
}

/** `left` and `width` are shares of the axis, from 0 to 1. */
type Segment = { step: number; phase: Phase; ms: number; left: number; width: number }

export function segmentsOf({ timeline, endedAt }: Relay, axis: Axis, now: number): Segment[] {
  const spanMs = axis.stepMs * axis.steps
  return timeline.map(({ phase, since }, step) => {
    const ms = Math.max(0, (timeline[step + 1]?.since ?? endedAt ?? now) - since)
    return { step, phase, ms, left: (since - axis.start) / spanMs, width: ms / spanMs }
  })
}
