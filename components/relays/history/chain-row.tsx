import Link from 'next/link'
import { memo, type ReactNode } from 'react'
import { useTranslations } from 'use-intl'
import { ListedCost } from '@/components/money/cost.tsx'
import { Ago, Elapsed, Tokens } from '@/components/ui/figures.tsx'
import { ChainBadge } from '@/components/ui/state-badge.tsx'
import { useNameOf } from '@/components/ui/use-name-of.ts'
import type { Chain } from '@/lib/contract/relays.ts'
import { routes } from '@/lib/view/routes.ts'
import { StopChainButton } from '../stop-chain-button.tsx'

/** `share` compares it with the costliest chain in view, and is the length of its bar. */
export const ChainRow = memo(function ChainRow({ chain, share }: { chain: Chain; share: number }): ReactNode {
  const t = useTranslations('relays.history')
  const nameOf = useNameOf()
  return (
    <li className="list-row relative flex flex-wrap items-center gap-x-3 gap-y-1 px-4 py-2 hover:bg-hover md:px-6!">
      <ChainBadge state={chain.state} shape="plain" className="pointer-events-none md:w-24" />
      <div className="min-w-0 flex-1 max-md:order-first max-md:basis-full">
        <Link href={routes.chain(chain.id)} prefetch={false} className="row-link block truncate font-medium">
          {chain.label}
        </Link>
        <p className="flex gap-1 whitespace-nowrap text-muted text-xs">
          <span className="truncate">{nameOf(chain.from, chain.fromTitle)}</span>
          <span>· {t('relayCount', { count: chain.relays })}</span>
          {chain.open > 0 && <span>· {t('openCount', { count: chain.open })}</span>}
          {chain.failed > 0 && <span className="text-danger">· {t('failedCount', { count: chain.failed })}</span>}
          <span className="max-md:hidden">
            · <Elapsed since={chain.createdAt} until={chain.endedAt} />
          </span>
        </p>
      </div>
      <StopChainButton chain={chain} />
      <span className="ml-auto flex items-center gap-2 text-xs">
        <ListedCost usage={chain.usage} className="text-right font-medium md:w-16" />
        <Tokens count={chain.usage.tokens} className="text-right font-medium md:w-14" />
        <span className="h-1.5 w-28 overflow-hidden rounded-full bg-neutral-soft max-md:hidden">
          <span className="block h-full rounded-full bg-faint" style={{ width: `${share * 100}%` }} />
        </span>
      </span>
      <Ago at={chain.createdAt} className="text-right text-faint text-xs md:w-20" />
    </li>
  )
})
