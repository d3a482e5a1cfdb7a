import clsx from 'clsx'
import Link from 'next/link'
import { type MouseEvent, memo, type ReactNode } from 'react'
import { useTranslations } from 'use-intl'
import { Badge } from '@/components/ui/badge.tsx'
import { Ago, Elapsed } from '@/components/ui/figures.tsx'
import { TONES } from '@/components/ui/tones.ts'
import type { InboxItem } from '@/lib/contract/inbox.ts'
import { urgencyOf } from '@/lib/contract/urgency.ts'
import { HIVE } from '@/lib/contract/vocabulary.ts'
import { plainLine } from '@/lib/view/labels.ts'
import { routes } from '@/lib/view/routes.ts'
import { useItemTitle, useOutcome, usePreview } from './item-words.ts'
import { viewOf } from './views.tsx'

type RowProps = {
  item: InboxItem
  /** It has closed, and stays only so that the list holds still. */
  gone?: boolean
  current?: boolean
  checked?: boolean
  /** Some row is checked. Until then, a tap on the icon opens the item. */
  selecting?: boolean
  /** In place of following the link to the inbox. */
  onOpen?(id: string): void
  /** Gives the row a checkbox. */
  onCheck?(id: string): void
}

/** An `<li>` that links to the item. Its height never changes, whatever becomes of the item. */
export const ItemRow = memo(function ItemRow(props: RowProps): ReactNode {
  const { item, gone, current, checked, selecting, onOpen, onCheck } = props
  const t = useTranslations('inbox')
  const title = useItemTitle()(item)
  const outcomeOf = useOutcome()
  const previewOf = usePreview()
  const { tone, icon: Icon } = viewOf(item).look(item)
  const hasSession = item.sessionId !== HIVE
  const open = item.state === 'open' && !gone

  function onClick(event: MouseEvent): void {
    if (!onOpen || event.metaKey || event.ctrlKey || event.shiftKey) return
    event.preventDefault()
    onOpen(item.id)
  }

  return (
    <li
      data-item={item.id}
      className={clsx(
        'group relative flex gap-3 px-4 py-2.5 outline-active -outline-offset-2 has-[a:focus-visible]:outline-2',
        current ? 'bg-selected' : 'hover:bg-hover',
      )}
    >
      <span className="relative mt-0.5 grid size-7 shrink-0 place-items-center">
        <span
          className={clsx(
            'grid size-full place-items-center rounded-md',
            gone ? 'text-faint' : [TONES[tone].soft, TONES[tone].text],
            onCheck && 'group-hover:invisible group-has-[input:checked,input:focus-visible]:invisible',
            onCheck && selecting && 'invisible',
          )}
        >
          <Icon />
        </span>
        {onCheck && (
          <label
            className={clsx(
              'absolute -inset-2 z-10 grid cursor-pointer place-items-center',
              !selecting && 'pointer-coarse:hidden',
            )}
          >
            <input
              type="checkbox"
              aria-label={t('list.check', { title: `${item.sessionTitle}: ${title}` })}
              checked={checked}
              onChange={() => onCheck(item.id)}
              className={clsx(
                'size-4 cursor-pointer focus-visible:opacity-100 group-hover:opacity-100',
                !selecting && 'opacity-0',
              )}
            />
          </label>
        )}
      </span>
      <div className="min-w-0 flex-1">
        <div className="flex h-4 items-center gap-1 text-muted text-xs">
          {hasSession && <span className="truncate font-medium">{item.sessionTitle}</span>}
          <span className="mr-auto shrink-0 text-faint">
            {hasSession && '· '}
            {t(`kind.${item.kind}`)}
          </span>
          {open && urgencyOf(item) > 0 ? (
            <Elapsed since={item.createdAt} />
          ) : (
            <Ago at={item.closedAt ?? item.createdAt} className="text-faint" />
          )}
        </div>
        <Link
          href={routes.item(item.id)}
          prefetch={false}
          aria-current={current || undefined}
          onClick={onClick}
          className={clsx('row-link mt-0.5 block h-5 truncate outline-none', open ? 'font-semibold' : 'text-muted')}
        >
          {title}
        </Link>
        <div className="flex h-5 items-center gap-2">
          <p className="min-w-0 flex-1 truncate text-faint text-xs">{plainLine(previewOf(item))}</p>
          {open && viewOf(item).marks?.(item)}
          {!open && <Badge>{outcomeOf(item)}</Badge>}
          {open && item.blocks > 1 && <Badge tone="attention">{t('list.blocks', { count: item.blocks })}</Badge>}
        </div>
      </div>
    </li>
  )
})
