import { Play, RotateCw } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { useTranslations } from 'use-intl'
import { Button } from '@/components/ui/button.tsx'
import { ConfirmDialog } from '@/components/ui/confirm-dialog.tsx'
import { toast } from '@/components/ui/toast.ts'
import { useErrorText } from '@/components/ui/use-error-text.ts'
import { useSend } from '@/components/ui/use-send.ts'
import type { Plan } from '@/lib/contract/plans.ts'
import { isOpenState } from '@/lib/contract/vocabulary.ts'
import { api } from '@/lib/live/client.ts'
import { useStarted } from './use-started.ts'

export function RerunButtons({ plan: { name, tasks } }: { plan: Plan }): ReactNode {
  const t = useTranslations('plans.view')
  const errorText = useErrorText()
  const sayStarted = useStarted()
  const [asking, setAsking] = useState(false)
  const rerun = useSend({
    name: `plan:${name}`,
    blank: null,
    send: (_draft, once, again: boolean) => api.rerunPlan(name, { again }, once),
    onSent(run) {
      setAsking(false)
      sayStarted(run)
    },
    onError: error => asking || toast.error(errorText(error)),
  })
  return (
    <>
      {tasks.some(({ state }) => state === 'failed' || state === 'cancelled') && (
        <Button variant="primary" size="sm" icon={Play} busy={rerun.busy} onClick={() => rerun.submit(false)}>
          {t('rest')}
        </Button>
      )}
      {!tasks.some(({ state }) => isOpenState(state)) && (
        <Button size="sm" icon={RotateCw} onClick={() => setAsking(true)}>
          {t('again')}
        </Button>
      )}
      {asking && (
        <ConfirmDialog
          title={t('againTitle')}
          subject={name}
          effect={t('againEffect')}
          keep={t('keep')}
          confirm={t('again')}
          icon={RotateCw}
          action={{ mutate: () => rerun.submit(true), isPending: rerun.busy, error: rerun.error }}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  )
}
