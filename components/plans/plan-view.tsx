import { Workflow } from 'lucide-react'
import Link from 'next/link'
import { type ReactNode, useState } from 'react'
import { useTranslations } from 'use-intl'
import { ChainCost, PlanCost } from '@/components/money/chain-cost.tsx'
import { BlockerNotice } from '@/components/relays/blocker-notice.tsx'
import { StopChainButton } from '@/components/relays/stop-chain-button.tsx'
import { ChainBadge } from '@/components/ui/badge.tsx'
import { buttonClass } from '@/components/ui/button.tsx'
import { Elapsed } from '@/components/ui/figures.tsx'
import { PageBody, PageHeader, Section } from '@/components/ui/page.tsx'
import { Segmented } from '@/components/ui/segmented.tsx'
import { ErrorState, MissingState, Skeleton } from '@/components/ui/states.tsx'
import type { PlanTask } from '@/lib/contract/plans.ts'
import { isOpenState } from '@/lib/contract/vocabulary.ts'
import { isMissing } from '@/lib/live/client.ts'
import { useChain } from '@/lib/live/hooks.ts'
import { usePlan, type WatchedPlan } from '@/lib/queries/plans.ts'
import { waitAt } from '@/lib/view/blockers.ts'
import { routes } from '@/lib/view/routes.ts'
import { Progress } from './progress.tsx'
import { RerunButtons } from './rerun-buttons.tsx'
import { TaskList } from './task-list.tsx'
import { TaskRow } from './task-row.tsx'

const FILTERS = {
  all: (): boolean => true,
  open: ({ state }: PlanTask): boolean => isOpenState(state),
  unreplied: ({ state }: PlanTask): boolean => state === 'failed' || state === 'cancelled',
  replied: ({ state }: PlanTask): boolean => state === 'replied',
}
type Filter = keyof typeof FILTERS

function Tasks({ plan: { tasks }, relays }: WatchedPlan): ReactNode {
  const t = useTranslations('plans.view')
  const [filter, setFilter] = useState<Filter>('all')
  const [openId, setOpenId] = useState<string | null>(null)
  const filters = (Object.keys(FILTERS) as Filter[]).map(value => ({
    value,
    label: t(`filters.${value}`),
    count: tasks.filter(FILTERS[value]).length,
  }))
  // A task that is being read stays, also once it no longer fits the filter.
  const shown = tasks.filter(task => FILTERS[filter](task) || task.id === openId)

  function choose(value: Filter): void {
    setFilter(value)
    setOpenId(null)
  }

  function row({ id, after }: PlanTask): ReactNode {
    const relay = relays.get(id)
    return relay && <TaskRow key={id} id={id} after={after} relay={relay} opened={id === openId} onOpen={setOpenId} />
  }

  return (
    <Section
      title={t('tasks')}
      action={<Segmented label={t('filter')} value={filter} options={filters} onChange={choose} />}
    >
      <TaskList key={filter} tasks={shown} row={row} />
      {shown.length === 0 && <p className="text-faint">{t('empty')}</p>}
    </Section>
  )
}

function Run({ plan, relays }: WatchedPlan): ReactNode {
  const t = useTranslations('plans')
  const { data: chain } = useChain(plan.chainId)
  const needsPerson = [...relays.values()].find(({ blocker }) => blocker?.reason === 'person')
  return (
    <>
      <PageHeader
        title={plan.name}
        parent={{ href: routes.plans, label: t('title') }}
        meta={chain && <ChainBadge state={chain.state} />}
      >
        <Link href={routes.chain(plan.chainId)} className={buttonClass({ size: 'sm' })}>
          <Workflow />
          {t('view.chain')}
        </Link>
        <RerunButtons plan={plan} />
        {chain && <StopChainButton chain={chain} />}
      </PageHeader>
      <PageBody className="max-w-5xl! gap-4!">
        <div className="card flex flex-wrap items-center gap-x-6 gap-y-1 px-4 py-3">
          <Progress tasks={plan.tasks} className="flex-1 basis-72" />
          {chain && <Elapsed since={chain.createdAt} until={chain.endedAt} className="text-muted text-xs" />}
          {chain && <ChainCost chain={chain} />}
          {chain && <PlanCost plan={plan} chain={chain} />}
        </div>
        <BlockerNotice wait={needsPerson && waitAt(needsPerson)} />
        <Tasks plan={plan} relays={relays} />
      </PageBody>
    </>
  )
}

/** One plan, as it runs. */
export function PlanView({ name }: { name: string }): ReactNode {
  const t = useTranslations('plans')
  const { data, error, refetch } = usePlan(name)
  if (data) return <Run {...data} />
  return (
    <>
      <PageHeader title={name} parent={{ href: routes.plans, label: t('title') }} />
      {isMissing(error) && <MissingState title={t('view.missing')}>{t('view.missingBody')}</MissingState>}
      {!isMissing(error) && (error ? <ErrorState error={error} onRetry={refetch} /> : <Skeleton />)}
    </>
  )
}
