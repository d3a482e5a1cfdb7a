import { useMutation } from '@tanstack/react-query'
import { ArrowRight, GitBranch, GitMerge } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslations } from 'use-intl'
import { LineCounts } from '@/components/review/line-counts.tsx'
import { BranchNotice, ObstacleNotice } from '@/components/review/obstacles.tsx'
import { Badge } from '@/components/ui/badge.tsx'
import { Button } from '@/components/ui/button.tsx'
import { STAGE_LOOKS } from '@/components/ui/looks.ts'
import { Section } from '@/components/ui/page.tsx'
import { InlineError, Notice } from '@/components/ui/states.tsx'
import type { Diff } from '@/lib/contract/changes.ts'
import type { PlanBranch } from '@/lib/contract/landing.ts'
import type { Plan } from '@/lib/contract/plans.ts'
import { api } from '@/lib/live/client.ts'
import { mergeTargetsOf, sumOfLines } from '@/lib/view/diff.ts'
import { PullRequestButton } from './pull-request.tsx'

type MergeProps = { name: string; branch: PlanBranch; diff: Diff; onCheck(): void }

/** A merge names the commit whose diff is on the page. */
function Merge({ name, branch, diff, onCheck }: MergeProps): ReactNode {
  const t = useTranslations('review')
  const merge = useMutation({ mutationFn: (into: string) => api.mergePlan(name, { head: diff.head, into }) })
  const targets = mergeTargetsOf(diff)
  return (
    <>
      {!merge.error && <ObstacleNotice diff={diff} onCheck={onCheck} isBranch />}
      <BranchNotice diff={diff} />
      <InlineError error={merge.error} />
      {targets.map(into => (
        <Button
          key={into}
          variant={targets.length === 1 ? 'primary' : 'secondary'}
          icon={GitMerge}
          busy={merge.isPending || branch.busy === 'merge'}
          disabled={branch.busy === 'drop' || (into === diff.into && diff.obstacles.conflicts.length > 0)}
          onClick={() => merge.mutate(into)}
        >
          <span className="truncate">{t('mergeInto', { branch: into })}</span>
        </Button>
      ))}
    </>
  )
}

type CardProps = { plan: Plan; branch: PlanBranch; isRunning: boolean; diff: Diff | undefined; onCheck(): void }

/** What has collected on a plan's branch and, once the run is over, the way to merge it. */
export function BranchCard({ plan, branch, isRunning, diff, onCheck }: CardProps): ReactNode {
  const t = useTranslations('plans.branch')
  const isOpen = branch.state === 'open'
  // What an earlier merge took is no longer on an open branch.
  const counted = isOpen ? ['landed'] : ['landed', 'merged']
  const landed = plan.tasks.flatMap(({ landing }) => (landing && counted.includes(landing.state) ? landing : []))
  const words = useTranslations('review')
  const states = useTranslations('ui.state')
  const sized = isOpen && diff ? diff.files : landed
  return (
    <Section title={t('title')}>
      <div className="card flex flex-col gap-3 p-3">
        <div className="space-y-1">
          <p className="flex flex-wrap items-center gap-1.5 font-mono text-xs/5 wrap-anywhere">
            <GitBranch className="text-muted" />
            <span className="select-all font-semibold">{branch.name}</span>
            <ArrowRight className="size-3 text-faint" />
            <span className="mr-auto text-muted">{branch.base}</span>
            {branch.state === 'open' ? (
              <span className="text-faint">{branch.head.slice(0, 7)}</span>
            ) : (
              <Badge {...STAGE_LOOKS[branch.state]} className="font-sans">
                {states(branch.state)}
              </Badge>
            )}
          </p>
          <p className="flex items-center justify-between gap-2 text-muted text-xs">
            {t('landed', { count: landed.length })}
            <LineCounts {...sumOfLines(sized)} />
          </p>
          <p title={branch.checkout} className="truncate text-faint text-xs">
            {branch.checkout}
          </p>
        </div>
        {branch.checkedOutAt && <Notice tone="attention">{t('checkedOut', { folder: branch.checkedOutAt })}</Notice>}
        {isOpen && isRunning && <p className="border-t pt-2.5 text-faint text-xs">{t('running')}</p>}
        {isOpen && !isRunning && diff && diff.files.length > 0 && (
          <Merge name={plan.name} branch={branch} diff={diff} onCheck={onCheck} />
        )}
        {isOpen && !isRunning && landed.length > 0 && !diff && (
          <Button variant="primary" icon={GitMerge} disabled>
            {words('mergeInto', { branch: branch.base })}
          </Button>
        )}
        {isOpen && !isRunning && landed.length > 0 && <PullRequestButton name={plan.name} />}
      </div>
    </Section>
  )
}
