import { type KeyboardEvent, type ReactNode, useEffect, useRef, useState } from 'react'
import { useTranslations } from 'use-intl'
import { Button } from '@/components/ui/button.tsx'
import type { Row } from '@/lib/view/triage.ts'
import { ItemRow } from './item-row.tsx'
import type { Dismissal } from './use-dismissal.ts'
import type { Reading } from './use-reading.ts'

type ListProps = { rows: Row[]; readingId: string | null; reading: Reading; dismissal: Dismissal; loadMore?(): void }

const ROWS_AT_ONCE = 100

export function ItemList({ rows, readingId, reading, dismissal, loadMore }: ListProps): ReactNode {
  const t = useTranslations('inbox.list')
  const list = useRef<HTMLUListElement>(null)
  const [asked, setAsked] = useState(ROWS_AT_ONCE)
  const limit = Math.max(asked, rows.findIndex(row => row.item.id === readingId) + 10)

  useEffect(() => {
    if (readingId) list.current?.querySelector('li:has([aria-current])')?.scrollIntoView({ block: 'nearest' })
  }, [readingId])

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'ArrowDown' && event.key !== 'ArrowUp') return
    event.preventDefault()
    reading.step(event.key === 'ArrowDown' ? 1 : -1)
  }

  function showMore(): void {
    setAsked(limit + ROWS_AT_ONCE)
    if (rows.length < limit + ROWS_AT_ONCE) loadMore?.()
  }

  return (
    <>
      <ul ref={list} aria-label={t('label')} onKeyDown={onKeyDown} className="*:border-b">
        {rows.slice(0, limit).map(({ item, gone }) => (
          <ItemRow
            key={item.id}
            item={item}
            gone={gone}
            current={item.id === readingId}
            checked={dismissal.checked.has(item.id)}
            selecting={dismissal.checked.size > 0}
            onOpen={reading.open}
            onCheck={!gone && item.dismissible ? dismissal.toggle : undefined}
          />
        ))}
      </ul>
      {(rows.length > limit || loadMore) && (
        <Button className="m-4" onClick={showMore}>
          {t('more')}
        </Button>
      )}
    </>
  )
}
