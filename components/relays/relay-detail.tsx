import Link from 'next/link'
import { type ReactNode, useEffect, useRef } from 'react'
import { useTranslations } from 'use-intl'
import { Attempts } from '@/components/checks/attempts.tsx'
import { RelayFiles } from '@/components/files/relay-files.tsx'
import { Cost } from '@/components/money/cost.tsx'
import { EarlierTasks } from '@/components/pools/earlier-tasks.tsx'
import { RelayChanges } from '@/components/review/changes-line.tsx'
import { Ago } from '@/components/ui/figures.tsx'
import { STATE_LOOKS } from '@/components/ui/looks.ts'
import { SessionLink } from '@/components/ui/session-link.tsx'
import { StateBadge } from '@/components/ui/state-badge.tsx'
import { ErrorState, MissingState, Notice, ServerMessage, Skeleton } from '@/components/ui/states.tsx'
import { useEndingText } from '@/components/ui/use-error-text.ts'
import type { Relay } from '@/lib/contract/relays.ts'
import { isMissing } from '@/lib/live/client.ts'
import { useRelay } from '@/lib/live/hooks.ts'
import { waitAt } from '@/lib/view/blockers.ts'
import { routes } from '@/lib/view/routes.ts'
import { BlockerNotice } from './blocker-notice.tsx'
import { Marked } from './marked.tsx'
import { PhaseTimes } from './phases.tsx'
import { RelayActions } from './relay-actions.tsx'
import { RelayPages } from './relay-pages.tsx'
import { RelayKind } from './relay-row.tsx'
import { RelayText } from './relay-text.tsx'
import { Route } from './route.tsx'

/** A long task must not push its reply out of sight. */
const TASK_CHARS = 600

function Outcome({ relay, search }: { relay: Relay; search: string }): ReactNode {
  const t = useTranslations('relays.detail')
  const { reply, error, lateResult } = relay
  const endingText = useEndingText()
  const claimHeading = useTranslations('checks')('claim')
  const claim = reply ? undefined : relay.verificationDetail?.claim
  return (
    <>
      {reply && <RelayText heading={t(reply.late ? 'lateReply' : 'reply')} text={reply.text} search={search} />}
      {claim && <RelayText heading={claimHeading} text={claim} search={search} />}
      {error && (
        <Notice {...STATE_LOOKS[relay.state]}>
          <Marked text={endingText(error) ?? ''} search={search} />{' '}
          <code className="font-mono text-muted text-xs">{error.code}</code>
          <ServerMessage text={endingText(error)?.includes(error.message) ? undefined : error.message} folded />
        </Notice>
      )}
      <RelayFiles files={relay.files} side="reply" />
      {lateResult !== undefined && <RelayText heading={t('lateResult')} text={lateResult} search={search} />}
      <RelayChanges relay={relay} />
      <RelayPages relay={relay} />
      <BlockerNotice wait={waitAt(relay)} />
      {relay.kind !== 'notice' && relay.endedAt === null && !relay.blocker && (
        <p className="rounded-lg border border-dashed px-3 py-2.5 text-muted">{t('noReply')}</p>
      )}
    </>
  )
}

function Accounts({ relay }: { relay: Relay }): ReactNode {
  const t = useTranslations('relays.detail')
  const ui = useTranslations('ui')
  const { turns, tokens, cachedTokens = 0 } = relay.usage
  const cached = cachedTokens > 0 ? [t('cached', { count: cachedTokens })] : []
  return (
    <div className="space-y-1.5">
      <PhaseTimes relays={[relay]} />
      <p className="text-muted text-xs">
        {[t('turns', { count: turns }), ui('tokens', { count: tokens }), ...cached, t('hop', { hop: relay.hop })].join(
          ' · ',
        )}{' '}
        · <Cost usage={relay.usage} /> · <Ago at={relay.createdAt} />
      </p>
    </div>
  )
}

type Within = 'history' | 'chain' | 'graph'

const LINK = { prefetch: false, className: 'link py-1' }

/** A retry in a stopped chain begins a new one, so only the other attempt knows which chain it is in. */
function AttemptLink({ id, within, children }: { id: string; within: Within; children: string }): ReactNode {
  const { data: attempt, error } = useRelay(id)
  if (isMissing(error)) return null
  const href = attempt && within !== 'history' ? routes.inChain(attempt.chainId, id) : routes.relay(id)
  return (
    <Link href={href} {...LINK}>
      {children}
    </Link>
  )
}

function Links({ relay, within }: { relay: Relay; within: Within }): ReactNode {
  const t = useTranslations('relays.detail')
  const links = [
    ['chain', within !== 'chain' && routes.inChain(relay.chainId, relay.id)],
    ['parent', within === 'history' && relay.parentId && routes.relay(relay.parentId)],
    ['plan', relay.plan && routes.plan(relay.plan.name)],
    ['link', within !== 'history' && routes.relay(relay.id)],
  ] as const
  return (
    <p className="flex flex-wrap items-center gap-x-4 text-xs">
      {(['retryOf', 'retriedAs'] as const).map(
        name =>
          relay[name] && (
            <AttemptLink key={name} id={relay[name]} within={within}>
              {t(name)}
            </AttemptLink>
          ),
      )}
      {links.map(
        ([name, href]) =>
          href && (
            <Link key={name} href={href} {...LINK}>
              {t(name)}
            </Link>
          ),
      )}
      <code className="select-all font-mono text-faint">{relay.id}</code>
    </p>
  )
}

type DetailProps = {
  id: string
  within: Within
  /** The search that found it. */
  search?: string
}

/** All of one relay: its task, its outcome, what it cost and what can be done to it. */
export function RelayDetail({ id, within, search = '' }: DetailProps): ReactNode {
  const t = useTranslations('relays.detail')
  const { data: relay, error, refetch } = useRelay(id)
  const box = useRef<HTMLDivElement>(null)
  const loaded = relay !== undefined
  useEffect(() => {
    if (loaded && search) box.current?.querySelector('mark')?.scrollIntoView({ block: 'center' })
  }, [loaded, search])

  if (isMissing(error)) return <MissingState title={t('missing')}>{t('missingHelp')}</MissingState>
  if (!relay) return error ? <ErrorState error={error} onRetry={refetch} /> : <Skeleton />
  return (
    <div ref={box} className="@container space-y-3">
      <div className="flex flex-wrap items-center gap-2">
        <StateBadge relay={relay} />
        <Route
          from={<SessionLink id={relay.from} title={relay.fromTitle} />}
          to={<SessionLink id={relay.to} title={relay.toTitle} />}
        />
        <RelayKind relay={relay} />
        <RelayActions relay={relay} className="@2xl:ml-auto @max-2xl:w-full" />
      </div>
      <div className="grid @4xl:grid-cols-2 grid-cols-1 items-start gap-3">
        <RelayText
          heading={t(relay.kind === 'notice' ? 'message' : 'task')}
          text={relay.text}
          search={search}
          firstChars={TASK_CHARS}
        />
        <div className="space-y-3 empty:hidden">
          <Outcome relay={relay} search={search} />
        </div>
      </div>
      {relay.kind === 'request' && <Attempts relay={relay} />}
      <RelayFiles files={relay.files} side="request" />
      <EarlierTasks ids={relay.after} />
      <Accounts relay={relay} />
      <Links relay={relay} within={within} />
    </div>
  )
}
