import type { ReactNode } from 'react'
import { useTranslations } from 'use-intl'
import { Field, TextField } from '@/components/ui/field.tsx'
import { useBudgets } from '@/lib/queries/money.ts'

type BudgetProps = { value: string; onChange(value: string): void; children: ReactNode }

/** Takes the amount as it is typed, which `parseAmount` reads. `children` is another limit, shown beside it. */
export function BudgetField({ value, onChange, children }: BudgetProps): ReactNode {
  const t = useTranslations('money')
  const budgets = useBudgets()
  return (
    <div className="grid grid-cols-[7rem_minmax(0,1fr)] items-end gap-x-3 gap-y-1.5">
      <Field label={budgets ? t('budgetIn', { currency: budgets.currency }) : t('budget')}>
        <TextField
          inputMode="decimal"
          maxLength={20}
          placeholder={String(budgets?.maxChainCost ?? t('noLimit'))}
          value={value}
          onChange={event => onChange(event.target.value)}
          className="tabular-nums"
        />
      </Field>
      {children}
      <p className="col-span-2 text-faint text-xs">{t('budgetHint')}</p>
    </div>
  )
}
