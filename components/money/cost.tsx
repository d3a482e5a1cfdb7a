// Costs, written the same way everywhere.

import clsx from 'clsx'
import type { ReactNode } from 'react'
import { useLocale, useTranslations } from 'use-intl'
import type { Cost as Usage } from '@/lib/contract/money.ts'
import { useBudgets, useHasPrices } from '@/lib/queries/money.ts'
import { formatCost } from '@/lib/view/money.ts'

/** Gives an empty text until the currency is known. */
export function useCostText(): (usage: Usage | number) => string {
  const t = useTranslations('money')
  const locale = useLocale()
  const currency = useBudgets()?.currency
  const words = { unpriced: t('unpriced'), unknown: t('unknown') }
  return usage =>
    currency ? formatCost(typeof usage === 'number' ? { cost: usage } : usage, currency, locale, words) : ''
}

/** Why a cost is not whole, with the fix. Undefined where it is. */
export function useCostGap(usage: Partial<Usage>): string | undefined {
  const t = useTranslations('money')
  if (usage.unpriced?.length) return t('noPriceFor', { models: usage.unpriced.join(', ') })
  return usage.unknown ? t('unreported') : undefined
}

type CostProps = { usage: Usage; className?: string }

export function Cost({ usage, className }: CostProps): ReactNode {
  return (
    <span title={useCostGap(usage)} className={clsx('whitespace-nowrap tabular-nums', className)}>
      {useCostText()(usage)}
    </span>
  )
}

/** For a row. It shows nothing before anything was spent, or where no model has a price and every row would say so. */
export function ListedCost({ before, ...cost }: CostProps & { before?: string }): ReactNode {
  if (!useHasPrices()) return null
  // The empty span keeps a column's width.
  if (cost.usage.cost === 0) return <span className={cost.className} />
  return (
    <>
      {before}
      <Cost {...cost} />
    </>
  )
}
