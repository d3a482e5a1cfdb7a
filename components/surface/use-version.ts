import { useEffect, useState } from 'react'
import { messageOf } from '../../lib/contract/errors.ts'
import type { HiveEvent } from '../../lib/contract/events.ts'
import type { InboxItemOf, PageContent } from '../../lib/contract/inbox.ts'
import { api } from '../../lib/live/client.ts'
import { onEvents } from '../../lib/live/stream.ts'

export type PageItem = InboxItemOf<'page'>

type Loaded = { id: string; content?: PageContent; item?: PageItem; error?: string }

/**
 * The version with the inbox item `id`, fetched again when `attempt` or another version of the page changes.
 * The caller keeps `live` current, so that item is never fetched.
 */
export function useVersion(live: PageItem, id: string, attempt: number): Partial<Loaded> {
  const [loaded, setLoaded] = useState<Loaded>()
  const liveId = live.id
  const { pageId } = live.detail

  // biome-ignore lint/correctness/useExhaustiveDependencies: `attempt` is a reason to fetch again
  useEffect(() => {
    let request: AbortController | undefined
    async function load(): Promise<void> {
      request?.abort()
      request = new AbortController()
      const { signal } = request
      try {
        const [content, item] = await Promise.all([
          api.getPage(id, { signal }),
          id === liveId ? undefined : api.getItem(id, { signal }),
        ])
        setLoaded({ id, content, item: item as PageItem | undefined })
      } catch (error) {
        // A page that already runs stays, with what was typed in it.
        if (!signal.aborted) setLoaded(now => (now?.id === id && now.content ? now : { id, error: messageOf(error) }))
      }
    }
    const concerns = (event: HiveEvent): boolean =>
      event.type === 'inbox'
        ? event.item.kind === 'page' && event.item.detail.pageId === pageId && event.item.id !== liveId
        : event.type === 'resync'
    const stop = onEvents(events => events.some(concerns) && load())
    void load()
    return () => {
      stop()
      request?.abort()
    }
  }, [id, liveId, pageId, attempt])

  return { ...(loaded?.id === id ? loaded : undefined), ...(id === liveId ? { item: live } : undefined) }
}
