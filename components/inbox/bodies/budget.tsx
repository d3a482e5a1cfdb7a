// What a budget's hold adds to a hold: what was spent on what, and how much more to allow.

import type { ReactNode } from 'react'
import { useTranslations } from 'use-intl'
import { Cost } from '@/components/money/cost.tsx'
import { PricesUsed } from '@/components/money/prices-used.tsx'
import { Field, TextField } from '@/components/ui/field.tsx'
import type { HoldDetail } from '@/lib/contract/inbox.ts'
import type { UsageItem } from '@/lib/contract/money.ts'
import { parseAmount } from '@/lib/view/money.ts'
import { Labelled } from './parts.tsx'

function Spent({ label, items }: { label: string; items: UsageItem[] }): ReactNode {
  const t = useTranslations('money')
  if (items.length === 0) return null
  return (
    <Labelled label={label}>
      <ul className="card divide-y">
        {items.map(item => (
          <li key={item.key} className="px-3 py-2">
            <p className="flex justify-between gap-3">
              <span className="truncate">{item.key === 'unknown' ? t('unknown') : item.title}</span>
              <Cost usage={item} className="font-medium" />
            </p>
            <PricesUsed prices={item.prices} />
          </li>
        ))}
      </ul>
    </Labelled>
  )
}

export function SpentOn({ spentOn }: Pick<HoldDetail, 'spentOn'>): ReactNode {
  const t = useTranslations('money')
  if (!spentOn) return null
  return (
    <>
      <Spent label={t('byTask')} items={spentOn.tasks} />
      <Spent label={t('byModel')} items={spentOn.models} />
    </>
  )
}

export const isBadAmount = (typed: string): boolean => typed.trim() !== '' && parseAmount(typed) === undefined

type AmountProps = { detail: HoldDetail; value: string; onChange(value: string): void }

export function AmountField({ detail: { amount, currency = '' }, value, onChange }: AmountProps): ReactNode {
  const t = useTranslations('money')
  return (
    <div className="space-y-1">
      <Field label={t('amountIn', { currency })}>
        <TextField
          inputMode="decimal"
          maxLength={20}
          placeholder={String(amount)}
          value={value}
          aria-invalid={isBadAmount(value)}
          onChange={event => onChange(event.target.value)}
          className="max-w-36 tabular-nums"
        />
      </Field>
      {isBadAmount(value) && (
        <p role="alert" className="text-danger text-xs">
          {t('badAmount')}
        </p>
      )}
    </div>
  )
}
