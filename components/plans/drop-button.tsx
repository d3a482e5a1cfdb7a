import { useMutation } from '@tanstack/react-query'
import { CircleMinus } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { useTranslations } from 'use-intl'
import { IconButton } from '@/components/ui/button.tsx'
import { ConfirmDialog } from '@/components/ui/confirm-dialog.tsx'
import { toast } from '@/components/ui/toast.ts'
import type { Plan, PlanTask } from '@/lib/contract/plans.ts'
import { api } from '@/lib/live/client.ts'

/** The ids of the tasks that come after this one, at any depth. */
function laterTasks(tasks: PlanTask[], id: string): string[] {
  const found = new Set([id])
  for (const earlier of found) for (const task of tasks) if (task.after.includes(earlier)) found.add(task.id)
  return [...found].slice(1)
}

type DropProps = { plan: Plan; id: string; label: string }

function DropDialog({ plan, id, label, onClose }: DropProps & { onClose(): void }): ReactNode {
  const t = useTranslations('plans.drop')
  const later = laterTasks(plan.tasks, id)
  const drop = useMutation({
    mutationFn: () => api.dropTask(plan.name, { task: id }),
    onSuccess({ tasks, branch }) {
      toast.success(t('done', { count: tasks.length, branch }))
      onClose()
    },
  })
  return (
    <ConfirmDialog
      title={t('title')}
      subject={label}
      effect={t('effect', { branch: plan.branch?.name ?? '', count: later.length, ids: later.join(', ') })}
      keep={t('keep')}
      confirm={t('action')}
      icon={CircleMinus}
      action={drop}
      onClose={onClose}
    />
  )
}

export function DropButton(props: DropProps): ReactNode {
  const t = useTranslations('plans.drop')
  const [asking, setAsking] = useState(false)
  return (
    <>
      <IconButton
        size="sm"
        icon={CircleMinus}
        label={t('label')}
        onClick={() => setAsking(true)}
        className="relative"
      />
      {asking && <DropDialog {...props} onClose={() => setAsking(false)} />}
    </>
  )
}
