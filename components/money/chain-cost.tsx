import type { ReactNode } from 'react'
import { useTranslations } from 'use-intl'
import type { Chain } from '@/lib/contract/relays.ts'
import { useChain } from '@/lib/live/hooks.ts'
import { BudgetWarning, Cost, ListedCost, useCostText } from './cost.tsx'

/** What a chain has cost and, where it has a budget, of how much. */
export function ChainCost({ chain: { usage, budget } }: { chain: Chain }): ReactNode {
  const t = useTranslations('money')
  const costText = useCostText()
  if (budget === null) return <ListedCost usage={usage} className="text-muted text-xs" />
  return (
    <span className="text-muted text-xs">
      <Cost usage={usage} className="font-medium text-ink" /> {t('of', { budget: costText(budget) })}
    </span>
  )
}

export function ChainBudgetWarning({ chainId }: { chainId: string }): ReactNode {
  const { data: chain } = useChain(chainId)
  return chain?.budgetWarning && <BudgetWarning usage={chain.usage} />
}
