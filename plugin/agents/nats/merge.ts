// Makes one list, or one graph, of what each host has answered.

import type { List } from '../../../lib/contract/common.ts'
import { edgesOf } from '../../../lib/contract/edges.ts'
import { HiveError } from '../../../lib/contract/errors.ts'
import type { Graph, GraphNode, GraphRelay } from '../../../lib/contract/relays.ts'
import { jsonOf } from './messages.ts'

/** How far a host's list has been read: its page's cursor, and the last item of that page that was given. Null at its end. */
export type Position = { cursor?: string; after?: string } | null

export type Positions = Record<string, Position | undefined>

export function positionsOf(cursor: string | undefined): Positions {
  const positions = cursor ? jsonOf(Buffer.from(cursor, 'base64url')) : {}
  if (typeof positions === 'object' && positions !== null) return positions as Positions
  throw new HiveError(
    'INVALID_ARGUMENT',
    'That cursor is not from this list. Pass the nextCursor of the page before, or none.',
  )
}

export type Order<Item> = {
  compare(a: Item, b: Item): number
  /** False for an item that another host's list has too, and is taken from. */
  counts(item: Item, host: string): boolean
}

/** It ends early, with a cursor, where a host's page runs out: that host's next item could be the next of all. */
export function mergePages<Item extends { id: string }>(
  pages: Map<string, List<Item>>,
  from: Positions,
  limit: number,
  { compare, counts }: Order<Item>,
): List<Item> {
  const positions = { ...from }
  const sources = [...pages].map(([host, { items, nextCursor }]) => {
    const rest = items.slice(items.findIndex(item => item.id === from[host]?.after) + 1)
    return { host, rest, nextCursor }
  })
  const merged = new Map<string, Item>()
  while (merged.size < limit && !sources.some(({ rest, nextCursor }) => rest.length === 0 && nextCursor)) {
    const [first] = sources
      .filter(({ rest }) => rest.length > 0)
      .sort((a, b) => compare(a.rest[0] as Item, b.rest[0] as Item))
    const item = first?.rest.shift()
    if (!first || !item) break
    if (counts(item, first.host) && !merged.has(item.id)) merged.set(item.id, item)
    positions[first.host] = { cursor: from[first.host]?.cursor, after: item.id }
  }
  for (const { host, rest, nextCursor } of sources) {
    if (rest.length === 0) positions[host] = nextCursor ? { cursor: nextCursor } : null
  }
  const hasMore = sources.some(({ host }) => positions[host] !== null)
  return {
    items: [...merged.values()],
    nextCursor: hasMore ? Buffer.from(JSON.stringify(positions)).toString('base64url') : null,
  }
}

/** A relay that two hosts have is taken from its owner, and from its target's host only while the owner is away. */
export function mergeGraphs(graphs: Map<string, Graph>, nodeOf: (told: GraphNode) => GraphNode): Graph {
  const relays = new Map<string, GraphRelay>()
  const nodes = new Map<string, GraphNode>()
  for (const [host, graph] of graphs) {
    for (const node of graph.nodes) if (node.host === host || !nodes.has(node.id)) nodes.set(node.id, node)
    for (const relay of graph.edges.flatMap(edge => edge.relays)) {
      if (nodes.get(relay.to)?.host !== host || !relays.has(relay.id)) relays.set(relay.id, relay)
    }
  }
  const oldestFirst = [...relays.values()].sort((a, b) => a.createdAt - b.createdAt)
  const ids = new Set(oldestFirst.flatMap(relay => [relay.from, relay.to]))
  return { nodes: [...ids].map(id => nodeOf(nodes.get(id) as GraphNode)), edges: edgesOf(oldestFirst) }
}
