import { useMutation } from '@tanstack/react-query'
import { Play, RotateCw } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { useTranslations } from 'use-intl'
import { Button } from '@/components/ui/button.tsx'
import { useErrorToast } from '@/components/ui/use-error-text.ts'
import { useSend } from '@/components/ui/use-send.ts'
import type { Plan, PlanCheck } from '@/lib/contract/plans.ts'
import { isOpenState } from '@/lib/contract/vocabulary.ts'
import { api } from '@/lib/live/client.ts'
import { RunDialog } from './effects.tsx'
import { useStarted } from './use-started.ts'

export function RerunButtons({ plan: { name, tasks } }: { plan: Plan }): ReactNode {
  const t = useTranslations('plans.view')
  const sayError = useErrorToast()
  const sayStarted = useStarted()
  const [asking, setAsking] = useState<{ check: PlanCheck; again: boolean }>()
  const rerun = useSend({
    name: `plan:${name}`,
    blank: null,
    send: (_draft, once, again: boolean) => api.rerunPlan(name, { again }, once),
    onSent(run) {
      setAsking(undefined)
      sayStarted(run)
    },
    onError: error => asking || sayError(error),
  })
  const preview = useMutation({
    mutationFn: async (again: boolean) => api.checkPlan({ ...(await api.getPlanSpec(name)), again }),
    onSuccess: (check, again) =>
      again || check.warnings.length > 0 ? setAsking({ check, again }) : rerun.submit(false),
    onError: sayError,
  })
  const isBusy = (again: boolean): boolean => (preview.isPending || rerun.busy) && preview.variables === again
  return (
    <>
      {tasks.some(({ state }) => state === 'failed' || state === 'cancelled') && (
        <Button size="sm" icon={Play} busy={isBusy(false)} onClick={() => preview.mutate(false)}>
          {t('rest')}
        </Button>
      )}
      {!tasks.some(({ state }) => isOpenState(state)) && (
        <Button size="sm" icon={RotateCw} busy={isBusy(true)} onClick={() => preview.mutate(true)}>
          {t('again')}
        </Button>
      )}
      {asking && (
        <RunDialog
          check={asking.check}
          note={asking.again ? t('againEffect') : undefined}
          busy={rerun.busy}
          error={rerun.error}
          onRun={() => rerun.submit(asking.again)}
          onClose={() => setAsking(undefined)}
        />
      )}
    </>
  )
}
