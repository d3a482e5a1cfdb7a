import clsx from 'clsx'
import { useQueryState } from 'nuqs'
import { type ReactNode, useCallback, useMemo, useState } from 'react'
import { useTranslations } from 'use-intl'
import { Button } from '@/components/ui/button.tsx'
import { useNow } from '@/components/ui/figures.tsx'
import { Section } from '@/components/ui/page.tsx'
import { Segmented } from '@/components/ui/segmented.tsx'
import { SessionLink } from '@/components/ui/session-link.tsx'
import { Notice } from '@/components/ui/states.tsx'
import { costliestFirst, ownUsageOf, sumOf } from '@/lib/contract/costs.ts'
import type { Chain, Relay } from '@/lib/contract/relays.ts'
import { USER } from '@/lib/contract/vocabulary.ts'
import { axisOf, costliestRows, WATERFALL_FILTERS, type WaterfallFilter, waterfallRows } from '@/lib/view/waterfall.ts'
import { PhaseTimes, useSpanText } from '../phases.tsx'
import { BAR_CELL, UsageRow, WATERFALL_COLUMNS, WaterfallRow } from './waterfall-row.tsx'

const SORTS = ['tree', 'cost'] as const

/** One row for each relay, under the relay that it was sent for, with its phases on a shared time axis. */
export function Waterfall({ chain, relays }: { chain: Chain; relays: Relay[] }): ReactNode {
  const t = useTranslations('relays.chain')
  const spanText = useSpanText()
  const now = useNow()
  const [openId, setOpenId] = useQueryState('relay')
  const [filter, setFilter] = useState<WaterfallFilter>('all')
  const [folded, setFolded] = useState<ReadonlySet<string>>(new Set())
  const toggleFold = useCallback((id: string) => setFolded(before => before.symmetricDifference(new Set([id]))), [])
  const [sort, setSort] = useState<(typeof SORTS)[number]>('tree')
  const rows = useMemo(
    () => (sort === 'tree' ? waterfallRows(relays, filter, folded) : costliestRows(relays, filter)),
    [relays, filter, folded, sort],
  )
  const own = { usage: filter === 'all' ? ownUsageOf(chain, relays) : sumOf([]) }
  const axis = axisOf(relays, now)
  const ticks = Array.from({ length: axis.steps }, (_, step) => step * axis.stepMs)

  const filters = (Object.keys(WATERFALL_FILTERS) as WaterfallFilter[]).map(value => ({
    value,
    label: t(`filters.${value}`),
    count: relays.filter(WATERFALL_FILTERS[value]).length,
  }))

  const sorts = SORTS.map(value => ({ value, label: t(`sorts.${value}`) }))

  const items = rows.map(row => (
    <WaterfallRow
      key={row.relay.id}
      {...row}
      {...axis}
      now={row.relay.endedAt ?? now}
      folded={sort === 'tree' && folded.has(row.relay.id)}
      opened={row.relay.id === openId}
      onFold={toggleFold}
      onOpen={setOpenId}
    />
  ))
  if (own.usage.tokens > 0) {
    const place = sort === 'tree' ? 0 : rows.filter(row => costliestFirst(row, own) < 0).length
    const ownRow = (
      <li key="own">
        <UsageRow usage={own.usage}>
          {chain.from !== USER && <SessionLink id={chain.from} title={chain.fromTitle} className="font-medium" />}{' '}
          <span className="truncate text-muted">{t(chain.from === USER ? 'otherTurns' : 'ownTurns')}</span>
        </UsageRow>
      </li>
    )
    items.splice(place, 0, ownRow)
  }

  return (
    <Section
      title={t('waterfall')}
      action={
        <div className="flex flex-wrap gap-2">
          <Segmented label={t('filter')} value={filter} options={filters} onChange={setFilter} />
          <Segmented label={t('sort')} value={sort} options={sorts} onChange={setSort} />
        </div>
      }
    >
      {openId && !relays.some(relay => relay.id === openId) && (
        <Notice
          tone="attention"
          action={
            <Button size="sm" onClick={() => setOpenId(null)}>
              {t('dismiss')}
            </Button>
          }
        >
          {t('missingRelay')}
        </Notice>
      )}
      <div className="card group/rows @container overflow-clip">
        <div className="flex flex-wrap items-center gap-x-4 gap-y-1 border-b px-4 py-2.5">
          <PhaseTimes all relays={relays} />
          <span className="ml-auto @max-4xl:hidden text-faint text-xs">{t('time')}</span>
        </div>
        <div
          aria-hidden
          className={clsx(WATERFALL_COLUMNS, 'sticky top-0 z-2 h-7 border-b bg-sunken text-faint text-xs')}
        >
          <span className="@max-3xl:hidden pl-1">{t('sentTo')}</span>
          <div className={clsx(BAR_CELL, 'row-start-1! flex h-full @3xl:col-start-2')}>
            {ticks.map(ms => (
              <span
                key={ms}
                className="flex min-w-0 flex-1 items-center whitespace-nowrap border-l pl-1.5 tabular-nums"
              >
                {spanText(ms)}
              </span>
            ))}
          </div>
          <span className="@max-3xl:hidden text-right">{t('duration')}</span>
          <span className="@max-3xl:hidden text-right">{t('tokens')}</span>
        </div>
        <ul aria-label={t('waterfall')}>{items}</ul>
        {rows.length > 0 && (
          <div className="border-t bg-sunken font-medium">
            <UsageRow usage={sumOf([own, ...rows].map(row => row.usage))}>{t('total')}</UsageRow>
          </div>
        )}
        {rows.length === 0 && <p className="p-8 text-center text-muted">{t('none')}</p>}
      </div>
    </Section>
  )
}
