import type { ReactNode } from 'react'
import { useLocale } from 'use-intl'
import { PageViewer } from '@/components/surface/index.ts'
import type { InboxItemOf } from '@/lib/contract/inbox.ts'
import { LastMessage } from './parts.tsx'

/** The inbox stays on an answered page, which may have more to show. */
export function PageBody({ item }: { item: InboxItemOf<'page'> }): ReactNode {
  const locale = useLocale()
  return (
    <div className="space-y-5 pb-6">
      <PageViewer item={item} locale={locale} />
      <LastMessage text={item.excerpt} />
    </div>
  )
}
