import { type UseQueryResult, useQueries, useQuery } from '@tanstack/react-query'
import type { Diff } from '../contract/changes.ts'
import { liveQuery } from '../live/cache.ts'
import { api } from '../live/client.ts'

/** Another merge can change it. So can a commit in the person's terminal, of which no event tells. */
export function useDiff(relayId: string): UseQueryResult<Diff> {
  const query = liveQuery({
    key: ['diff', relayId],
    fetch: () => api.getDiff(relayId),
    refetchOn: event => event.type === 'inbox' && event.item.kind === 'review',
  })
  return useQuery({ ...query, staleTime: 0, gcTime: 0 })
}

/** The diff of a plan's branch, whose tip is `head`. Without one nothing is fetched. */
export function useBranchDiff(plan: string, head: string | undefined): UseQueryResult<Diff> {
  const query = liveQuery({
    key: ['branch-diff', plan, head],
    fetch: () => api.getPlanDiff(plan, {}),
    refetchOn: event => event.type === 'inbox' && event.item.kind === 'review',
  })
  return useQuery({ ...query, staleTime: 0, gcTime: 0, enabled: head !== undefined })
}

/** The checkout of each folder that is in one. */
export function useCheckouts(cwds: string[]): Map<string, string> {
  const found = useQueries({
    queries: cwds.map(cwd => ({ queryKey: ['checkout', cwd], queryFn: () => api.findCheckout(cwd), gcTime: 0 })),
  })
  return new Map(found.flatMap(({ data }, at) => (data?.checkout ? [[cwds[at] ?? '', data.checkout]] : [])))
}
