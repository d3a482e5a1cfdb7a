import { Archive, Inbox, SearchX } from 'lucide-react'
import Link from 'next/link'
import type { ReactNode } from 'react'
import { useTranslations } from 'use-intl'
import { Button, buttonClass } from '@/components/ui/button.tsx'
import { EmptyState } from '@/components/ui/states.tsx'
import { routes } from '@/lib/view/routes.ts'
import { type Filters, NO_FILTERS, type SetParams } from './use-filters.ts'

export function EmptyInbox({ filters, setParams }: { filters: Filters; setParams: SetParams }): ReactNode {
  const t = useTranslations('inbox')
  if (filters.kind || filters.session || filters.q) {
    const clear = <Button onClick={() => setParams(NO_FILTERS)}>{t('filters.clear')}</Button>
    return <EmptyState icon={SearchX} title={t('empty.filtered')} action={clear} />
  }
  if (filters.state === 'closed') {
    return (
      <EmptyState icon={Archive} title={t('empty.closed')}>
        {t('empty.closedHint')}
      </EmptyState>
    )
  }
  const delegate = (
    <Link href={routes.launcher} className={buttonClass()}>
      {t('empty.delegate')}
    </Link>
  )
  return (
    <EmptyState icon={Inbox} title={t('empty.open')} action={delegate}>
      {t('empty.openHint')}
    </EmptyState>
  )
}
