import { Workflow } from 'lucide-react'
import { memo, type ReactNode, useState } from 'react'
import { useTranslations } from 'use-intl'
import { ListedCost } from '@/components/money/cost.tsx'
import { StopChainButton } from '@/components/relays/stop-chain-button.tsx'
import { Meter, Tokens } from '@/components/ui/figures.tsx'
import { RowLink } from '@/components/ui/row-link.tsx'
import { Segmented } from '@/components/ui/segmented.tsx'
import { ChainBadge } from '@/components/ui/state-badge.tsx'
import { useNameOf } from '@/components/ui/use-name-of.ts'
import { useSteady } from '@/components/ui/use-steady.ts'
import { allowanceUsedBy, costliestFirst } from '@/lib/contract/costs.ts'
import type { Chain } from '@/lib/contract/relays.ts'
import { useOpenChains } from '@/lib/live/hooks.ts'
import { useChainHistory } from '@/lib/queries/history.ts'
import { routes } from '@/lib/view/routes.ts'
import { Panel } from './panel.tsx'

const VIEWS = ['open', 'costliest'] as const
const COSTLIEST_SHOWN = 20

const ChainRow = memo(function ChainRow({ chain }: { chain: Chain }): ReactNode {
  const t = useTranslations('sessions.chains')
  const nameOf = useNameOf()
  const { open, relays, usage, allowance } = chain
  return (
    <li className="list-row relative px-4 py-2.5 hover:bg-hover">
      <div className="flex items-center gap-2">
        <ChainBadge state={chain.state} shape="icon" />
        <RowLink href={routes.chain(chain.id)} className="row-link truncate font-semibold">
          {chain.label}
        </RowLink>
      </div>
      <div className="mt-0.5 flex items-center gap-2 pl-5.5 text-muted text-xs">
        <div className="min-w-0 flex-1 space-y-1">
          <p className="flex gap-1">
            <span className="truncate">{nameOf(chain.from, chain.fromTitle)}</span>
            <span className="shrink-0">
              · {open > 0 ? t('progress', { open, relays }) : t('relays', { count: relays })}
            </span>
          </p>
          <p className="flex flex-wrap items-center gap-x-1">
            <Meter share={allowanceUsedBy(usage) / allowance.tokens} label={t('allowance')} className="mr-1 w-10" />
            <Tokens count={usage.tokens} className="font-medium text-ink" /> {t('tokens')}
            <ListedCost usage={usage} before=" · " className="mr-1 font-medium text-ink" />
            {chain.failed > 0 && (
              <span className="whitespace-nowrap text-danger">{t('failed', { count: chain.failed })}</span>
            )}
          </p>
        </div>
        <StopChainButton chain={chain} compact />
      </div>
    </li>
  )
})

const isHeld = (chain: Chain): boolean => chain.state === 'held'
const heldFirst = (a: Chain, b: Chain): number => Number(isHeld(b)) - Number(isHeld(a)) || costliestFirst(a, b)

/** After those that are held, the costliest come first, which is where a runaway chain ends up. */
export function ChainsPanel({ className }: { className?: string }): ReactNode {
  const t = useTranslations('sessions.chains')
  const [picked, setPicked] = useState<(typeof VIEWS)[number]>()
  const open = useOpenChains()
  const costliest = useChainHistory({ sort: 'cost' }, COSTLIEST_SHOWN)
  const view = picked ?? (open.data?.length === 0 && costliest.data?.items.length ? 'costliest' : 'open')
  const [chains, error] = view === 'open' ? [open.data, open.error] : [costliest.data?.items, costliest.error]
  const [order, steady] = useSteady(chains?.toSorted(view === 'open' ? heldFirst : costliestFirst))
  const present = new Map(chains?.map(chain => [chain.id, chain]))
  const views = VIEWS.map(value => ({ value, label: t(value) }))

  return (
    <Panel
      title={t('title')}
      look={{ tone: 'active', icon: Workflow }}
      count={view === 'open' ? chains?.length : undefined}
      aside={<Segmented label={t('view')} value={view} options={views} onChange={setPicked} />}
      rows={order?.flatMap(({ id }) => present.get(id) ?? []).map(chain => <ChainRow key={chain.id} chain={chain} />)}
      urgent={view === 'open' ? chains?.filter(isHeld).length : 0}
      steady={steady}
      error={error}
      empty={t(view === 'open' ? 'noneOpen' : 'none')}
      className={className}
    />
  )
}
