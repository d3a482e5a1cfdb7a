import clsx from 'clsx'
import { ChevronRight } from 'lucide-react'
import { Fragment, type ReactNode } from 'react'
import { useTranslations } from 'use-intl'
import { ChainCost, PlanCost } from '@/components/money/chain-cost.tsx'
import { Elapsed } from '@/components/ui/figures.tsx'
import { STAGE_LOOKS } from '@/components/ui/looks.ts'
import { TONES } from '@/components/ui/tones.ts'
import type { Chain } from '@/lib/contract/relays.ts'
import { isOpenState } from '@/lib/contract/vocabulary.ts'
import { useChain } from '@/lib/live/hooks.ts'
import type { WatchedPlan } from '@/lib/queries/plans.ts'
import { GROUPS, type Group, STEPS } from '@/lib/view/stages.ts'
import { Progress } from './progress.tsx'

type CountProps = { group: Group; count: number; chosen: boolean; onChoose(): void }

function Count({ group, count, chosen, onChoose }: CountProps): ReactNode {
  const t = useTranslations('ui.state')
  const { tone, icon: Icon } = STAGE_LOOKS[group]
  return (
    <button
      type="button"
      aria-pressed={chosen}
      onClick={onChoose}
      className={clsx(
        'self-end rounded-md px-2.5 py-1.5 text-left max-sm:pr-0 sm:min-w-20',
        chosen ? 'bg-selected' : 'hover:bg-hover',
      )}
    >
      <span className="flex items-center gap-1.5 text-muted text-xs sm:whitespace-nowrap">
        <Icon className={clsx('size-3.5', count > 0 ? TONES[tone].text : 'text-faint')} />
        {t(group)}
      </span>{' '}
      <span className={clsx('block font-semibold text-xl tabular-nums', count === 0 && 'font-normal text-faint')}>
        {count}
      </span>
    </button>
  )
}

type SummaryProps = WatchedPlan & {
  chain: Chain | undefined
  /** One for each task. */
  groups: Group[]
  filter: Group | null
  onFilter(group: Group | null): void
}

/** How many tasks are at each step, and how many ended in each way. A count is also the list's filter. */
export function Summary({ plan, relays, chain, groups, filter, onFilter }: SummaryProps): ReactNode {
  const t = useTranslations('plans')
  const { data: latestRun } = useChain(plan.chainId)
  const byGroup = Map.groupBy(groups, group => group)
  const open = plan.tasks.filter(task => isOpenState(task.state)).length
  const verifiers = new Set([...relays.values()].flatMap(relay => relay.verificationDetail?.verifiers ?? []))
  const ahead = {
    checking: verifiers.has('check'),
    reviewing: verifiers.has('reviewer'),
    landing: plan.branch !== null,
  }
  const isShown = (group: Group): boolean => byGroup.has(group) || group === filter
  const steps = STEPS.filter(
    step => isShown(step) || (open > 0 && (step === 'queued' || step === 'working' || ahead[step])),
  )
  const others = GROUPS.slice(STEPS.length).filter(isShown)
  const count = (group: Group): ReactNode => (
    <Count
      key={group}
      group={group}
      count={byGroup.get(group)?.length ?? 0}
      chosen={group === filter}
      onChoose={() => onFilter(group === filter ? null : group)}
    />
  )
  return (
    <section aria-label={t('view.progress')} className="card">
      <div className="flex flex-wrap items-baseline gap-x-4 gap-y-1 px-4 pt-3">
        <p className="mr-auto font-semibold">{t('ended', { ended: groups.length - open, total: groups.length })}</p>
        {chain && <Elapsed since={chain.createdAt} until={chain.endedAt} className="text-muted text-xs" />}
        {chain && <ChainCost chain={chain} />}
        {latestRun && <PlanCost plan={plan} chain={latestRun} />}
      </div>
      <Progress groups={groups} className="mx-4 mt-2.5 h-2" />
      <fieldset
        aria-label={t('view.filter')}
        className="grid grid-cols-[repeat(3,auto)] flex-wrap items-center p-1.5 pt-2 sm:flex sm:gap-x-1"
      >
        {steps.map((step, at) => (
          <Fragment key={step}>
            {count(step)}
            {(at < steps.length - 1 || others.length > 0) && (
              <ChevronRight className="size-3.5 text-line-strong max-sm:hidden" />
            )}
          </Fragment>
        ))}
        {others.map(count)}
      </fieldset>
    </section>
  )
}
