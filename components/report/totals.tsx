import clsx from 'clsx'
import { CircleDollarSign } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslations } from 'use-intl'
import { Cost, useCostText } from '@/components/money/cost.tsx'
import { Meter } from '@/components/ui/figures.tsx'
import { STATE_LOOKS } from '@/components/ui/looks.ts'
import { type Look, TONES } from '@/components/ui/tones.ts'
import { pricedPartOf } from '@/lib/contract/costs.ts'
import type { Report } from '@/lib/contract/report.ts'
import { RESULTS } from '@/lib/contract/vocabulary.ts'
import { useHealth } from '@/lib/live/hooks.ts'
import { useToday } from '@/lib/queries/money.ts'

type TotalProps = { name: string; look: Look; figure: ReactNode; children?: ReactNode }

function Total({ name, look: { icon: Icon, tone }, figure, children }: TotalProps): ReactNode {
  return (
    <div className="min-w-0 bg-surface px-4 py-3">
      <dt className="flex items-center gap-1.5 text-muted text-xs">
        <Icon className={clsx('size-3.5', figure ? TONES[tone].text : 'text-faint')} />
        {name}
      </dt>
      <dd className="mt-0.5 font-semibold text-xl tabular-nums">{figure}</dd>
      {children && <dd className="flex flex-wrap items-center gap-x-2 text-faint text-xs">{children}</dd>}
    </div>
  )
}

function Today(): ReactNode {
  const t = useTranslations()
  const costText = useCostText()
  const today = useToday()
  // The day's budget is each host's own, and the figure above it is that of all.
  const host = useHealth().data?.hostName
  const day = host ? t('report.dayOn', { host }) : t('report.day')
  if (!today) return null
  if (today.budget === null) return t('report.today', { day, cost: costText(today) })
  return (
    <>
      {t('report.todayOf', { day, cost: costText(today), budget: costText(today.budget) })}
      <Meter share={pricedPartOf(today) / today.budget} label={t('money.budgetUsed')} />
    </>
  )
}

/** The report in four figures. */
export function Totals({ report }: { report: Report }): ReactNode {
  const t = useTranslations('report')
  const cost = useTranslations('money')('cost')
  const states = useTranslations('ui.state')
  const { done, failed, cancelled, open, waiting } = report.counts
  return (
    <dl className="grid shrink-0 grid-cols-2 gap-px overflow-hidden rounded-lg border bg-line shadow-card md:grid-cols-4">
      <Total name={t('done')} look={STATE_LOOKS.replied} figure={done}>
        {RESULTS.map(
          result =>
            report.results[result] && (
              <span key={result} className="after:ml-2 after:content-['·'] last:after:hidden">
                {states(result)} {report.results[result]}
              </span>
            ),
        )}
        {open > 0 && <span>{t('stillOpen', { count: open })}</span>}
      </Total>
      <Total name={t('failed')} look={STATE_LOOKS.failed} figure={failed}>
        {cancelled > 0 && t('alsoCancelled', { count: cancelled })}
      </Total>
      <Total name={t('waiting')} look={STATE_LOOKS.person} figure={waiting} />
      <Total name={cost} look={{ icon: CircleDollarSign, tone: 'neutral' }} figure={<Cost usage={report} />}>
        <Today />
      </Total>
    </dl>
  )
}
