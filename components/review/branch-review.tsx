// The review of a plan's branch in the inbox: its tasks, its diff, and the way to the plan's page, which has the rest.

import { ListChecks } from 'lucide-react'
import Link from 'next/link'
import type { ReactNode } from 'react'
import { useTranslations } from 'use-intl'
import { Footer } from '@/components/inbox/bodies/parts.tsx'
import type { BodyProps } from '@/components/inbox/bodies/use-answering.ts'
import { BranchWarnings } from '@/components/plans/branch-warnings.tsx'
import { TaskList, TaskName } from '@/components/plans/task-list.tsx'
import { buttonClass } from '@/components/ui/button.tsx'
import { StateBadge } from '@/components/ui/state-badge.tsx'
import { InlineError } from '@/components/ui/states.tsx'
import type { PlanTask } from '@/lib/contract/plans.ts'
import { useBranchDiff } from '@/lib/queries/changes.ts'
import { usePlan, type WatchedPlan } from '@/lib/queries/plans.ts'
import { plainLine } from '@/lib/view/labels.ts'
import { routes } from '@/lib/view/routes.ts'
import { ChangesLine } from './changes-line.tsx'
import { DiscardedNotice } from './discarded-notice.tsx'
import { LineCounts } from './line-counts.tsx'
import { LoadedDiff } from './loaded-diff.tsx'
import { BranchNotice, ObstacleNotice } from './obstacles.tsx'
import { ReviewActions } from './review-actions.tsx'

function Tasks({ plan, relays }: WatchedPlan): ReactNode {
  const row = (task: PlanTask): ReactNode => (
    <li key={task.id} className="grid grid-cols-[8.75rem_minmax(0,1fr)_auto] items-center gap-2 px-3 py-2">
      <StateBadge relay={relays.get(task.id) ?? task} landing={task.landing} shape="plain" />
      <TaskName id={task.id} label={plainLine(relays.get(task.id)?.text ?? '')} after={[]} />
      {task.landing?.state === 'landed' && <LineCounts {...task.landing} />}
    </li>
  )
  return <TaskList tasks={plan.tasks} row={row} />
}

export function BranchReview({ item, answering, name }: BodyProps<'review'> & { name: string }): ReactNode {
  const t = useTranslations()
  const { detail } = item
  const isOpen = item.state === 'open'
  const plan = usePlan(name)
  const query = useBranchDiff(name, isOpen ? detail.head : undefined)
  const diff = isOpen ? query.data : undefined
  return (
    <>
      {detail.state === 'discarded' && <DiscardedNotice {...detail} />}
      <ChangesLine changes={detail}>
        <Link href={routes.plan(name)} className={buttonClass({ size: 'sm' })}>
          <ListChecks />
          {t('plans.branch.open')}
        </Link>
      </ChangesLine>
      {isOpen && plan.data && <BranchWarnings {...plan.data} />}
      {isOpen && (plan.data ? <Tasks {...plan.data} /> : <InlineError error={plan.error} />)}
      {isOpen && <LoadedDiff query={query} />}
      <Footer error={answering.error}>
        {diff && !answering.error && <ObstacleNotice diff={diff} onCheck={query.refetch} isBranch />}
        {diff && <BranchNotice diff={diff} />}
        {isOpen && <ReviewActions item={item} answering={answering} diff={diff} />}
      </Footer>
    </>
  )
}
