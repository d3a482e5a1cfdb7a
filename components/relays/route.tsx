import clsx from 'clsx'
import { ArrowRight } from 'lucide-react'
import { memo, type ReactNode } from 'react'
import { useTranslations } from 'use-intl'

/** From one to another, on one line. */
export const Route = memo(function Route({
  from,
  to,
  className,
}: {
  from: ReactNode
  to: ReactNode
  className?: string
}): ReactNode {
  const t = useTranslations('relays')
  return (
    <span
      className={clsx(
        'inline-grid min-w-0 max-w-full auto-cols-[minmax(0,max-content)] grid-flow-col items-center gap-1.5',
        className,
      )}
    >
      {from && <span className="truncate">{from}</span>}
      <span className="relative">
        <ArrowRight className="size-3 text-faint" />
        <span className="sr-only"> {t('to')} </span>
      </span>
      {to && <span className="truncate">{to}</span>}
    </span>
  )
})
