import { TriangleAlert, X } from 'lucide-react'
import Link from 'next/link'
import { memo, type ReactNode } from 'react'
import { useTranslations } from 'use-intl'
import { RelayActions } from '@/components/relays/relay-actions.tsx'
import { useBlockerText } from '@/components/relays/use-blocker-text.ts'
import { IconButton } from '@/components/ui/button.tsx'
import { Ago, Elapsed } from '@/components/ui/figures.tsx'
import { useStableHandler } from '@/components/ui/memo.ts'
import { SessionLink } from '@/components/ui/session-link.tsx'
import { StateBadge, StatusBadge } from '@/components/ui/state-badge.tsx'
import { useEndingText } from '@/components/ui/use-error-text.ts'
import { useSteadyRows } from '@/components/ui/use-steady.ts'
import { useStored } from '@/components/ui/use-stored.ts'
import type { Relay } from '@/lib/contract/relays.ts'
import { useSessions } from '@/lib/live/hooks.ts'
import { useGraph, useWaits } from '@/lib/queries/graph.ts'
import { useFailures } from '@/lib/queries/sessions.ts'
import { actionOf, type Wait } from '@/lib/view/blockers.ts'
import { routes } from '@/lib/view/routes.ts'
import { stuckWaits } from '@/lib/view/stuck.ts'
import { Panel } from './panel.tsx'

const NONE_HIDDEN: string[] = []
const HIDDEN_KEPT = 200

function WaitRow({ wait }: { wait: Wait }): ReactNode {
  const blockerText = useBlockerText()
  const { blocker, path, request } = wait
  const { id = '', title = id } = wait.sessions[0] ?? {}
  const since = blocker && 'since' in blocker ? blocker.since : request?.createdAt

  return (
    <li className="list-row relative px-4 py-2.5 hover:bg-hover">
      <div className="flex items-center gap-2">
        <StatusBadge status={path.length > 0 ? 'waiting' : 'stuck'} shape="icon" />
        <SessionLink id={id} title={title} className="z-10 font-semibold" />
        {since && <Elapsed since={since} className="ml-auto text-faint text-xs" />}
      </div>
      <Link
        href={actionOf(wait)?.href ?? routes.session(id)}
        prefetch={false}
        className="row-link mt-0.5 line-clamp-4 pl-5.5 text-muted wrap-anywhere"
      >
        {blockerText({ ...wait, others: 0 })}
      </Link>
    </li>
  )
}

const FailureRow = memo(function FailureRow({ relay, onHide }: { relay: Relay; onHide(id: string): void }): ReactNode {
  const t = useTranslations('sessions.stuck')
  const endingText = useEndingText()
  return (
    <li className="list-row relative px-4 py-2.5 hover:bg-hover">
      <div className="flex items-center gap-2">
        <StateBadge relay={{ state: 'failed' }} shape="icon" />
        <Link href={routes.relay(relay.id)} prefetch={false} className="row-link truncate font-semibold">
          {relay.text}
        </Link>
        <Ago at={relay.endedAt ?? relay.createdAt} className="ml-auto text-faint text-xs" />
      </div>
      <p className="mt-0.5 line-clamp-2 pl-5.5 text-muted wrap-anywhere">
        {relay.toTitle}: {endingText(relay.error)}
      </p>
      <div className="mt-2 flex items-center justify-between pl-5.5">
        <RelayActions relay={relay} />
        <IconButton icon={X} size="sm" label={t('hide')} onClick={() => onHide(relay.id)} className="relative -mr-2" />
      </div>
    </li>
  )
})

export function StuckPanel(): ReactNode {
  const t = useTranslations('sessions.stuck')
  const { data: sessions } = useSessions()
  const { data: failures, error } = useFailures()
  const { data: graph, error: graphError } = useGraph()
  const allWaits = useWaits()
  const [hidden, setHidden] = useStored('hidden-failures', NONE_HIDDEN)

  const waits = stuckWaits([...(sessions?.values() ?? [])], allWaits).map(wait => ({
    id: wait.sessions[0]?.id ?? '',
    wait,
  }))
  const stuck = [...waits, ...(failures ?? [])]
  const [order, steady] = useSteadyRows(stuck)
  // What the person hides goes at once.
  const isShown = ({ id }: { id: string }): boolean => !hidden.includes(id)
  const hide = useStableHandler((id: string) => setHidden([id, ...hidden].slice(0, HIDDEN_KEPT)))
  const rows =
    failures &&
    graph &&
    order
      .filter(isShown)
      .map(row =>
        'wait' in row ? (
          <WaitRow key={row.id} wait={row.wait} />
        ) : (
          <FailureRow key={row.id} relay={row} onHide={hide} />
        ),
      )

  return (
    <Panel
      title={t('title')}
      look={{ tone: 'danger', icon: TriangleAlert }}
      count={rows && stuck.filter(isShown).length}
      steady={steady}
      rows={rows}
      urgent={rows?.length}
      error={error ?? graphError}
      empty={t('none')}
    />
  )
}
