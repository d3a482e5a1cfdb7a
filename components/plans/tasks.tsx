import { type ReactNode, useState } from 'react'
import { useTranslations } from 'use-intl'
import { Button } from '@/components/ui/button.tsx'
import { Section } from '@/components/ui/page.tsx'
import type { PlanTask } from '@/lib/contract/plans.ts'
import type { WatchedPlan } from '@/lib/queries/plans.ts'
import { plainLine } from '@/lib/view/labels.ts'
import { type Group, groupOf, stageOf } from '@/lib/view/stages.ts'
import { DropButton } from './drop-button.tsx'
import { TaskList } from './task-list.tsx'
import { TaskRow } from './task-row.tsx'

export const groupOfTask = (task: PlanTask, relays: WatchedPlan['relays']): Group =>
  groupOf(stageOf(relays.get(task.id) ?? task, task.landing))

type TasksProps = WatchedPlan & { filter: Group | null; onShowAll(): void }

export function Tasks({ plan, relays, filter, onShowAll }: TasksProps): ReactNode {
  const t = useTranslations('plans.view')
  const [openId, setOpenId] = useState<string | null>(null)
  // A task that is being read stays, also once it no longer fits the filter.
  const shown = plan.tasks.filter(task => !filter || groupOfTask(task, relays) === filter || task.id === openId)

  function row(task: PlanTask): ReactNode {
    const { id, landing } = task
    const relay = relays.get(id)
    if (!relay) return null
    const canDrop = landing?.state === 'landed' && plan.branch?.state === 'open'
    const drop = canDrop ? <DropButton plan={plan} id={id} label={plainLine(relay.text)} /> : undefined
    return <TaskRow key={id} task={task} relay={relay} opened={id === openId} onOpen={setOpenId} drop={drop} />
  }

  const all = filter && (
    <Button size="sm" onClick={onShowAll}>
      {t('all', { count: plan.tasks.length })}
    </Button>
  )
  return (
    <Section title={t('tasks')} count={shown.length} action={all}>
      <TaskList tasks={shown} row={row} />
      {shown.length === 0 && <p className="text-faint">{t('empty')}</p>}
    </Section>
  )
}
