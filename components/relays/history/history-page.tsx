'use client'

import clsx from 'clsx'
import { Coins, History, SearchX, Workflow } from 'lucide-react'
import { createSerializer, parseAsString, useQueryStates } from 'nuqs'
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from 'react'
import { useTranslations } from 'use-intl'
import { Button } from '@/components/ui/button.tsx'
import { MalformedFilters } from '@/components/ui/malformed-filters.tsx'
import { PageHeader } from '@/components/ui/page.tsx'
import { Segmented } from '@/components/ui/segmented.tsx'
import { SidePanel } from '@/components/ui/side-panel.tsx'
import { EmptyState } from '@/components/ui/states.tsx'
import { useHotkey } from '@/components/ui/use-hotkey.ts'
import { useChainHistory, useRelayHistory } from '@/lib/queries/history.ts'
import { type ChainFilter, HISTORY_VIEWS, type RelayFilter, readHistoryFilters } from '@/lib/view/history-filters.ts'
import { sharesAmong } from '@/lib/view/money.ts'
import { routes } from '@/lib/view/routes.ts'
import { GrantsList } from '../grants-list.tsx'
import { RelayDetail } from '../relay-detail.tsx'
import { RelayRow } from '../relay-row.tsx'
import { ChainRow } from './chain-row.tsx'
import { HistoryList } from './history-list.tsx'
import { HistoryToolbar } from './history-toolbar.tsx'

const PAGE = 50
const text = parseAsString
const PARAMS = { view: text, q: text, state: text, session: text, chain: text, sort: text, id: text }
const NO_FILTERS = { q: null, state: null, session: null, chain: null }
const addressOf = createSerializer(PARAMS)

/** How many rows to show: a page more than are `shown` at each call, and one page again when the filter changes. */
function useSize(filter: object): [number, (shown: number) => void] {
  const key = JSON.stringify(filter)
  const [grown, setGrown] = useState({ key, size: PAGE })
  const size = grown.key === key ? grown.size : PAGE
  return [size, shown => setGrown({ key, size: Math.max(size, shown) + PAGE })]
}

type RelaysProps = { filter: RelayFilter; openId: string | null; noMatch: ReactNode; onOpen(id: string): void }

function Relays({ filter, openId, noMatch, onOpen }: RelaysProps): ReactNode {
  const t = useTranslations('relays.history')
  const [size, grow] = useSize(filter)
  const query = useRelayHistory(filter, size, openId !== null)
  /** The relay after which J found no row, until more are loaded. */
  const steppingFrom = useRef<string>(null)

  const finishStep = useEffectEvent(() => {
    if (steppingFrom.current !== null && steppingFrom.current === openId) step(1, false)
    steppingFrom.current = null
  })
  useEffect(() => {
    if (!query.isPlaceholderData) finishStep()
  }, [query.isPlaceholderData])

  function step(by: number, mayLoad = true): void {
    const { items: relays = [], more } = query.data ?? {}
    const at = relays.findIndex(relay => relay.id === openId)
    // A relay that is not among the rows loaded so far lies beyond them, not before the first.
    const next = openId && at < 0 && more ? undefined : relays[at + by]
    if (!next) {
      if (by < 0 || !more || !mayLoad) return
      steppingFrom.current = openId
      grow(relays.length)
      return
    }
    onOpen(next.id)
    requestAnimationFrame(() =>
      document.querySelector('li [aria-current]')?.closest('li')?.scrollIntoView({ block: 'nearest' }),
    )
  }
  useHotkey('j', () => step(1), { label: t('next'), role: 'moves' })
  useHotkey('k', () => step(-1), { label: t('previous'), role: 'moves' })

  const empty = (
    <EmptyState icon={History} title={t('empty')}>
      {t('emptyHelp')}
    </EmptyState>
  )
  return (
    <HistoryList
      label={t('views.relays')}
      query={query}
      onMore={grow}
      empty={Object.values(filter).some(Boolean) ? noMatch : empty}
    >
      {relay => (
        <RelayRow
          key={relay.id}
          relay={relay}
          search={filter.q}
          current={relay.id === openId}
          href={addressOf(routes.history, { ...filter, id: relay.id })}
        />
      )}
    </HistoryList>
  )
}

function Chains({ filter, noMatch }: { filter: ChainFilter; noMatch: ReactNode }): ReactNode {
  const t = useTranslations('relays.history')
  const [size, grow] = useSize(filter)
  const query = useChainHistory(filter, size)
  const shareOf = sharesAmong(query.data?.items ?? [])
  const empty = (
    <EmptyState icon={Workflow} title={t('noChains')}>
      {t('noChainsHelp')}
    </EmptyState>
  )
  return (
    <HistoryList
      label={t('views.chains')}
      query={query}
      onMore={grow}
      empty={filter.q || filter.state || filter.session ? noMatch : empty}
    >
      {chain => <ChainRow key={chain.id} chain={chain} share={shareOf(chain)} />}
    </HistoryList>
  )
}

export function HistoryPage(): ReactNode {
  const t = useTranslations('relays.history')
  const detailTitle = useTranslations('relays.detail')('title')
  const [params, setParams] = useQueryStates(PARAMS)
  const filters = readHistoryFilters(params)
  const { view, malformed } = filters
  const openId = params.id?.trim() || null

  const show = (next: Partial<typeof params>): void =>
    void setParams({ ...NO_FILTERS, sort: null, id: null, ...next }, { history: 'push' })
  const noMatch = (
    <EmptyState
      icon={SearchX}
      title={t('noMatch')}
      action={<Button onClick={() => setParams(NO_FILTERS)}>{t('clear')}</Button>}
    >
      {t('noMatchHelp')}
    </EmptyState>
  )

  return (
    <>
      <PageHeader title={t('title')}>
        {view === 'relays' && (
          <Button
            variant="ghost"
            icon={Coins}
            className="max-sm:hidden"
            onClick={() => show({ view: 'chains', sort: 'cost' })}
          >
            {t('costliest')}
          </Button>
        )}
        <Segmented
          label={t('show')}
          value={view}
          options={HISTORY_VIEWS.map(value => ({ value, label: t(`views.${value}`) }))}
          onChange={value => show({ view: value === 'relays' ? null : value })}
        />
      </PageHeader>
      <div className="flex min-h-0 flex-1">
        <div className={clsx('flex min-w-0 flex-1 flex-col', openId && 'max-lg:hidden')}>
          {view !== 'grants' && <HistoryToolbar search={params.q ?? ''} filters={filters} onChange={setParams} />}
          <MalformedFilters names={malformed} params={params} onChange={setParams} className="m-4 mb-2" />
          <div className="relative flex min-h-0 flex-1 flex-col overflow-y-auto">
            {view === 'relays' && (
              <Relays filter={filters.relays} openId={openId} noMatch={noMatch} onOpen={id => setParams({ id })} />
            )}
            {view === 'chains' && <Chains filter={filters.chains} noMatch={noMatch} />}
            {view === 'grants' && <GrantsList />}
          </div>
        </div>
        {openId && (
          <SidePanel
            label={detailTitle}
            title={detailTitle}
            subject={openId}
            onClose={() => setParams({ id: null })}
            className="flex-1 lg:w-1/2 lg:max-w-2xl"
          >
            <div className="p-4">
              <RelayDetail key={openId} id={openId} within="history" search={filters.relays.q} />
            </div>
          </SidePanel>
        )}
      </div>
    </>
  )
}
