// Spending as charts: columns for the days, and bars for the models and the sessions.

import clsx from 'clsx'
import Link from 'next/link'
import { type ReactNode, useId, useState } from 'react'
import { useLocale, useTranslations } from 'use-intl'
import { Section } from '@/components/ui/page.tsx'
import { Segmented } from '@/components/ui/segmented.tsx'
import { InlineError, Skeleton } from '@/components/ui/states.tsx'
import { pricedPartOf } from '@/lib/contract/costs.ts'
import type { Spending as Spent, UsageItem } from '@/lib/contract/money.ts'
import { useHasPrices, useToday, useUsage } from '@/lib/queries/money.ts'
import { formatTokens } from '@/lib/view/format.ts'
import { daysUpTo } from '@/lib/view/money.ts'
import { routes } from '@/lib/view/routes.ts'
import { useCostText } from './cost.tsx'
import { PricesUsed } from './prices-used.tsx'

const DAYS = 30
const BARS_AT_ONCE = 6
const NOTHING: Spent = { inputTokens: 0, cachedInputTokens: 0, outputTokens: 0, cost: 0 }

/** What the charts compare, and how they write it. */
type Measure = { sizeOf(spent: Spent): number; textOf(spent: Spent): string }

const tokensOf = (spent: Spent): number => spent.inputTokens + spent.outputTokens

function Chart({ title, className, children }: { title: string; className?: string; children: ReactNode }): ReactNode {
  const id = useId()
  return (
    <figure aria-labelledby={id} className={clsx('card flex min-w-0 flex-col gap-3 p-4', className)}>
      <figcaption id={id} className="font-medium text-muted text-xs">
        {title}
      </figcaption>
      {children}
    </figure>
  )
}

function Days({ measure: { sizeOf, textOf } }: { measure: Measure }): ReactNode {
  const locale = useLocale()
  const today = useToday()?.day
  const { data, error } = useUsage(`${DAYS}d`, 'day')
  const [pointed, point] = useState<string>()
  if (!data || !today) return error ? <InlineError error={error} /> : <Skeleton rows={3} />
  const spentOn = (day: string): Spent => data.items.find(({ key }) => key === day) ?? NOTHING
  const nameOf = (day: string): string =>
    new Date(day).toLocaleDateString(locale, { month: 'short', day: 'numeric', timeZone: 'UTC' })
  const days = daysUpTo(today, DAYS)
  const most = days.map(spentOn).reduce((a, b) => (sizeOf(b) > sizeOf(a) ? b : a))
  const shown = pointed ?? today
  return (
    <>
      <p aria-hidden className="-mt-2 flex items-baseline gap-2">
        <span className="font-semibold text-xl tabular-nums">{textOf(spentOn(shown))}</span>
        <span className="text-faint text-xs">{nameOf(shown)}</span>
        {sizeOf(most) > 0 && <span className="ml-auto translate-y-2 text-faint text-xs">{textOf(most)}</span>}
      </p>
      <ol
        className="flex h-28 border-y [border-top-style:dashed]"
        onPointerLeave={event => event.pointerType === 'mouse' && point(undefined)}
      >
        {days.map(day => (
          <li
            key={day}
            className="relative flex flex-1 items-end px-px hover:bg-hover"
            onPointerEnter={() => point(day)}
          >
            {spentOn(day) !== NOTHING && (
              <>
                <span className="sr-only">{`${nameOf(day)}: ${textOf(spentOn(day))}`}</span>
                <span
                  className={clsx('min-h-0.5 w-full rounded-t-sm bg-active', day !== shown && 'opacity-50')}
                  style={{ height: `${(100 * sizeOf(spentOn(day))) / (sizeOf(most) || 1)}%` }}
                />
              </>
            )}
          </li>
        ))}
      </ol>
      <p aria-hidden className="-mt-2 flex justify-between text-faint text-xs">
        {[days[0], days[DAYS / 2], today].map(day => day && <span key={day}>{nameOf(day)}</span>)}
      </p>
    </>
  )
}

function Bars({
  since,
  by,
  measure,
}: {
  since: string
  by: 'model' | 'agent' | 'session' | 'plan' | 'pool'
  measure: Measure
}): ReactNode {
  const t = useTranslations('report')
  const unknown = useTranslations('money')('unknown')
  const locale = useLocale()
  const { data, error } = useUsage(since, by)
  const [limit, setLimit] = useState(BARS_AT_ONCE)
  if (!data) return error ? <InlineError error={error} /> : <Skeleton rows={2} />
  const items = data.items.toSorted((a, b) => measure.sizeOf(b) - measure.sizeOf(a))
  const [first] = items
  if (!first) return <p className="text-faint">{t('nothingSpent')}</p>
  const splitOf = (item: UsageItem): string =>
    t('split', {
      input: formatTokens(item.inputTokens, locale),
      cached: formatTokens(item.cachedInputTokens, locale),
      output: formatTokens(item.outputTokens, locale),
    })
  const rest = Math.min(items.length - limit, 4 * BARS_AT_ONCE)
  return (
    <ul className="space-y-2.5">
      {items.slice(0, limit).map(item => (
        <li key={item.key} title={splitOf(item)} className="space-y-1">
          <p className="flex justify-between gap-3">
            {by === 'session' ? (
              <Link href={routes.mailOf(item.key)} prefetch={false} className="truncate hover:underline">
                {item.title}
              </Link>
            ) : (
              <span className="truncate">
                {item.key === 'unknown' ? unknown : item.key ? item.title : t('outside')}
              </span>
            )}
            <span className="whitespace-nowrap font-medium tabular-nums">{measure.textOf(item)}</span>
          </p>
          <div className="h-1.5 overflow-hidden rounded-full bg-neutral-soft">
            <div
              className="h-full rounded-full bg-active"
              style={{ width: `${(100 * measure.sizeOf(item)) / (measure.sizeOf(first) || 1)}%` }}
            />
          </div>
          {by === 'model' && tokensOf(item) > 0 && <p className="text-faint text-xs">{splitOf(item)}</p>}
          <PricesUsed prices={item.prices} />
        </li>
      ))}
      {rest > 0 && (
        <li>
          <button type="button" className="link text-xs" onClick={() => setLimit(limit + rest)}>
            {t('showMore', { count: rest })}
          </button>
        </li>
      )}
    </ul>
  )
}

export function Spending({ since }: { since: string }): ReactNode {
  const t = useTranslations('report')
  const money = useTranslations('money')
  const locale = useLocale()
  const costText = useCostText()
  const [chosen, choose] = useState<'cost' | 'tokens'>()
  const hasOtherAgents = useUsage(since, 'agent').data?.items.some(({ key }) => key !== 'dsh')
  const hasPlans = useUsage(since, 'plan').data?.items.some(({ key }) => key)
  const hasPools = useUsage(since, 'pool').data?.items.some(({ key }) => key)
  const usual = useHasPrices() ? 'cost' : 'tokens'
  const measure: Measure =
    (chosen ?? usual) === 'cost'
      ? { sizeOf: pricedPartOf, textOf: costText }
      : {
          sizeOf: tokensOf,
          textOf: spent =>
            spent.unknown && tokensOf(spent) === 0 ? money('unknown') : formatTokens(tokensOf(spent), locale),
        }
  const options = [
    { value: 'cost', label: money('cost') },
    { value: 'tokens', label: t('tokens') },
  ] as const
  return (
    <Section
      title={t('spending')}
      action={<Segmented label={t('measure')} value={chosen ?? usual} options={options} onChange={choose} />}
    >
      <div className="grid gap-3 @lg:grid-cols-2">
        <Chart title={t('byDay', { count: DAYS })} className="@lg:col-span-2">
          <Days measure={measure} />
        </Chart>
        {hasOtherAgents && (
          <Chart title={t('byAgent')} className="@lg:col-span-2">
            <Bars since={since} by="agent" measure={measure} />
          </Chart>
        )}
        {hasPlans && (
          <Chart title={t('byPlan')}>
            <Bars since={since} by="plan" measure={measure} />
          </Chart>
        )}
        {hasPools && (
          <Chart title={t('byPool')}>
            <Bars since={since} by="pool" measure={measure} />
          </Chart>
        )}
        <Chart title={t('byModel')}>
          <Bars since={since} by="model" measure={measure} />
        </Chart>
        <Chart title={t('bySession')}>
          <Bars since={since} by="session" measure={measure} />
        </Chart>
      </div>
      <p className="text-faint text-xs">{t('chainsOnly')}</p>
    </Section>
  )
}
