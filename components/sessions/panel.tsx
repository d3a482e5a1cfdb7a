import clsx from 'clsx'
import { type ReactNode, useId, useState } from 'react'
import { useTranslations } from 'use-intl'
import { InlineError, Skeleton } from '@/components/ui/states.tsx'
import { type Look, TONES } from '@/components/ui/tones.ts'
import type { SteadyHandlers } from '@/components/ui/use-steady.ts'

const ROWS_AT_ONCE = 10

type PanelProps = {
  title: string
  look: Look
  /** The headline figure. At zero the panel loses its colour. */
  count: number | undefined
  aside?: ReactNode
  /** `<li>` elements; undefined while they load. */
  rows: ReactNode[] | undefined
  /** How many of the first rows need a person. None of those lies behind "Show more". */
  urgent?: number
  /** From `useSteady`. */
  steady?: SteadyHandlers
  error: unknown
  empty: string
  className?: string
}

/** One of the overview's three answers: a figure, and what lies behind it. It scrolls, so the page holds still. */
export function Panel(props: PanelProps): ReactNode {
  const { title, look, count, aside, rows, urgent = 0, steady, error, empty, className } = props
  const t = useTranslations('sessions')
  const id = useId()
  const [asked, setShown] = useState(ROWS_AT_ONCE)
  const shown = Math.max(asked, urgent)
  const rest = (rows?.length ?? 0) - shown
  const tone = count ? TONES[look.tone].text : 'text-faint'

  return (
    <section aria-labelledby={id} className={clsx('card flex flex-col overflow-hidden', className)}>
      <div className="flex h-11 shrink-0 items-center gap-2 border-b bg-sunken pr-1.5 pl-4 pointer-coarse:h-13">
        <look.icon className={tone} />
        <h2 id={id} className="whitespace-nowrap font-semibold">
          {title}
        </h2>
        <span className={clsx('mr-auto font-semibold text-lg tabular-nums', tone)}>{count}</span>
        {aside}
      </div>
      {!rows && (error ? <InlineError error={error} className="m-3" /> : <Skeleton rows={2} />)}
      {rows?.length === 0 && <p className="m-auto px-4 py-3 text-center text-faint md:py-6">{empty}</p>}
      <ul className="relative max-h-66 divide-y overflow-y-auto empty:hidden" {...steady}>
        {rows?.slice(0, shown)}
        {rest > 0 && (
          <li>
            <button
              type="button"
              onClick={() => setShown(shown + ROWS_AT_ONCE)}
              className="h-9 w-full font-medium text-muted text-xs hover:bg-hover hover:text-ink"
            >
              {t('more', { count: Math.min(rest, ROWS_AT_ONCE) })}
            </button>
          </li>
        )}
      </ul>
    </section>
  )
}
