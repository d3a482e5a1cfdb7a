import type { ReactNode } from 'react'
import { useTranslations } from 'use-intl'
import { TextField } from '@/components/ui/field.tsx'
import { useBudgets, useHasPrices } from '@/lib/queries/money.ts'
import { BudgetWarning } from './cost.tsx'

/** Takes the amount as it is typed. `parseAmount` reads it. */
export function BudgetField({ value, onChange }: { value: string; onChange(value: string): void }): ReactNode {
  const t = useTranslations('money')
  const budgets = useBudgets()
  const hasPrices = useHasPrices()
  return (
    <>
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1 text-xs">
        {/* biome-ignore lint/a11y/noLabelWithoutControl: the control is the child */}
        <label className="flex items-center gap-2 font-medium text-muted">
          {budgets ? t('budgetIn', { currency: budgets.currency }) : t('budget')}
          <TextField
            inputMode="decimal"
            maxLength={20}
            placeholder={String(budgets?.maxChainCost ?? t('noLimit'))}
            value={value}
            onChange={event => onChange(event.target.value)}
            className="w-20! font-normal text-sm tabular-nums"
          />
        </label>
        <p className="min-w-0 flex-1 basis-48 text-faint">{t('budgetHint')}</p>
      </div>
      {value.trim() && budgets && !hasPrices && <BudgetWarning usage={{}} />}
    </>
  )
}
