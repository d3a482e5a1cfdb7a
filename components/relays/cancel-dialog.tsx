import { useMutation } from '@tanstack/react-query'
import { Ban } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslations } from 'use-intl'
import { ConfirmDialog } from '@/components/ui/confirm-dialog.tsx'
import { toast } from '@/components/ui/toast.ts'
import { api } from '@/lib/live/client.ts'
import type { Task } from '@/lib/view/tasks.ts'

/** For the palette, whose first row can change between a look and Enter. */
export function CancelDialog({ task, onClose }: { task: Task; onClose(): void }): ReactNode {
  const t = useTranslations('relays')
  const cancel = useMutation({
    mutationFn: () => api.cancelRelay(task.id),
    onSuccess() {
      onClose()
      toast.success(t('actions.cancelled'))
    },
  })
  return (
    <ConfirmDialog
      title={t('cancel.title')}
      subject={task.label}
      effect={t('cancel.effect', { name: task.toTitle })}
      keep={t('stop.keep')}
      confirm={t('cancel.button')}
      icon={Ban}
      action={cancel}
      onClose={onClose}
    />
  )
}
