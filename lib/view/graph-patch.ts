import { edgeId, edgeOf } from '../contract/edges.ts'
import type { Graph, GraphNode, GraphRelay, Relay } from '../contract/relays.ts'
import { isPoolTarget, USER } from '../contract/vocabulary.ts'

/** A task leaves its pool's edge once a session has taken it. A pool with nothing queued leaves the graph. */
function withoutTaken(graph: Graph, changed: readonly Relay[]): Graph {
  const taken = new Set(changed.filter(({ pool, to }) => pool && !isPoolTarget(to)).map(({ id }) => id))
  if (taken.size === 0) return graph
  const edges = graph.edges.flatMap(edge => {
    const left = isPoolTarget(edge.to) ? edge.relays.filter(({ id }) => !taken.has(id)) : edge.relays
    if (left.length === edge.relays.length) return edge
    return left.length > 0 ? edgeOf(edge.from, edge.to, left.toReversed()) : []
  })
  return { nodes: graph.nodes.filter(({ id }) => !isPoolTarget(id) || edges.some(({ to }) => to === id)), edges }
}

/** Takes changed relays into a graph. The edges that they leave alone stay the same objects. */
export function withRelays(graph: Graph, changed: readonly Relay[]): Graph {
  if (changed.length === 0) return graph
  const nodes = new Map(graph.nodes.map(node => [node.id, node]))
  const edges = new Map(graph.edges.map(edge => [edge.id, edge]))
  const meet = (id: string, title: string): void => {
    if (!nodes.has(id))
      nodes.set(id, { id, title, cwd: '', project: '', status: 'cold', archived: false } satisfies GraphNode)
  }
  for (const [id, relays] of Map.groupBy(changed, edgeId)) {
    const { from, fromTitle, to, toTitle } = relays[0] as Relay
    meet(from, from === USER ? USER : fromTitle)
    meet(to, toTitle)
    const all: GraphRelay[] = [...(edges.get(id)?.relays.toReversed() ?? []), ...relays]
    edges.set(id, edgeOf(from, to, [...new Map(all.map(relay => [relay.id, relay])).values()]))
  }
  return withoutTaken({ nodes: [...nodes.values()], edges: [...edges.values()] }, changed)
}
