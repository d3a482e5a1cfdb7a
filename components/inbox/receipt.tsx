import { Check } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslations } from 'use-intl'
import type { InboxItem } from '@/lib/contract/inbox.ts'
import { useOutcome } from './item-words.ts'

/** Confirms what was just closed. A toast would cover the buttons of the next item. */
export function Receipt({ items }: { items: InboxItem[] }): ReactNode {
  const t = useTranslations('inbox.list')
  const outcomeOf = useOutcome()
  const [item] = items
  return (
    <p role="status" className="ml-2 flex min-w-0 flex-1 items-center gap-1.5 text-muted text-xs">
      {item && (
        <>
          <Check className="size-3.5 text-success" />
          <span className="truncate">
            {items.length > 1 ? t('dismissed', { count: items.length }) : `${outcomeOf(item)} · ${item.sessionTitle}`}
          </span>
        </>
      )}
    </p>
  )
}
