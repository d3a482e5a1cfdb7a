'use client'

import clsx from 'clsx'
import { lazy, type ReactNode, Suspense, useState } from 'react'
import { useTranslations } from 'use-intl'
import { PageHeader } from '@/components/ui/page.tsx'
import { Segmented } from '@/components/ui/segmented.tsx'
import { ErrorState, Notice, Skeleton } from '@/components/ui/states.tsx'
import { useHotkey } from '@/components/ui/use-hotkey.ts'
import { clip } from '@/lib/contract/text.ts'
import { useOpenInbox } from '@/lib/live/hooks.ts'
import { keepsMail } from '@/lib/view/triage.ts'
import { EmptyInbox } from './empty-inbox.tsx'
import { ItemList } from './item-list.tsx'
import type { PaneProps } from './item-pane.tsx'
import { ListToolbar } from './list-toolbar.tsx'
import { NotificationToggle } from './notification-toggle.tsx'
import { Receipt } from './receipt.tsx'
import { useDismissal } from './use-dismissal.ts'
import { useFilters } from './use-filters.ts'
import { useReading } from './use-reading.ts'
import { useRows } from './use-rows.ts'
import { loadBodies, viewOf } from './views.tsx'

/** Where its code cannot be fetched, as the host is away, the list stays. */
const ItemPane = lazy(() =>
  Promise.all([import('./item-pane.tsx'), loadBodies()]).then(
    ([pane, bodies]) => ({ default: (props: PaneProps): ReactNode => <pane.ItemPane {...props} bodies={bodies} /> }),
    error => ({ default: (): ReactNode => <ErrorState error={error} onRetry={() => location.reload()} /> }),
  ),
)

/** What a person typed into a page lives in its frame, so an open page stays mounted, in place, once it was read. */
function useMountedIds(readingId: string | null): string[] {
  const { data: open = [] } = useOpenInbox()
  const [mounted, setMounted] = useState<string[]>([])
  const ids = mounted.filter(id => id === readingId || open.some(item => item.id === id && viewOf(item).framed))
  if (readingId && !ids.includes(readingId)) ids.push(readingId)
  if (ids.join() !== mounted.join()) setMounted(ids)
  return ids
}

export function InboxScreen(): ReactNode {
  const t = useTranslations('inbox')
  const { filters, readingId, unknown, setParams } = useFilters()
  const { data: open } = useOpenInbox()
  const { rows, loading, error, reload, loadMore, pointerProps } = useRows(filters, readingId)
  const reading = useReading(rows, readingId, setParams)
  const dismissal = useDismissal(rows, reading.moveOn)
  const mountedIds = useMountedIds(readingId)
  const isBare = !loading && rows.length === 0 && !readingId && !filters.kind && !filters.session && !filters.q

  useHotkey('j', () => reading.step(1), { label: t('keys.next'), role: 'moves' })
  useHotkey('k', () => reading.step(-1), { label: t('keys.previous'), role: 'moves' })
  useHotkey('x', () => readingId && dismissal.toggle(readingId), { label: t('keys.check') })
  useHotkey('escape', dismissal.uncheckAll, { enabled: dismissal.checked.size > 0 })
  const toDismiss = dismissal.checked.size > 0 ? [...dismissal.checked] : readingId && reading.ready && [readingId]
  const dropsMail = toDismiss && open?.some(item => keepsMail(item) && toDismiss.includes(item.id))
  useHotkey('e', () => toDismiss && dismissal.dismiss(toDismiss), {
    label: t('keys.dismiss'),
    role: 'decides',
    ready: Boolean(toDismiss) && !dropsMail,
  })

  function list(): ReactNode {
    if (error) return <ErrorState error={error} onRetry={reload} />
    if (loading) return <Skeleton rows={6} />
    if (rows.length === 0 && !loadMore) return <EmptyInbox filters={filters} setParams={setParams} />
    return <ItemList rows={rows} readingId={readingId} reading={reading} dismissal={dismissal} loadMore={loadMore} />
  }

  return (
    <>
      <PageHeader title={t('title')} meta={<Receipt reading={reading} />}>
        <Segmented
          label={t('filters.state')}
          value={filters.state}
          options={[
            { value: 'open', label: t('filters.open'), count: open?.length },
            { value: 'closed', label: t('filters.closed') },
          ]}
          onChange={state => setParams({ state: state === 'open' ? null : state, item: null })}
        />
        <NotificationToggle />
      </PageHeader>
      {unknown && <Notice className="m-2">{t('filters.unknown', { filter: clip(unknown, 60) })}</Notice>}
      <div className="flex min-h-0 flex-1">
        <div
          className={clsx(
            'flex min-w-0 flex-1 flex-col',
            !isBare && 'lg:max-w-80 lg:border-r xl:max-w-96',
            readingId && 'max-lg:hidden',
          )}
        >
          {!isBare && <ListToolbar filters={filters} setParams={setParams} dismissal={dismissal} />}
          <div className="relative flex min-h-0 flex-1 flex-col overflow-y-auto" {...pointerProps}>
            {list()}
          </div>
        </div>
        <div className={clsx('min-w-0 flex-1', isBare && 'hidden', !readingId && 'max-lg:hidden')}>
          <Suspense fallback={<Skeleton />}>
            {mountedIds.map(id => (
              <ItemPane
                key={id}
                id={id}
                listed={rows.find(row => row.item.id === id)?.item}
                shown={id === readingId}
                reading={reading}
                onDismiss={() => dismissal.dismiss([id])}
              />
            ))}
          </Suspense>
        </div>
      </div>
    </>
  )
}
