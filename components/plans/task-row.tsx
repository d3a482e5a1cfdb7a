import clsx from 'clsx'
import { memo, type ReactNode } from 'react'
import { useTranslations } from 'use-intl'
import { ListedCost } from '@/components/money/cost.tsx'
import { RelayActions } from '@/components/relays/relay-actions.tsx'
import { RelayDetail } from '@/components/relays/relay-detail.tsx'
import { useBlockerText, useTitleOf } from '@/components/relays/use-blocker-text.ts'
import { ChangesMark } from '@/components/review/changes-line.tsx'
import { LineCounts } from '@/components/review/line-counts.tsx'
import { TaskDiff } from '@/components/review/loaded-diff.tsx'
import { Badge } from '@/components/ui/badge.tsx'
import { StateBadge } from '@/components/ui/state-badge.tsx'
import { useEndingText } from '@/components/ui/use-error-text.ts'
import { withReviewCost } from '@/lib/contract/costs.ts'
import type { PlanTask } from '@/lib/contract/plans.ts'
import type { Relay } from '@/lib/contract/relays.ts'
import { waitAt } from '@/lib/view/blockers.ts'
import { plainLine } from '@/lib/view/labels.ts'
import { attemptOf } from '@/lib/view/stages.ts'
import { TaskName } from './task-list.tsx'

/** The line under a task's name. Its badge names the step, so that is not said again. */
function News({ relay }: { relay: Relay }): ReactNode {
  const t = useTranslations()
  const blockerText = useBlockerText()
  const titleOf = useTitleOf()
  const endingText = useEndingText()
  const { blocker } = relay
  const rejection = relay.verificationDetail?.rejections.at(-1)
  const wait = waitAt(relay)
  if (blocker?.reason === 'check' && blocker.base) return t('plans.task.base')
  if (blocker?.reason === 'check' || blocker?.reason === 'setup')
    return <code className="font-mono">{blocker.command}</code>
  if (blocker?.reason === 'reviewer') return t('plans.task.reviewer', { name: blocker.sessionTitle })
  if (blocker?.reason === 'landing' && !blocker.checkedOutAt) return t('plans.task.landing', { branch: blocker.branch })
  if (blocker?.reason === 'dependency') return t('plans.task.dependency', { count: blocker.relayIds.length })
  if (blocker?.reason === 'person' && blocker.kind === 'hold') return titleOf(blocker.itemId) ?? blocker.title
  if (wait) return blockerText(wait)
  if (relay.endedAt !== null) return endingText(relay.error) ?? plainLine(relay.reply?.text ?? '')
  return rejection ? `${t(`checks.rejected.${rejection.verifier}`)} ${rejection.summary}` : relay.toTitle
}

type RowProps = {
  task: PlanTask
  relay: Relay
  opened: boolean
  onOpen(id: string | null): void
  /** Given while its work can be dropped from the branch. */
  drop?: ReactNode
}

/** One task of a plan: where it is, or how it ended. Opened, it has the reply, the attempts and the diff. */
export const TaskRow = memo(function TaskRow({ task, relay, opened, onOpen, drop }: RowProps): ReactNode {
  const t = useTranslations('checks')
  const { id, after, landing } = task
  const attempt = attemptOf(relay)
  return (
    <li>
      <div className="relative grid min-h-14 @xl:grid-cols-[8.75rem_minmax(0,1fr)_auto_auto] grid-cols-[minmax(0,1fr)_auto_auto] items-center gap-x-2 px-4 py-2 hover:bg-hover">
        <StateBadge relay={relay} landing={landing} shape="plain" className="pointer-events-none" />
        <div className="@max-xl:order-last @max-xl:col-span-3 min-w-0">
          <div className="flex @max-xl:flex-wrap items-center gap-x-2">
            <button
              type="button"
              aria-expanded={opened}
              onClick={() => onOpen(opened ? null : id)}
              className="row-link min-w-0 text-left"
            >
              <TaskName id={id} label={plainLine(relay.text)} after={after} />
            </button>
            {attempt && <Badge className="pointer-events-none">{t('attempt', attempt)}</Badge>}
          </div>
          <p className={clsx('truncate text-xs', relay.state === 'failed' ? 'text-danger' : 'text-muted')}>
            <News relay={relay} />
          </p>
        </div>
        <div className="flex items-center gap-3 text-muted text-xs">
          {landing ? <LineCounts {...landing} /> : <ChangesMark relay={relay} />}
          <ListedCost usage={withReviewCost(relay).usage} className="min-w-14 text-right" />
        </div>
        <div className="-mr-1.5 flex min-h-7 min-w-15 justify-end">
          {drop ?? (!opened && <RelayActions compact relay={relay} />)}
        </div>
      </div>
      {opened && (
        <div className="space-y-3 border-t bg-sunken p-4">
          <RelayDetail id={relay.id} within="graph" />
          {Boolean(relay.changes?.fileCount || landing?.commit) && <TaskDiff relayId={relay.id} />}
        </div>
      )}
    </li>
  )
})
