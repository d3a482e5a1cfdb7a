import type { ReactNode } from 'react'
import { useTranslations } from 'use-intl'
import { pricedPartOf, sumOfCosts } from '@/lib/contract/costs.ts'
import type { Plan } from '@/lib/contract/plans.ts'
import type { Chain } from '@/lib/contract/relays.ts'
import { Cost, ListedCost, useCostText } from './cost.tsx'

/** What a chain has cost and, where it has a budget, of how much. */
export function ChainCost({ chain: { usage, budget, spentByOtherChains } }: { chain: Chain }): ReactNode {
  const t = useTranslations('money')
  const costText = useCostText()
  if (budget === null) return <ListedCost usage={usage} className="text-muted text-xs" />
  return (
    <span className="text-muted text-xs">
      <Cost usage={usage} className="font-medium text-ink" /> {t('of', { budget: costText(budget) })}
      {spentByOtherChains && ` · ${t('spentByOthers', { cost: costText(spentByOtherChains) })}`}
    </span>
  )
}

/** What all of a plan's runs have cost, where that is more than its latest. */
export function PlanCost({ plan, chain }: { plan: Plan; chain: Chain }): ReactNode {
  const t = useTranslations('money')
  const costText = useCostText()
  const earlier = pricedPartOf(plan.earlierUsage)
  if (earlier === 0) return null
  return (
    <span className="text-muted text-xs">
      {t('allRuns', { cost: costText(sumOfCosts([plan.earlierUsage, chain.usage])) })}
    </span>
  )
}
