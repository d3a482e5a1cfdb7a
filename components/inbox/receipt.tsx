import clsx from 'clsx'
import { Check } from 'lucide-react'
import { lazy, type ReactNode, Suspense } from 'react'
import { useTranslations } from 'use-intl'
import { useOutcome } from './item-words.ts'
import type { Reading } from './use-reading.ts'

/** The reading pane has mostly fetched it by now. Without it, the closed item still offers to be restored. */
const RestoreButton = lazy<typeof import('./restore-button.tsx').RestoreButton>(() =>
  import('./restore-button.tsx').then(
    loaded => ({ default: loaded.RestoreButton }),
    () => ({ default: () => null }),
  ),
)

/** Confirms what was just closed, and offers to undo a dismissal. A toast would cover the next item's buttons. */
export function Receipt({ reading }: { reading: Reading }): ReactNode {
  const t = useTranslations('inbox.list')
  const outcomeOf = useOutcome()
  const items = reading.receipt
  const [item] = items
  const canUndo = item?.closeReason === 'dismissed'
  return (
    <>
      <p
        role="status"
        className={clsx(
          'ml-2 flex min-w-0 max-w-fit flex-1 items-center gap-1.5 text-muted text-xs',
          canUndo && 'max-sm:sr-only',
        )}
      >
        {item && (
          <>
            <Check className="size-3.5 text-success" />
            <span className="truncate">
              {items.length > 1 ? t('dismissed', { count: items.length }) : `${outcomeOf(item)} · ${item.sessionTitle}`}
            </span>
          </>
        )}
      </p>
      <Suspense>{canUndo && <RestoreButton items={items} reading={reading} label={t('undo')} keys="z" />}</Suspense>
    </>
  )
}
