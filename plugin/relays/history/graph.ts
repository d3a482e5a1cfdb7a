import type { Graph, GraphEdge, GraphNode } from '../../../lib/contract/relays.ts'
import { byUrgency, isUnmendedFailure } from '../../../lib/contract/urgency.ts'
import { isOpenState, USER } from '../../../lib/contract/vocabulary.ts'
import type { LinkRow } from '../../ledger/history.ts'
import type { Sessions } from '../../sessions/types.ts'

const RELAYS_PER_EDGE = 50

function edgeOf(id: string, oldestFirst: LinkRow[]): GraphEdge {
  const links = oldestFirst.toReversed().sort(byUrgency)
  const { sender, target, state } = links[0] as LinkRow
  return {
    id,
    from: sender,
    to: target,
    count: links.length,
    open: links.filter(link => isOpenState(link.state)).length,
    failed: links.filter(isUnmendedFailure).length,
    state,
    relays: links
      .slice(0, RELAYS_PER_EDGE)
      .map(({ sender: _from, target: _to, ...link }) => ({ ...link, expectReply: link.expectReply === 1 })),
  }
}

/** Nodes and edges come in the order of their first relay. */
export function graphOf(links: LinkRow[], sessions: Pick<Sessions, 'get' | 'titleOf'>): Graph {
  const nodeOf = (id: string): GraphNode => {
    const session = sessions.get(id)
    const status = session?.status ?? (id === USER ? 'idle' : 'cold')
    return { id, title: sessions.titleOf(id), cwd: session?.cwd ?? '', status }
  }
  return {
    nodes: [...new Set(links.flatMap(link => [link.sender, link.target]))].map(nodeOf),
    edges: [...Map.groupBy(links, link => `${link.sender}>${link.target}`)].map(([id, group]) => edgeOf(id, group)),
  }
}
