import { edgeId, edgeOf } from '../contract/edges.ts'
import type { Graph, GraphNode, GraphRelay, Relay } from '../contract/relays.ts'
import { USER } from '../contract/vocabulary.ts'

/** Takes changed relays into a graph. The edges that they leave alone stay the same objects. */
export function withRelays(graph: Graph, changed: readonly Relay[]): Graph {
  if (changed.length === 0) return graph
  const nodes = new Map(graph.nodes.map(node => [node.id, node]))
  const edges = new Map(graph.edges.map(edge => [edge.id, edge]))
  const meet = (id: string, title: string): void => {
    if (!nodes.has(id)) nodes.set(id, { id, title, cwd: '', status: 'cold', archived: false } satisfies GraphNode)
  }
  for (const [id, relays] of Map.groupBy(changed, edgeId)) {
    const { from, fromTitle, to, toTitle } = relays[0] as Relay
    meet(from, from === USER ? USER : fromTitle)
    meet(to, toTitle)
    const all: GraphRelay[] = [...(edges.get(id)?.relays.toReversed() ?? []), ...relays]
    edges.set(id, edgeOf(from, to, [...new Map(all.map(relay => [relay.id, relay])).values()]))
  }
  return { nodes: [...nodes.values()], edges: [...edges.values()] }
}
