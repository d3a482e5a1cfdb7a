import { edgeId, edgeOf } from '../contract/edges.ts'
import type { Graph, GraphEdge, GraphNode } from '../contract/relays.ts'

/** What the canvas draws as one box: a session, or the sessions of a folded fan-out. */
export type Card = { id: string; parentId: string | null; folded: boolean; sessions: GraphNode[] }

/** Its arrows join cards: all the edges between a fold and another card are one. */
export type Picture = { cards: Card[]; arrows: GraphEdge[]; cardIdOf(sessionId: string): string }

const FOLD = 'fold:'

/** In a crowded graph, fan-outs fold sooner. */
const widestUnfolded = (sessions: number): number => (sessions > 40 ? 3 : sessions > 24 ? 5 : 12)

/** The sessions of one workspace and its worktrees, and those that they exchange relays with. */
export function inWorkspace(graph: Graph, project: string): Graph {
  const local = new Set(graph.nodes.filter(node => node.project === project).map(node => node.id))
  const edges = graph.edges.filter(edge => local.has(edge.from) || local.has(edge.to))
  const linked = new Set(edges.flatMap(edge => [edge.from, edge.to]))
  return { nodes: graph.nodes.filter(node => linked.has(node.id)), edges }
}

/** Each session hangs under the first that sent to it, unless that would close a loop. */
function parentsOf(edges: readonly GraphEdge[]): Map<string, string> {
  const parents = new Map<string, string>()
  const descends = (id: string | undefined, from: string): boolean =>
    id !== undefined && (id === from || descends(parents.get(id), from))
  for (const { from, to } of edges) if (!parents.has(to) && !descends(from, to)) parents.set(to, from)
  return parents
}

/** By the first of its edges, so that it is forgotten with the graph. */
const merged = new WeakMap<GraphEdge, { edges: GraphEdge[]; arrow: GraphEdge }>()

/** One arrow for several edges. It stays the same object while they do, and so is neither sorted nor drawn again. */
function arrowOf(from: string, to: string, edges: GraphEdge[]): GraphEdge {
  const first = edges[0] as GraphEdge
  const before = merged.get(first)
  const hasSameEdges = before?.edges.length === edges.length && edges.every((edge, at) => edge === before.edges[at])
  if (hasSameEdges && before.arrow.id === edgeId({ from, to })) return before.arrow
  const arrow = edgeOf(
    from,
    to,
    edges.flatMap(edge => edge.relays),
  )
  merged.set(first, { edges, arrow })
  return arrow
}

/** Folds the ends of each wide fan-out into one card, except the sessions that `staysOut` names. */
export function pictureOf(graph: Graph, staysOut: (sessionId: string) => boolean): Picture {
  const parents = parentsOf(graph.edges)
  const branches = new Set(parents.values())
  const leaves = graph.nodes.filter(node => !branches.has(node.id))
  const foldIds = new Map<string, string>()
  for (const [parentId, siblings] of Map.groupBy(leaves, leaf => parents.get(leaf.id))) {
    const foldable = siblings.filter(leaf => !staysOut(leaf.id))
    if (parentId === undefined || siblings.length <= widestUnfolded(graph.nodes.length)) continue
    for (const leaf of foldable) foldIds.set(leaf.id, FOLD + parentId)
  }
  const cardIdOf = (sessionId: string): string => foldIds.get(sessionId) ?? sessionId

  const cards = [...Map.groupBy(graph.nodes, node => cardIdOf(node.id))].map(([id, sessions]): Card => {
    const first = (sessions[0] as GraphNode).id
    return { id, parentId: parents.get(first) ?? null, folded: foldIds.has(first), sessions }
  })
  const endsOf = (edge: GraphEdge): { from: string; to: string } => ({
    from: cardIdOf(edge.from),
    to: cardIdOf(edge.to),
  })
  const arrows = [...Map.groupBy(graph.edges, edge => edgeId(endsOf(edge))).values()].flatMap(edges => {
    const first = edges[0] as GraphEdge
    const { from, to } = endsOf(first)
    if (from === to) return []
    return from === first.from && to === first.to ? first : arrowOf(from, to, edges)
  })
  return { cards, arrows, cardIdOf }
}
