import clsx from 'clsx'
import { ChevronRight, SearchX } from 'lucide-react'
import Link from 'next/link'
import { type ReactNode, useState } from 'react'
import { useTranslations } from 'use-intl'
import { BlockerNotice } from '@/components/relays/blocker-notice.tsx'
import { RelayDetail } from '@/components/relays/relay-detail.tsx'
import { Route } from '@/components/relays/route.tsx'
import { Button, buttonClass } from '@/components/ui/button.tsx'
import { Ago } from '@/components/ui/figures.tsx'
import { JumpLink } from '@/components/ui/session-link.tsx'
import { SidePanel } from '@/components/ui/side-panel.tsx'
import { StateBadge } from '@/components/ui/state-badge.tsx'
import { EmptyState } from '@/components/ui/states.tsx'
import { useNameOf } from '@/components/ui/use-name-of.ts'
import { mostUrgentFirst } from '@/lib/contract/edges.ts'
import type { Graph, GraphRelay } from '@/lib/contract/relays.ts'
import { USER } from '@/lib/contract/vocabulary.ts'
import type { Wait } from '@/lib/view/blockers.ts'
import { type Selection, selectedRelays } from '@/lib/view/graph-selection.ts'
import { routes } from '@/lib/view/routes.ts'
import { troubleOf } from '@/lib/view/status.ts'
import { NodeStatus } from './node-status.tsx'

const PAGE = 30

type GroupProps = {
  heading?: string
  relays: GraphRelay[]
  /** The other party of a relay, where the panel's title does not name it. */
  partyOf?(relay: GraphRelay): string
  openFirst?: boolean
}

/** Relays that open in place. They are ranked once, so that none moves while it is read; new ones join at the top. */
function RelayGroup({ heading, relays, partyOf, openFirst }: GroupProps): ReactNode {
  const t = useTranslations('graph')
  const [ranks] = useState(() => new Map(relays.toSorted(mostUrgentFirst).map(({ id }, rank) => [id, rank])))
  const ranked = relays.toSorted((a, b) => (ranks.get(a.id) ?? -a.createdAt) - (ranks.get(b.id) ?? -b.createdAt))
  const [openId, setOpenId] = useState(openFirst ? ranked[0]?.id : undefined)
  const [size, setSize] = useState(PAGE)
  if (relays.length === 0) return null
  const shown = ranked.filter((relay, place) => place < size || relay.id === openId || troubleOf(relay))
  const alone = openFirst && relays.length === 1
  return (
    <>
      {heading && (
        <h3 className="border-b px-4 pt-3 pb-1.5 font-medium text-muted text-xs">
          {heading} <span className="font-normal tabular-nums">{relays.length}</span>
        </h3>
      )}
      <ul>
        {shown.map(relay => (
          <li key={relay.id} className="border-b">
            <button
              type="button"
              hidden={alone}
              aria-expanded={relay.id === openId}
              onClick={() => setOpenId(relay.id === openId ? undefined : relay.id)}
              className="flex h-9 w-full items-center gap-2 bg-surface px-4 text-left hover:bg-hover"
            >
              <StateBadge relay={relay} shape="icon" />
              {partyOf && <span className="max-w-36 shrink-0 truncate font-medium">{partyOf(relay)}</span>}{' '}
              <span className={clsx('flex-1 truncate', partyOf && 'text-muted')}>{relay.label}</span>{' '}
              <Ago at={relay.createdAt} className="text-faint text-xs" />
              <ChevronRight className={clsx('size-3.5 text-faint', relay.id === openId && 'rotate-90')} />
            </button>
            {relay.id === openId && (
              <div className={clsx('p-4', !alone && 'border-t')}>
                <RelayDetail id={relay.id} within="graph" />
              </div>
            )}
          </li>
        ))}
      </ul>
      {ranked.length > shown.length && (
        <Button size="sm" className="m-4" onClick={() => setSize(size + PAGE)}>
          {t('showMore', { count: Math.min(PAGE, ranked.length - shown.length) })}
        </Button>
      )}
    </>
  )
}

type InspectorProps = { graph: Graph; selection: Selection; wait: Wait | undefined; onClose(): void }

export function Inspector({ graph, selection, wait, onClose }: InspectorProps): ReactNode {
  const t = useTranslations('graph')
  const nameOf = useNameOf()
  const nodes = new Map(graph.nodes.map(node => [node.id, node]))
  const name = (id: string): string => nameOf(id, nodes.get(id)?.title ?? id)
  const names = (ids: string[]): string => (ids.length > 1 ? t('sessions', { count: ids.length }) : name(ids[0] ?? ''))
  const relays = selectedRelays(graph, selection)
  const history = 'session' in selection ? routes.mailOf(selection.session) : routes.history
  const toHistory = (
    <Link href={history} className={buttonClass({ size: 'sm' })}>
      {t('history')}
    </Link>
  )
  const panel = (title: ReactNode, content: ReactNode): ReactNode => (
    <SidePanel
      label={t('selection')}
      title={title}
      onClose={onClose}
      className="max-lg:flex-3 max-lg:border-t lg:w-100"
    >
      {content}
    </SidePanel>
  )

  if (relays.length === 0) {
    return panel(
      t('selection'),
      <EmptyState icon={SearchX} title={t('gone')} action={toHistory}>
        {t('goneHelp')}
      </EmptyState>,
    )
  }

  if (!('session' in selection)) {
    const { from, to } = selection
    const partyOf = (relay: GraphRelay): string => name(to.length > 1 ? relay.to : relay.from)
    return panel(
      <Route from={names(from)} to={names(to)} />,
      <RelayGroup openFirst relays={relays} partyOf={from.length + to.length > 2 ? partyOf : undefined} />,
    )
  }

  const { session } = selection
  const node = nodes.get(session)
  return panel(
    <>
      <span className="truncate">{name(session)}</span> {node && <NodeStatus node={node} />}
    </>,
    <>
      <div className="space-y-3 px-4 pt-4 pb-1">
        <BlockerNotice wait={wait} within={session} />
        <div className="flex flex-wrap gap-2">
          {session !== USER && (
            <Link href={routes.session(session)} className={buttonClass({ size: 'sm' })}>
              {t('openSession')}
            </Link>
          )}
          {toHistory}
          {session !== USER && <JumpLink sessionId={session} />}
        </div>
      </div>
      <RelayGroup
        heading={t('received')}
        relays={relays.filter(({ to }) => to === session)}
        partyOf={({ from }) => name(from)}
      />
      <RelayGroup
        heading={t('sent')}
        relays={relays.filter(({ from }) => from === session)}
        partyOf={({ to }) => name(to)}
      />
    </>,
  )
}
