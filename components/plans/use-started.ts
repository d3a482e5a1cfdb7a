import { useTranslations } from 'use-intl'
import { toast } from '@/components/ui/toast.ts'
import type { PlanRun } from '@/lib/contract/plans.ts'

/** Says what a run started. */
export function useStarted(): (run: PlanRun) => void {
  const t = useTranslations('plans')
  return ({ started, warnings }) =>
    toast.success(started.length === 0 && warnings.length > 0 ? t('applied') : t('started', { count: started.length }))
}
