import clsx from 'clsx'
import { Pencil, Workflow } from 'lucide-react'
import Link from 'next/link'
import { type ReactNode, useState } from 'react'
import { useTranslations } from 'use-intl'
import { BlockerNotice } from '@/components/relays/blocker-notice.tsx'
import { StopChainButton } from '@/components/relays/stop-chain-button.tsx'
import { LoadedDiff } from '@/components/review/loaded-diff.tsx'
import { Button, buttonClass } from '@/components/ui/button.tsx'
import { PageBody, PageHeader, Section } from '@/components/ui/page.tsx'
import { ChainBadge } from '@/components/ui/state-badge.tsx'
import { ErrorState, MissingState, Skeleton } from '@/components/ui/states.tsx'
import { isOpenState } from '@/lib/contract/vocabulary.ts'
import { isMissing } from '@/lib/live/client.ts'
import { useChain } from '@/lib/live/hooks.ts'
import { useBranchDiff } from '@/lib/queries/changes.ts'
import { useBaseChecks } from '@/lib/queries/checks.ts'
import { usePlan, type WatchedPlan } from '@/lib/queries/plans.ts'
import { waitAt } from '@/lib/view/blockers.ts'
import { routes } from '@/lib/view/routes.ts'
import type { Group } from '@/lib/view/stages.ts'
import { BranchCard } from './branch-card.tsx'
import { BranchWarnings } from './branch-warnings.tsx'
import { LiveChecks } from './live-checks.tsx'
import { RerunButtons } from './rerun-buttons.tsx'
import { Summary } from './summary.tsx'
import { groupOfTask, Tasks } from './tasks.tsx'

function Run(watched: WatchedPlan): ReactNode {
  const t = useTranslations('plans')
  const { plan, relays } = watched
  const { name, branch, tasks } = plan
  const [filter, setFilter] = useState<Group | null>(null)
  const [peeks, setPeeks] = useState(false)
  const openTask = tasks.find(task => isOpenState(task.state))
  // A retry in a stopped run goes on in a chain of its own.
  const chainId = openTask?.chainId ?? plan.chainId
  const { data: chain } = useChain(chainId)
  const { data: base } = useBaseChecks(name)
  const hasWork = branch?.state === 'open' && tasks.some(task => task.landing?.state === 'landed')
  const showsDiff = hasWork && (peeks || !openTask)
  const diff = useBranchDiff(name, showsDiff ? branch.head : undefined)
  const all = [...relays.values()]
  const needsPerson = all.find(({ blocker }) => blocker?.reason === 'person')
  const hasSide = branch || base?.state || all.some(relay => relay.verificationDetail?.checks.length)

  return (
    <>
      <PageHeader
        title={name}
        parent={{ href: routes.plans, label: t('title') }}
        meta={chain && <ChainBadge state={chain.state} />}
      >
        <Link href={routes.chain(chainId)} className={buttonClass({ size: 'sm' })}>
          <Workflow />
          <span className="max-sm:sr-only">{t('view.chain')}</span>
        </Link>
        <Link href={routes.editPlan(name)} className={buttonClass({ size: 'sm' })}>
          <Pencil />
          <span className="max-sm:sr-only">{t('view.edit')}</span>
        </Link>
        <RerunButtons plan={plan} />
        {chain && <StopChainButton chain={chain} />}
      </PageHeader>
      <PageBody className={clsx('@container gap-4!', !hasSide && 'max-w-5xl!')}>
        <Summary
          {...watched}
          chain={chain}
          groups={tasks.map(task => groupOfTask(task, relays))}
          filter={filter}
          onFilter={setFilter}
        />
        <BlockerNotice wait={needsPerson && waitAt(needsPerson)} />
        <div className={clsx('grid grid-cols-1 items-start gap-4', hasSide && '@4xl:grid-cols-[minmax(0,1fr)_22rem]')}>
          <div className="@4xl:sticky top-0 @4xl:order-last @4xl:flex contents min-w-0 flex-col gap-3 empty:hidden!">
            {branch && (
              <BranchCard
                plan={plan}
                branch={branch}
                isRunning={Boolean(openTask)}
                diff={showsDiff ? diff.data : undefined}
                onCheck={diff.refetch}
              />
            )}
            <LiveChecks {...watched} base={base} />
          </div>
          <div className="flex min-w-0 flex-col gap-4">
            {!openTask && <BranchWarnings {...watched} />}
            <Tasks key={filter} {...watched} filter={filter} onShowAll={() => setFilter(null)} />
            {showsDiff && (
              <Section title={t('branch.changes')} count={diff.data?.files.length}>
                <LoadedDiff query={diff} />
              </Section>
            )}
            {hasWork && !showsDiff && (
              <Button onClick={() => setPeeks(true)} className="self-center">
                {t('branch.peek')}
              </Button>
            )}
          </div>
        </div>
      </PageBody>
    </>
  )
}

/** One plan: its control room while it runs, and its review afterwards. */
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
