import { type DOMAttributes, useEffect, useMemo, useState } from 'react'
import type { InboxItem } from '@/lib/contract/inbox.ts'
import { useOpenInbox } from '@/lib/live/hooks.ts'
import { useClosedItems } from '@/lib/queries/inbox.ts'
import { matcher } from '@/lib/view/search.ts'
import { type Row, steadyRows } from '@/lib/view/triage.ts'
import { useItemTitle, usePreview } from './item-words.ts'
import type { Filters } from './use-filters.ts'

/** How long after a key or a touch the list still holds its order. */
const HOLD_MS = 3000

export type Rows = {
  rows: Row[]
  loading: boolean
  error: Error | null
  reload(): void
  /** Set while older closed items are yet to be fetched. */
  loadMore?(): void
  /** For the list's element: it holds still under the pointer. */
  pointerProps: Pick<DOMAttributes<HTMLElement>, 'onPointerMove' | 'onPointerLeave'>
}

function useIsHandling(): boolean {
  const [handling, setHandling] = useState(false)
  useEffect(() => {
    let timer: number | undefined
    const hold = (): void => {
      setHandling(true)
      clearTimeout(timer)
      timer = window.setTimeout(() => setHandling(false), HOLD_MS)
    }
    const listening = new AbortController()
    for (const type of ['keydown', 'touchstart']) {
      window.addEventListener(type, hold, { signal: listening.signal, passive: true })
    }
    return () => {
      listening.abort()
      clearTimeout(timer)
    }
  }, [])
  return handling
}

/** The items that pass the filters, in an order that holds still while a person works through them. */
export function useRows({ state, kind, session, q }: Filters, readingId: string | null): Rows {
  const open = useOpenInbox()
  const closed = useClosedItems({ kind, session }, state === 'closed')
  const source = state === 'open' ? open : closed
  const titleOf = useItemTitle()
  const previewOf = usePreview()
  const [hovering, setHovering] = useState(false)
  const frozen = useIsHandling() || hovering

  const ranked = useMemo((): InboxItem[] => {
    const items = state === 'open' ? open.data : closed.data?.pages.flatMap(page => page.items)
    const matches = matcher(q)
    return (items ?? [])
      .filter(item => (!kind || item.kind === kind) && (!session || item.sessionId === session))
      .filter(item => matches(titleOf(item), item.sessionTitle, previewOf(item)))
  }, [open.data, closed.data, state, kind, session, q, titleOf, previewOf])

  const view = JSON.stringify([state, kind, session, q])
  const [shown, setShown] = useState({ view, frozen, readingId, ranked: [] as InboxItem[], rows: [] as Row[] })
  let { rows } = shown
  if (shown.ranked !== ranked || shown.frozen !== frozen || shown.readingId !== readingId) {
    rows = steadyRows(shown.view === view ? rows : [], ranked, frozen, readingId)
    setShown({ view, frozen, readingId, ranked, rows })
  }

  return {
    rows,
    loading: source.isPending,
    error: source.data ? null : source.error,
    reload: source.refetch,
    loadMore: state === 'closed' && closed.hasNextPage ? () => closed.fetchNextPage() : undefined,
    pointerProps: { onPointerMove: () => setHovering(true), onPointerLeave: () => setHovering(false) },
  }
}
