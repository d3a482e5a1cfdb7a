import { useEffect, useState } from 'react'
import { messageOf } from '../../lib/contract/errors.ts'
import type { InboxItemOf, PageContent } from '../../lib/contract/inbox.ts'
import { api } from '../../lib/live/client.ts'

export type PageItem = InboxItemOf<'page'>

type Loaded = { id: string; content?: PageContent; item?: PageItem; error?: string }

/**
 * The version with the inbox item `id`. `live` is kept current by the caller, so only another version's item is
 * fetched. Everything is fetched again when `attempt` changes, and when `live` is superseded by a new version.
 */
export function useVersion(live: PageItem, id: string, attempt: number): Partial<Loaded> {
  const [loaded, setLoaded] = useState<Loaded>()
  const isLive = id === live.id
  const superseded = live.closeReason === 'superseded'

  // biome-ignore lint/correctness/useExhaustiveDependencies: `attempt` and `superseded` are reasons to fetch again
  useEffect(() => {
    const request = new AbortController()
    const { signal } = request
    Promise.all([api.getPage(id, { signal }), isLive ? undefined : api.getItem(id, { signal })]).then(
      ([content, item]) => setLoaded({ id, content, item: item as PageItem | undefined }),
      error => signal.aborted || setLoaded({ id, error: messageOf(error) }),
    )
    return () => request.abort()
  }, [id, isLive, attempt, superseded])

  return { ...(loaded?.id === id ? loaded : undefined), ...(isLive ? { item: live } : undefined) }
}
