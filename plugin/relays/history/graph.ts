import type { Graph, GraphEdge, GraphNode } from '../../../lib/contract/relays.ts'
import { isOpenState, USER } from '../../../lib/contract/vocabulary.ts'
import type { LinkRow } from '../../ledger/history.ts'
import type { Sessions } from '../../sessions/types.ts'

const RELAYS_PER_EDGE = 50

const isUnmended = (link: LinkRow): boolean => link.state === 'failed' && link.retriedAs === null

/** What most needs a look comes first. Live work goes before a failure, which an edge also counts apart. */
const URGENCY: readonly ((link: LinkRow) => boolean)[] = [
  link => link.state === 'held',
  link => link.state === 'waiting' && link.waitingFor === 'person',
  link => link.state === 'working',
  link => link.state === 'waiting',
  link => link.state === 'queued',
  isUnmended,
  () => true,
]

const rankOf = (link: LinkRow): number => URGENCY.findIndex(applies => applies(link))

function edgeOf(id: string, oldestFirst: LinkRow[]): GraphEdge {
  const links = oldestFirst.toReversed().sort((a, b) => rankOf(a) - rankOf(b))
  const { sender, target, state } = links[0] as LinkRow
  return {
    id,
    from: sender,
    to: target,
    count: links.length,
    open: links.filter(link => isOpenState(link.state)).length,
    failed: links.filter(isUnmended).length,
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
