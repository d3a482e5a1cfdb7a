import type { Graph, GraphRelay } from '../contract/relays.ts'
import type { Wait } from './blockers.ts'

/** A session, or the relays from one session to one or (for a fold) several others. */
export type Selection = { session: string } | { from: string[]; to: string[] }

export function selectedRelays(graph: Graph, selection: Selection): GraphRelay[] {
  const edges = graph.edges.filter(({ from, to }) =>
    'session' in selection
      ? from === selection.session || to === selection.session
      : selection.from.includes(from) && selection.to.includes(to),
  )
  return edges.flatMap(edge => edge.relays)
}

/** What the canvas lights: for a waiting session the path to what blocks it, and otherwise all that is selected. */
export function litBy(
  graph: Graph,
  selection: Selection,
  wait: Wait | undefined,
): { relays: GraphRelay[]; sessions: Set<string> } {
  if (wait?.path.length) return { relays: wait.path, sessions: new Set(wait.sessions.map(({ id }) => id)) }
  const ends = 'session' in selection ? [selection.session] : [...selection.from, ...selection.to]
  return { relays: selectedRelays(graph, selection), sessions: new Set(ends) }
}
