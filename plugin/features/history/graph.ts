import { edgesOf } from '../../../lib/contract/edges.ts'
import type { Graph, GraphNode, GraphRelay } from '../../../lib/contract/relays.ts'
import { USER } from '../../../lib/contract/vocabulary.ts'
import type { Sessions } from '../sessions/types.ts'

/** Nodes and edges come in the order of their first relay. */
export function graphOf(relays: GraphRelay[], sessions: Pick<Sessions, 'get' | 'titleOf'>): Graph {
  const nodeOf = (id: string): GraphNode => {
    const session = sessions.get(id)
    const status = session?.status ?? (id === USER ? 'idle' : 'cold')
    return {
      id,
      host: session?.host,
      agentName: session?.agentName,
      title: sessions.titleOf(id),
      cwd: session?.cwd ?? '',
      project: session?.project ?? '',
      status,
      archived: session?.archived ?? false,
    }
  }
  return { nodes: [...new Set(relays.flatMap(relay => [relay.from, relay.to]))].map(nodeOf), edges: edgesOf(relays) }
}
