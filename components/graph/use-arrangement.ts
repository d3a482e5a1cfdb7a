import { useState } from 'react'
import type { Graph } from '@/lib/contract/relays.ts'
import { type Picture, pictureOf } from '@/lib/view/graph-folds.ts'
import { type Layout, layOut } from '@/lib/view/graph-layout.ts'

/** `round` counts the times that all cards were placed afresh, and `revealed` are the sessions that the last unfolded. */
type Arrangement = Picture & {
  graph: Graph
  layout: Layout
  unfolded: ReadonlySet<string>
  round: number
  revealed: string[]
}

const BLANK = { layout: new Map(), unfolded: new Set<string>(), round: 0, revealed: [] }

/** A session that has a card of its own keeps it, however many others join its fan-out. */
function arrange(
  graph: Graph,
  { layout, unfolded, round, revealed }: Pick<Arrangement, keyof typeof BLANK>,
): Arrangement {
  const picture = pictureOf(graph, id => layout.has(id) || unfolded.has(id))
  return { ...picture, graph, layout: layOut(picture.cards, layout), unfolded, round, revealed }
}

/** The graph's cards and their places. Events never move a card; only unfolding and tidying do. */
export function useArrangement(graph: Graph): Arrangement & { unfold(sessionIds: string[]): void; tidy(): void } {
  const [current, setCurrent] = useState(() => arrange(graph, BLANK))
  if (current.graph !== graph) setCurrent(arrange(graph, current))
  const afresh = (unfolded: ReadonlySet<string>, revealed: string[]): void =>
    setCurrent(arrange(graph, { ...BLANK, unfolded, revealed, round: current.round + 1 }))
  return {
    ...current,
    unfold: sessionIds => afresh(new Set([...current.layout.keys(), ...sessionIds]), sessionIds),
    tidy: () => afresh(BLANK.unfolded, []),
  }
}
