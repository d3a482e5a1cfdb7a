import type { Graph, Relay } from '../../contract/relays.ts'
import { withRelays } from '../graph-patch.ts'

let made = 0

/** `relay('lead>worker')` is a request that its target works on. Its id is its route, unless given. */
export function relay(route: string, fields: Partial<Relay> = {}): Relay {
  const [from, to] = route.split('>')
  return {
    ...{ id: route, chainId: 'chain', parentId: null, from, fromTitle: from, to, toTitle: to, text: 'A task' },
    ...{ kind: 'request', state: 'working', blocker: null, retriedAs: null },
    ...{ createdAt: ++made, endedAt: null, timeline: [], usage: { tokens: 0 } },
    ...fields,
  } as Relay
}

export const graphOf = (...relays: Relay[]): Graph => withRelays({ nodes: [], edges: [] }, relays)
