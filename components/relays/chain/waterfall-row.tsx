import clsx from 'clsx'
import { ChevronRight } from 'lucide-react'
import { memo, type ReactNode, useEffect, useRef } from 'react'
import { useTranslations } from 'use-intl'
import { ListedCost } from '@/components/money/cost.tsx'
import { Tokens } from '@/components/ui/figures.tsx'
import { StateBadge } from '@/components/ui/state-badge.tsx'
import { useEndingText } from '@/components/ui/use-error-text.ts'
import type { Spent } from '@/lib/contract/costs.ts'
import type { RelayState } from '@/lib/contract/vocabulary.ts'
import { plainLine } from '@/lib/view/labels.ts'
import { type Axis, type WaterfallRow as Row, segmentsOf } from '@/lib/view/waterfall.ts'
import { PHASE_BARS, useSpanText } from '../phases.tsx'
import { RelayActions } from '../relay-actions.tsx'
import { RelayDetail } from '../relay-detail.tsx'
import { RelayKind } from '../relay-row.tsx'

/** Shared with the axis above the rows. On a narrow page the bar takes a line of its own. */
export const WATERFALL_COLUMNS =
  'grid grid-cols-[minmax(0,1fr)_auto_3.25rem_auto] items-center gap-x-3 px-3 @3xl:grid-cols-[minmax(0,5fr)_minmax(0,6fr)_3.5rem_3rem_3.75rem]'
export const BAR_CELL = 'relative @max-3xl:col-span-4 @max-3xl:row-start-2'

/** On a narrow page it takes room only while some row has actions. */
const ACTIONS_CELL = '@max-3xl:group-has-[[data-actions]>*]/rows:w-15'

/** Deeper rows keep this indent, or a long loop would leave no room for names. */
const MAX_INDENT = 8

const WASTED_WORK: Partial<Record<RelayState, string>> = { failed: 'bg-danger!', cancelled: 'bg-line-strong!' }

function UsageCell({ usage }: { usage: Spent }): ReactNode {
  return (
    <span className="flex flex-col items-end text-muted text-xs">
      <Tokens count={usage.tokens} />
      <ListedCost usage={usage} className="text-faint" />
    </span>
  )
}

type RowProps = Row &
  Axis & {
    /** Only an open relay needs it, so the rest are not rendered again every second. */
    now: number
    folded: boolean
    opened: boolean
    onFold(id: string): void
    onOpen(id: string | null): void
  }

export const WaterfallRow = memo(function WaterfallRow(props: RowProps): ReactNode {
  const { relay, depth, descendants, usage, now, folded, opened, onFold, onOpen, ...axis } = props
  const t = useTranslations('relays')
  const spanText = useSpanText()
  const endingText = useEndingText()
  const item = useRef<HTMLLIElement>(null)
  useEffect(() => {
    if (opened) item.current?.scrollIntoView({ block: 'nearest' })
  }, [opened])

  return (
    <li
      ref={item}
      className={clsx(
        'scroll-mt-10 scroll-mb-48',
        !opened && '[contain-intrinsic-size:auto_2.25rem] [content-visibility:auto]',
      )}
    >
      <div className={clsx(WATERFALL_COLUMNS, 'relative min-h-9', opened ? 'bg-selected' : 'hover:bg-hover')}>
        <div className="flex h-9 min-w-0 items-center gap-1.5">
          {depth > 0 && (
            <span
              className="-mr-1.5 h-full shrink-0 bg-[linear-gradient(90deg,transparent_11px,var(--color-line)_11px_12px,transparent_12px)] bg-size-[14px]"
              style={{ width: Math.min(depth, MAX_INDENT) * 14 }}
            />
          )}
          {descendants > 0 ? (
            <button
              type="button"
              aria-expanded={!folded}
              aria-label={t(folded ? 'chain.unfold' : 'chain.fold', { name: relay.toTitle })}
              onClick={() => onFold(relay.id)}
              className="relative z-1 -mr-1 grid size-6 shrink-0 place-items-center rounded-sm text-faint hover:bg-selected hover:text-ink"
            >
              <ChevronRight className={clsx('size-3.5 transition-transform', !folded && 'rotate-90')} />
            </button>
          ) : (
            <span className="w-5 shrink-0" />
          )}
          <StateBadge relay={relay} shape="icon" className="z-1" />
          <button
            type="button"
            aria-expanded={opened}
            onClick={() => onOpen(opened ? null : relay.id)}
            className="row-link flex min-h-6 min-w-0 items-center gap-2 text-left"
          >
            <span className="max-w-44 shrink-0 truncate font-medium">{relay.toTitle}</span>{' '}
            <span className="truncate text-muted" title={endingText(relay.error)}>
              {plainLine(relay.text)}
            </span>
          </button>
          {folded && (
            <span className="text-faint text-xs tabular-nums">{t('chain.folded', { count: descendants })}</span>
          )}
          <span className="@max-xl:hidden contents">
            <RelayKind relay={relay} />
          </span>
        </div>
        <div
          className={clsx(
            BAR_CELL,
            'pointer-events-none @3xl:h-9 h-5 @3xl:bg-[linear-gradient(90deg,var(--color-line)_1px,transparent_1px)] @max-3xl:-mt-1.5',
          )}
          style={{ backgroundSize: `${100 / axis.steps}% 100%` }}
        >
          {segmentsOf(relay, axis, now).map(({ step, phase, ms, left, width }) => (
            // biome-ignore lint/a11y/useKeyWithClickEvents: the row's button does the same for the keyboard
            <span
              key={step}
              role="img"
              aria-label={`${t(`phase.${phase}`)} ${spanText(ms)}`}
              title={`${t(`phase.${phase}`)} ${spanText(ms)}`}
              onClick={() => onOpen(opened ? null : relay.id)}
              className={clsx(
                'pointer-events-auto absolute inset-y-0 my-auto min-w-0.5 cursor-pointer',
                PHASE_BARS[phase],
                phase === 'working' && WASTED_WORK[relay.state],
              )}
              style={{ left: `${left * 100}%`, width: `${width * 100}%` }}
            />
          ))}
        </div>
        <span className="whitespace-nowrap text-right text-muted text-xs tabular-nums">
          {spanText(Math.max(0, (relay.endedAt ?? now) - relay.createdAt))}
        </span>
        <UsageCell usage={usage} />
        <div data-actions className={ACTIONS_CELL}>
          {!opened && <RelayActions compact relay={relay} className="justify-end" />}
        </div>
      </div>
      {opened && (
        <div className="border-y bg-sunken p-4">
          <RelayDetail id={relay.id} within="chain" />
        </div>
      )}
    </li>
  )
})

/** Usage that belongs to no one relay: a session's own turns, or the total. */
export function UsageRow({ children, usage }: { children: ReactNode; usage: Spent }): ReactNode {
  return (
    <div className={clsx(WATERFALL_COLUMNS, 'h-9')}>
      <div className="@3xl:col-span-3 col-span-2 flex min-w-0 items-center gap-2 pl-6.5">{children}</div>
      <UsageCell usage={usage} />
      <span className={ACTIONS_CELL} />
    </div>
  )
}
