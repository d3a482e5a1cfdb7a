import { type UseQueryResult, useQuery } from '@tanstack/react-query'
import { useCallback, useMemo } from 'react'
import type { Graph } from '../contract/relays.ts'
import { liveQuery } from '../live/cache.ts'
import { api } from '../live/client.ts'
import { useSessions } from '../live/hooks.ts'
import { relaysIn } from '../live/patches.ts'
import { type Waits, waitsIn } from '../view/blockers.ts'
import { withRelays } from '../view/graph-patch.ts'

/** Events only add to a graph. Fetching it again lets go of what is no longer recent. */
const FORGET_EVERY_MS = 5 * 60_000

/** What is open and recent, or one chain, with each node as current as its session. */
export function useGraph(chain?: string): UseQueryResult<Graph> {
  const sessions = useSessions().data
  const select = useCallback(
    ({ nodes, edges }: Graph): Graph => ({ nodes: nodes.map(node => sessions?.get(node.id) ?? node), edges }),
    [sessions],
  )
  const query = liveQuery<Graph>({
    key: ['graph', chain ?? null],
    fetch: () => api.getGraph({ chain }),
    patch: (graph, events) =>
      withRelays(
        graph,
        relaysIn(events).filter(relay => !chain || relay.chainId === chain),
      ),
    // A session that leaves the list may have been archived, which only its node can say.
    refetchOn: event => event.type === 'session-removed',
  })
  // An unwatched graph is never fetched again, so it must not stay and grow.
  return useQuery({ ...query, select, refetchInterval: chain ? false : FORGET_EVERY_MS, gcTime: 10_000 })
}

/** What each session finally waits for. Call it once for a whole list. */
export function useWaits(chain?: string): Waits {
  const graph = useGraph(chain).data
  const sessions = useSessions().data
  return useMemo(() => waitsIn(graph ?? { nodes: [], edges: [] }, sessions), [graph, sessions])
}
