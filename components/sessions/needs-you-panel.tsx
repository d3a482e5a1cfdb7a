import Link from 'next/link'
import type { ReactNode } from 'react'
import { useTranslations } from 'use-intl'
import { ItemRow } from '@/components/inbox/item-row.tsx'
import { buttonClass } from '@/components/ui/button.tsx'
import { STATUS_LOOKS } from '@/components/ui/looks.ts'
import { useSteadyRows } from '@/components/ui/use-steady.ts'
import { useOpenInbox } from '@/lib/live/hooks.ts'
import { newestFirst } from '@/lib/live/patches.ts'
import { routes } from '@/lib/view/routes.ts'
import { Panel } from './panel.tsx'

/** What blocks work comes first, and is all that the figure counts. Results and other updates follow. */
export function NeedsYouPanel(): ReactNode {
  const t = useTranslations('sessions.needsYou')
  const { data: items, error } = useOpenInbox()
  const { blocking = [], updates = [] } = Object.groupBy(items ?? [], item => (item.needsYou ? 'blocking' : 'updates'))
  const [rows, steady] = useSteadyRows([...blocking, ...updates.sort(newestFirst)])
  const openIds = new Set(items?.map(item => item.id))
  const toInbox = (
    <Link href={routes.inbox} prefetch={false} className={buttonClass({ variant: 'ghost', size: 'sm' })}>
      {updates.length > 0 ? t('updates', { count: updates.length }) : t('all')}
    </Link>
  )
  return (
    <Panel
      title={t('title')}
      look={STATUS_LOOKS.blocked}
      count={items && blocking.length}
      urgent={blocking.length}
      aside={toInbox}
      rows={items && rows.map(item => <ItemRow key={item.id} item={item} gone={!openIds.has(item.id)} />)}
      steady={steady}
      error={error}
      empty={t('none')}
    />
  )
}
