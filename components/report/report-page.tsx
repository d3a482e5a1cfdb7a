'use client'

import { Sunrise } from 'lucide-react'
import Link from 'next/link'
import { useQueryState } from 'nuqs'
import { type ReactNode, useState } from 'react'
import { useTranslations } from 'use-intl'
import { ItemRow } from '@/components/inbox/item-row.tsx'
import { useCostGap } from '@/components/money/cost.tsx'
import { Spending } from '@/components/money/spending.tsx'
import { RelayRow } from '@/components/relays/relay-row.tsx'
import { buttonClass } from '@/components/ui/button.tsx'
import { PageBody, PageHeader, Section } from '@/components/ui/page.tsx'
import { Segmented } from '@/components/ui/segmented.tsx'
import { EmptyState, ErrorState, Notice, Skeleton } from '@/components/ui/states.tsx'
import { withReviewCost } from '@/lib/contract/costs.ts'
import type { Report } from '@/lib/contract/report.ts'
import { useReport } from '@/lib/queries/money.ts'
import { routes } from '@/lib/view/routes.ts'
import { PastOutages } from './outages.tsx'
import { Totals } from './totals.tsx'

const PERIODS = ['12h', '24h', '7d', '30d'] as const
const FIRST_ROWS = 6
const MORE_ROWS = 25
const LAST_ROW =
  'flex h-9 w-full items-center justify-center font-medium text-muted text-xs hover:bg-hover hover:text-ink'

type PartProps = { name: keyof Report['counts'] | 'refused'; count: number; rows: ReactNode[] }

function Part({ name, count, rows }: PartProps): ReactNode {
  const t = useTranslations('report')
  const [shown, setShown] = useState(FIRST_ROWS)
  if (count === 0) return null
  const more = Math.min(rows.length - shown, MORE_ROWS)
  return (
    <Section title={t(name)} count={count}>
      <ul className="card divide-y overflow-hidden">
        {rows.slice(0, shown)}
        {count > shown && (
          <li>
            {more > 0 ? (
              <button type="button" onClick={() => setShown(shown + more)} className={LAST_ROW}>
                {t('showMore', { count: more })}
              </button>
            ) : (
              <Link href={name === 'waiting' ? routes.inbox : routes.history} className={LAST_ROW}>
                {t(name === 'waiting' ? 'inInbox' : 'inHistory', { count: count - rows.length })}
              </Link>
            )}
          </li>
        )}
      </ul>
    </Section>
  )
}

function Work({ report }: { report: Report }): ReactNode {
  const t = useTranslations()
  const { counts } = report
  if (Object.values(counts).every(count => count === 0)) {
    const launch = (
      <Link href={routes.launcher} className={buttonClass()}>
        {t('shell.nav.launcher')}
      </Link>
    )
    return (
      <EmptyState icon={Sunrise} title={t('report.quiet')} action={launch}>
        {t('report.quietBody')}
      </EmptyState>
    )
  }
  return (
    <>
      <Part
        name="waiting"
        count={counts.waiting}
        rows={report.waiting.map(item => <ItemRow key={item.id} item={item} />)}
      />
      {(['failed', 'open', 'done', 'cancelled'] as const).map(name => (
        <Part
          key={name}
          name={name}
          count={counts[name]}
          rows={report[name].map(relay => <RelayRow key={relay.id} relay={withReviewCost(relay)} byEnd />)}
        />
      ))}
      <Part
        name="refused"
        count={report.refusedApprovals.length}
        rows={report.refusedApprovals.map(item => <ItemRow key={item.id} item={item} />)}
      />
    </>
  )
}

function Body({ report, since }: { report: Report; since: string }): ReactNode {
  const t = useTranslations('report')
  const gap = useCostGap(report)
  return (
    <PageBody className="@container gap-4!">
      <Totals report={report} />
      <PastOutages outages={report.pastOutages} />
      {report.leftOut?.map(host => (
        <Notice key={host} tone="attention">
          {t('leftOut', { host })}
        </Notice>
      ))}
      {gap && <Notice>{gap}</Notice>}
      <div className="grid items-start gap-6 @4xl:grid-cols-[minmax(0,3fr)_minmax(0,2fr)]">
        <div className="flex min-w-0 flex-col gap-4">
          <Work report={report} />
        </div>
        <div className="@container">
          <Spending since={since} />
        </div>
      </div>
    </PageBody>
  )
}

export function ReportPage(): ReactNode {
  const t = useTranslations('report')
  const [given, setSince] = useQueryState('since')
  const since = given?.trim().toLowerCase() || PERIODS[0]
  const { data: report, error, refetch } = useReport(since)
  const periods = PERIODS.map(value => ({ value: value as string, label: t(`periods.${value}`) }))
  const linked = periods.some(({ value }) => value === since) ? [] : [{ value: since, label: since }]
  return (
    <>
      <PageHeader title={t('title')}>
        <Segmented label={t('period')} value={since} options={[...periods, ...linked]} onChange={setSince} />
      </PageHeader>
      {report && <Body report={report} since={since} />}
      {!report && (error ? <ErrorState error={error} onRetry={refetch} /> : <Skeleton />)}
    </>
  )
}
