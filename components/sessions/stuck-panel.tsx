import { TriangleAlert, X } from 'lucide-react'
import Link from 'next/link'
import type { ReactNode } from 'react'
import { useTranslations } from 'use-intl'
import { RelayActions } from '@/components/relays/relay-actions.tsx'
import { useBlockerText } from '@/components/relays/use-blocker-text.ts'
import { StateBadge, StatusBadge } from '@/components/ui/badge.tsx'
import { IconButton } from '@/components/ui/button.tsx'
import { Ago, Elapsed, useNow } from '@/components/ui/figures.tsx'
import { SessionLink } from '@/components/ui/session-link.tsx'
import { useSteadyRows } from '@/components/ui/use-steady.ts'
import { useStored } from '@/components/ui/use-stored.ts'
import type { Relay } from '@/lib/contract/relays.ts'
import { useOpenInbox, useSessions } from '@/lib/live/hooks.ts'
import { useBlockers, useGraph } from '@/lib/queries/graph.ts'
import { useFailures } from '@/lib/queries/sessions.ts'
import { routes } from '@/lib/view/routes.ts'
import { type StuckWait, standingFailures, stuckWaits } from '@/lib/view/stuck.ts'
import { Panel } from './panel.tsx'

const NONE_HIDDEN: string[] = []
const HIDDEN_KEPT = 200

function WaitRow({ sessionId, blocker, silence }: StuckWait): ReactNode {
  const t = useTranslations('sessions.stuck')
  const blockerText = useBlockerText()
  const item = blocker.item ?? silence
  const [first] = blocker.path
  const why = silence ? t('silent', { title: silence.sessionTitle }) : blockerText({ ...blocker, others: 0 })

  return (
    <li className="relative px-4 py-2.5 hover:bg-hover">
      <div className="flex items-center gap-2">
        <StatusBadge status="waiting" shape="icon" />
        <SessionLink id={sessionId} title={blocker.sessions[0]?.title ?? sessionId} className="z-10 font-semibold" />
        {first && <Elapsed since={item?.createdAt ?? first.createdAt} className="ml-auto text-faint text-xs" />}
      </div>
      <Link
        href={item ? routes.item(item.id) : routes.session(sessionId)}
        prefetch={false}
        className="row-link mt-0.5 line-clamp-4 pl-5.5 text-muted wrap-anywhere"
      >
        {why}
      </Link>
    </li>
  )
}

function FailureRow({ relay, onHide }: { relay: Relay; onHide(): void }): ReactNode {
  const t = useTranslations('sessions.stuck')
  return (
    <li className="relative px-4 py-2.5 hover:bg-hover">
      <div className="flex items-center gap-2">
        <StateBadge state="failed" shape="icon" />
        <Link href={routes.relay(relay.id)} prefetch={false} className="row-link truncate font-semibold">
          {relay.text}
        </Link>
        <Ago at={relay.endedAt ?? relay.createdAt} className="ml-auto text-faint text-xs" />
      </div>
      <p className="mt-0.5 line-clamp-2 pl-5.5 text-muted wrap-anywhere">
        {relay.toTitle}: {relay.error?.message}
      </p>
      <div className="mt-2 flex items-center justify-between pl-5.5">
        <RelayActions relay={relay} />
        <IconButton icon={X} size="sm" label={t('hide')} onClick={onHide} className="relative -mr-2" />
      </div>
    </li>
  )
}

export function StuckPanel(): ReactNode {
  const t = useTranslations('sessions.stuck')
  const { data: sessions } = useSessions()
  const { data: items = [] } = useOpenInbox()
  const { data: failures, error } = useFailures()
  const { data: graph, error: graphError } = useGraph()
  const blockerOf = useBlockers()
  const [hidden, setHidden] = useStored('hidden-failures', NONE_HIDDEN)
  const now = useNow(60_000)

  const waiting = [...(sessions?.values() ?? [])].filter(session => session.awaiting > 0).map(session => session.id)
  const waits = stuckWaits(waiting, blockerOf, items).map(wait => ({ id: wait.sessionId, wait }))
  const failed = standingFailures(failures ?? [], graph?.edges.flatMap(edge => edge.relays) ?? [], now)
  const stuck = [...waits, ...failed]
  const [order, steady] = useSteadyRows(stuck)
  // What the person hides goes at once.
  const isShown = ({ id }: { id: string }): boolean => !hidden.includes(id)
  const hide = (id: string): void => setHidden([id, ...hidden].slice(0, HIDDEN_KEPT))
  const rows =
    failures &&
    graph &&
    order
      .filter(isShown)
      .map(row =>
        'wait' in row ? (
          <WaitRow key={row.id} {...row.wait} />
        ) : (
          <FailureRow key={row.id} relay={row} onHide={() => hide(row.id)} />
        ),
      )

  return (
    <Panel
      title={t('title')}
      look={{ tone: 'danger', icon: TriangleAlert }}
      count={rows && stuck.filter(isShown).length}
      steady={steady}
      rows={rows}
      error={error ?? graphError}
      empty={t('none')}
    />
  )
}
