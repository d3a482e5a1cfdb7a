import clsx from 'clsx'
import { Archive, SearchX } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { useTranslations } from 'use-intl'
import { Button } from '@/components/ui/button.tsx'
import { EmptyState, ErrorState, Notice, Skeleton } from '@/components/ui/states.tsx'
import type { InboxItem } from '@/lib/contract/inbox.ts'
import { isMissing } from '@/lib/live/client.ts'
import { useItem } from '@/lib/queries/inbox.ts'
import { useAnswering } from './bodies/use-answering.ts'
import { ItemHeader } from './item-header.tsx'
import type { Reading } from './use-reading.ts'
import { type Bodies, viewOf } from './views.tsx'

export type PaneProps = { id: string; listed?: InboxItem; shown: boolean; reading: Reading; onDismiss(): void }

function ItemBody({ item, bodies, reading }: { item: InboxItem; bodies: Bodies; reading: Reading }): ReactNode {
  const t = useTranslations('inbox.pane')
  const [firstVersion] = useState(item.version)
  const answering = useAnswering(item, reading.ready, answered => reading.moveOn([answered]))
  const Body = bodies[item.kind]
  const isOpen = item.state === 'open'
  return (
    <>
      {isOpen && item.sessionArchived && item.dismissible && <Notice icon={Archive}>{t('archived')}</Notice>}
      <Body item={item} answering={answering} />
      {isOpen && item.version !== firstVersion && !answering.error && (
        <Notice tone="attention" className="mb-4">
          {t('changed')}
        </Notice>
      )}
    </>
  )
}

export function ItemPane({ id, listed, shown, reading, onDismiss, bodies }: PaneProps & { bodies: Bodies }): ReactNode {
  const t = useTranslations('inbox')
  // Where the host is away, the list's copy can still be read.
  const { data: item = listed, error, refetch } = useItem(id, listed)

  function content(): ReactNode {
    if (!item && isMissing(error)) {
      const back = <Button onClick={() => reading.open(null)}>{t('empty.toInbox')}</Button>
      return (
        <EmptyState icon={SearchX} title={t('empty.missing')} action={back}>
          {t('empty.missingHint')}
        </EmptyState>
      )
    }
    if (!item) return error ? <ErrorState error={error} onRetry={refetch} /> : <Skeleton />
    return (
      <div className={clsx('mx-auto w-full space-y-5 px-4 pt-3 md:px-6', !viewOf(item).framed && 'max-w-3xl')}>
        <ItemHeader item={item} shown={shown} reading={reading} onDismiss={onDismiss} />
        {item.closeReason === 'lapsed' && <Notice>{t('closed.lapsedHint')}</Notice>}
        <ItemBody item={item} bodies={bodies} reading={reading} />
      </div>
    )
  }

  return (
    <article hidden={!shown} aria-label={item?.sessionTitle} className="relative flex h-full flex-col overflow-y-auto">
      {content()}
    </article>
  )
}
