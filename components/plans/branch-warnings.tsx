import { TriangleAlert } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslations } from 'use-intl'
import { CheckOutput } from '@/components/checks/check-output.tsx'
import { IgnoredFiles } from '@/components/review/ignored-files.tsx'
import { Notice } from '@/components/ui/states.tsx'
import { ignoredOfTasks } from '@/lib/plans/relays.ts'
import type { WatchedPlan } from '@/lib/queries/plans.ts'

const UNFOLDED_TASKS = 2

/** What the diff of a plan's branch does not show: task checks that fail on its tip, and files that git left out. */
export function BranchWarnings({ plan, relays }: WatchedPlan): ReactNode {
  const t = useTranslations('plans.branch')
  if (plan.branch?.state !== 'open') return null
  const failing = Map.groupBy(plan.tasks, ({ landing }) => landing?.failedCheckId)
  const ignored = ignoredOfTasks(plan.tasks, relays).map(files => <IgnoredFiles key={files.task} {...files} />)
  return (
    <>
      {[...failing].map(
        ([checkId, tasks]) =>
          checkId && (
            <Notice key={checkId} tone="danger" icon={TriangleAlert}>
              <p className="wrap-anywhere">{t('broken', { tasks: tasks.map(({ id }) => id).join(', ') })}</p>
              <CheckOutput id={checkId} className="mt-2 max-h-39 rounded-md border" />
            </Notice>
          ),
      )}
      {ignored.length > UNFOLDED_TASKS ? (
        <details className="space-y-2 text-xs">
          <summary className="font-medium text-muted">{t('ignored', { count: ignored.length })}</summary>
          {ignored}
        </details>
      ) : (
        ignored
      )}
    </>
  )
}
