import type { ReactNode } from 'react'
import { useLocale, useTranslations } from 'use-intl'
import { Cost, useCostText } from '@/components/money/cost.tsx'
import { Meter, Tokens, useNow } from '@/components/ui/figures.tsx'
import { SessionLink } from '@/components/ui/session-link.tsx'
import { allowanceUsedBy } from '@/lib/contract/costs.ts'
import type { Chain } from '@/lib/contract/relays.ts'
import { formatTokens } from '@/lib/view/format.ts'
import { spentOfBudget } from '@/lib/view/money.ts'
import { useSpanText } from '../phases.tsx'

function Figure({ name, children }: { name: string; children: ReactNode }): ReactNode {
  return (
    <div className="min-w-0 bg-surface px-4 py-3">
      <dt className="text-muted text-xs">{name}</dt>
      <dd className="mt-0.5">{children}</dd>
    </div>
  )
}

function Allowance({
  name,
  used,
  allowed,
  note,
  children,
}: {
  name: string
  note?: string
  used: number
  allowed: number
  children?: ReactNode
}): ReactNode {
  const t = useTranslations('relays.chain')
  return (
    <Figure name={name}>
      <span className="font-semibold text-xl tabular-nums">{children ?? used}</span>{' '}
      <span className="text-faint text-xs">{t('of', { allowance: formatTokens(allowed, useLocale()) })}</span>
      <Meter share={used / allowed} label={t('used', { name })} className="mt-2 block! w-full" />
      {note && <span className="mt-1.5 block text-muted text-xs">{note}</span>}
    </Figure>
  )
}

function Spent({ chain }: { chain: Chain }): ReactNode {
  const { usage, budget, spentByOtherChains } = chain
  const t = useTranslations('money')
  const costText = useCostText()
  return (
    <Figure name={t('cost')}>
      <Cost usage={usage} className="font-semibold text-xl" />{' '}
      <span className="text-faint text-xs">
        {budget === null ? t('noBudget') : t('of', { budget: costText(budget) })}
      </span>
      {budget !== null && (
        <Meter share={spentOfBudget(chain) / budget} label={t('budgetUsed')} className="mt-2 block! w-full" />
      )}
      {spentByOtherChains && (
        <span className="mt-1.5 block text-muted text-xs">
          {t('spentByOthers', { cost: costText(spentByOtherChains) })}
        </span>
      )}
    </Figure>
  )
}

/** What a chain has used of each allowance, and how long it has run. */
export function ChainSummary({ chain }: { chain: Chain }): ReactNode {
  const t = useTranslations('relays.chain')
  const detail = useTranslations('relays.detail')
  const turns = detail('turns', { count: chain.usage.turns })
  const { cachedTokens } = chain.usage
  const cached = cachedTokens ? detail('cached', { count: cachedTokens }) : undefined
  const now = useNow()
  const duration = useSpanText()(Math.max(0, (chain.endedAt ?? now) - chain.createdAt))
  return (
    <dl className="grid shrink-0 grid-cols-2 gap-px overflow-hidden rounded-lg border bg-line shadow-card md:grid-cols-5 max-md:*:last:col-span-2">
      <Spent chain={chain} />
      <Allowance name={t('tokens')} used={allowanceUsedBy(chain.usage)} allowed={chain.allowance.tokens} note={cached}>
        <Tokens count={chain.usage.tokens} />
      </Allowance>
      <Allowance name={t('relays')} used={chain.relays} allowed={chain.allowance.relays} />
      <Allowance name={t('hops')} used={chain.hops} allowed={chain.allowance.hops} />
      <Figure name={t('duration')}>
        <span className="font-semibold text-xl tabular-nums">{duration}</span>{' '}
        <span className="text-faint text-xs">{turns}</span>
        <span className="mt-0.5 flex gap-1 whitespace-nowrap text-muted text-xs">
          {t('begunBy')} <SessionLink id={chain.from} title={chain.fromTitle} />
        </span>
      </Figure>
    </dl>
  )
}
