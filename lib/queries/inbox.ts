import {
  type InfiniteData,
  type QueryClient,
  type UseInfiniteQueryResult,
  type UseQueryResult,
  useInfiniteQuery,
  useQuery,
} from '@tanstack/react-query'
import type { List } from '../contract/common.ts'
import type { HiveEvent } from '../contract/events.ts'
import type { InboxItem, InboxQuery } from '../contract/inbox.ts'
import { liveQuery } from '../live/cache.ts'
import { api } from '../live/client.ts'
import { openInboxQuery } from '../live/hooks.ts'
import { itemsIn, OPEN_ITEMS, patchList } from '../live/patches.ts'

const itemKey = (id: string): string[] => ['inbox', 'item', id]

/** One item, open or closed. `listed` stands in until it has loaded. */
export function useItem(id: string, listed?: InboxItem): UseQueryResult<InboxItem> {
  return useQuery({
    ...liveQuery({
      key: itemKey(id),
      fetch: () => api.getItem(id),
      patch: (item, events) => itemsIn(events).findLast(changed => changed.id === id) ?? item,
    }),
    placeholderData: listed,
  })
}

export function useClosedItems(
  filter: Pick<InboxQuery, 'kind' | 'session'>,
  enabled: boolean,
): UseInfiniteQueryResult<InfiniteData<List<InboxItem>>> {
  return useInfiniteQuery({
    queryKey: ['inbox', 'closed', filter],
    queryFn: ({ pageParam }) => api.listInbox({ ...filter, state: 'closed', cursor: pageParam }),
    initialPageParam: '',
    getNextPageParam: page => page.nextCursor,
    enabled,
    meta: { refetchOn: (event: HiveEvent) => event.type === 'inbox' && event.item.state === 'closed' },
  })
}

/** Shows what the server just closed or opened without waiting for its event, so the next key finds the list as it is. */
export function noteChanged(client: QueryClient, items: InboxItem[]): void {
  for (const item of items) client.setQueryData<InboxItem>(itemKey(item.id), cached => cached && item)
  client.setQueryData<InboxItem[]>(openInboxQuery.queryKey, open => open && patchList(open, items, OPEN_ITEMS))
  if (items.some(OPEN_ITEMS.belongs)) void client.invalidateQueries({ queryKey: ['inbox', 'closed'] })
}
