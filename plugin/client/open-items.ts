import { fetchAll } from '../../lib/api/pages.ts'
import type { HiveEvent } from '../../lib/contract/events.ts'
import type { InboxItem } from '../../lib/contract/inbox.ts'
import { api } from '../../lib/live/client.ts'
import { joinStream, onEvents } from '../../lib/live/stream.ts'
import type { Store } from './dsh.ts'

export type OpenItems = Store<readonly InboxItem[]>

/** The open inbox items: fetched once, then kept current from events. */
export function watchOpenItems(): OpenItems & { dispose(): void } {
  const listeners = new Set<() => void>()
  let items: readonly InboxItem[] = []
  /** What changed while a fetch is under way, and so may be newer than its answer. */
  let meanwhile: InboxItem[] | null = null

  function publish(base: readonly InboxItem[], changed: InboxItem[]): void {
    const byId = new Map([...base, ...changed].map(item => [item.id, item]))
    items = [...byId.values()].filter(item => item.state === 'open')
    for (const listener of listeners) listener()
  }

  async function load(): Promise<void> {
    const changed: InboxItem[] = []
    meanwhile = changed
    // While the hive is off or out of reach, what is known stays. The stream's next `resync` tries again.
    const fetched = await fetchAll(page => api.listInbox(page)).catch(() => items)
    if (meanwhile !== changed) return
    meanwhile = null
    publish(fetched, changed)
  }

  const dispose = onEvents((events: HiveEvent[]) => {
    if (events.some(event => event.type === 'resync')) void load()
    const changed = events.flatMap(event => (event.type === 'inbox' ? [event.item] : []))
    meanwhile?.push(...changed)
    if (changed.length > 0) publish(items, changed)
  })
  void joinStream().then(load)

  return {
    getSnapshot: () => items,
    subscribe(listener) {
      listeners.add(listener)
      return () => listeners.delete(listener)
    },
    dispose,
  }
}
