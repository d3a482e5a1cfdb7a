import clsx from 'clsx'
import type { ReactNode } from 'react'
import { useTranslations } from 'use-intl'
import { STATE_LOOKS, TONES } from '@/components/ui/tones.ts'
import type { PlanTask } from '@/lib/contract/plans.ts'

/** What is queued is the empty rest of the bar. */
const FILLED = ['replied', 'failed', 'cancelled', 'held', 'waiting', 'working'] as const

export function Progress({ tasks, className }: { tasks: PlanTask[]; className?: string }): ReactNode {
  const t = useTranslations('plans')
  const byState = Map.groupBy(tasks, task => task.state)
  return (
    <div className={clsx('flex items-center gap-3', className)}>
      <div aria-hidden className="flex h-1.5 flex-1 overflow-hidden rounded-full bg-line-strong/60">
        {FILLED.map(state => (
          <span
            key={state}
            className={clsx('motion-safe:transition-[width]', TONES[STATE_LOOKS[state].tone].fill)}
            style={{ width: `${(100 * (byState.get(state)?.length ?? 0)) / tasks.length}%` }}
          />
        ))}
      </div>
      <span className="min-w-28 whitespace-nowrap text-right text-muted tabular-nums">
        {t('progress', { replied: byState.get('replied')?.length ?? 0, total: tasks.length })}
      </span>
    </div>
  )
}
