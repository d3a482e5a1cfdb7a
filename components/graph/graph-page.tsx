'use client'

import { FolderSearch, TriangleAlert, Waypoints } from 'lucide-react'
import Link from 'next/link'
import { parseAsArrayOf, parseAsString, useQueryStates } from 'nuqs'
import { lazy, type ReactNode, Suspense, useCallback, useMemo, useState } from 'react'
import { useTranslations } from 'use-intl'
import { MissingChain } from '@/components/relays/chain/missing-chain.tsx'
import { Button, buttonClass } from '@/components/ui/button.tsx'
import { PageHeader } from '@/components/ui/page.tsx'
import { Segmented } from '@/components/ui/segmented.tsx'
import { EmptyState, ErrorState, Notice, Skeleton } from '@/components/ui/states.tsx'
import { isMissing } from '@/lib/live/client.ts'
import { useGraph, useWaits } from '@/lib/queries/graph.ts'
import { inWorkspace } from '@/lib/view/graph-folds.ts'
import type { Selection } from '@/lib/view/graph-selection.ts'
import { routes } from '@/lib/view/routes.ts'
import { ChainActions, ChainFilter, WorkspaceFilter } from './graph-filters.tsx'
import { GraphList } from './graph-list.tsx'
import { Inspector } from './inspector.tsx'

/** Where its code cannot be fetched, as the host is away, the filters and the list stay. */
const GraphCanvas = lazy(() =>
  import('./graph-canvas.tsx').catch(error => ({
    default: (): ReactNode => <ErrorState error={error} onRetry={() => location.reload()} />,
  })),
)

const VIEWS = ['picture', 'list'] as const
const text = parseAsString.withDefault('')
const ids = parseAsArrayOf(parseAsString)
const PARAMS = {
  chain: text,
  workspace: text,
  view: text,
  session: text,
  from: ids,
  to: ids,
}
const NOTHING_SELECTED = { session: null, from: null, to: null }

export function GraphPage(): ReactNode {
  const t = useTranslations('graph')
  const [params, setParams] = useQueryStates(PARAMS)
  const { workspace, session, from, to } = params
  const chain = params.chain.trim()
  // A picture that fits a phone has targets too small for a finger, and no pointer to tell their names.
  const [usual] = useState(() => (matchMedia('(width < 40rem)').matches ? 'list' : 'picture'))
  const view = VIEWS.find(known => known === (params.view.trim().toLowerCase() || usual))
  const { data: whole, error, refetch } = useGraph(chain || undefined)
  const graph = useMemo(() => (whole && workspace ? inWorkspace(whole, workspace) : whole), [whole, workspace])
  const waits = useWaits(chain || undefined)

  const selection: Selection | undefined = session ? { session } : (from && to && { from, to }) || undefined
  const wait = session ? waits.of(session) : undefined
  const select = useCallback((next?: Selection) => void setParams({ ...NOTHING_SELECTED, ...next }), [setParams])
  const focusOn = (focus: { chain: string } | { workspace: string }): void =>
    void setParams({ ...NOTHING_SELECTED, ...focus }, { history: 'push' })

  function content(): ReactNode {
    if (isMissing(error)) return <MissingChain />
    if (!graph) return error ? <ErrorState error={error} onRetry={refetch} /> : <Skeleton className="flex-1" />
    if (graph.nodes.length === 0 && workspace) {
      const showAll = <Button onClick={() => focusOn({ workspace: '' })}>{t('showAll')}</Button>
      return (
        <EmptyState icon={FolderSearch} title={t('noMatch')} action={showAll}>
          {t('noMatchHelp')}
        </EmptyState>
      )
    }
    if (graph.nodes.length === 0) {
      const newTask = (
        <Link href={routes.launcher} className={buttonClass({ variant: 'primary' })}>
          {t('newTask')}
        </Link>
      )
      return (
        <EmptyState icon={Waypoints} title={t('empty')} action={newTask}>
          {t('emptyHelp')}
        </EmptyState>
      )
    }
    return (
      <>
        <div className="relative min-h-0 min-w-0 flex-2">
          {view === 'list' ? (
            <GraphList graph={graph} selection={selection} waits={waits} onSelect={select} />
          ) : (
            <Suspense fallback={<Skeleton />}>
              <GraphCanvas
                key={`${chain}:${workspace}`}
                graph={graph}
                selection={selection}
                wait={wait}
                onSelect={select}
              />
            </Suspense>
          )}
        </div>
        {selection && (
          <Inspector
            key={JSON.stringify(selection)}
            graph={graph}
            selection={selection}
            wait={wait}
            onClose={() => select()}
          />
        )}
      </>
    )
  }

  return (
    <>
      <PageHeader title={t('title')}>
        <Segmented
          label={t('view')}
          value={view ?? 'picture'}
          options={VIEWS.map(value => ({ value, label: t(`views.${value}`) }))}
          onChange={value => setParams({ view: value })}
        />
      </PageHeader>
      <div className="flex shrink-0 flex-wrap items-center gap-2 border-b px-4 py-2 md:px-6">
        <ChainFilter value={chain} onChange={value => focusOn({ chain: value })} />
        <WorkspaceFilter graph={whole} value={workspace} onChange={value => focusOn({ workspace: value })} />
        {!chain && !selection && view === 'picture' && Boolean(graph?.nodes.length) && (
          <p className="ml-auto text-faint text-xs max-xl:hidden">{t('hint')}</p>
        )}
        {chain && (
          <div className="ml-auto flex gap-2 empty:hidden">
            <ChainActions id={chain} />
          </div>
        )}
      </div>
      {!view && (
        <Notice tone="attention" icon={TriangleAlert} className="m-2">
          {t('malformed')}
        </Notice>
      )}
      <div className="flex min-h-0 flex-1 max-lg:flex-col">{content()}</div>
    </>
  )
}
