import clsx from 'clsx'
import { CircleX } from 'lucide-react'
import Link from 'next/link'
import { memo, type ReactNode } from 'react'
import { useTranslations } from 'use-intl'
import { RelayFiles } from '@/components/files/relay-files.tsx'
import { ListedCost } from '@/components/money/cost.tsx'
import { BlockerNotice } from '@/components/relays/blocker-notice.tsx'
import { RelayActions } from '@/components/relays/relay-actions.tsx'
import { RelayChanges } from '@/components/review/changes-line.tsx'
import { ToolChip } from '@/components/sessions/session-facts.tsx'
import { buttonClass } from '@/components/ui/button.tsx'
import { Elapsed, Tokens } from '@/components/ui/figures.tsx'
import { Markdown } from '@/components/ui/markdown.tsx'
import { JumpLink, SessionLink } from '@/components/ui/session-link.tsx'
import { StateBadge } from '@/components/ui/state-badge.tsx'
import { Notice } from '@/components/ui/states.tsx'
import { useEndingText } from '@/components/ui/use-error-text.ts'
import type { Relay } from '@/lib/contract/relays.ts'
import { useRelay, useSession } from '@/lib/live/hooks.ts'
import { type Wait, waitAt } from '@/lib/view/blockers.ts'
import { routes } from '@/lib/view/routes.ts'

/** Lists carry only the start of a long reply. */
function WholeReply({ id, start }: { id: string; start: string }): ReactNode {
  return <Markdown text={useRelay(id).data?.reply?.text ?? start} />
}

function UnderWay({ relay }: { relay: Relay }): ReactNode {
  const t = useTranslations('launcher.launch')
  const tool = useSession(relay.to)?.tool
  return (
    <p className="flex flex-wrap items-center gap-2 text-faint">
      {t('pending')}
      {tool && <ToolChip name={tool} />}
    </p>
  )
}

function Outcome({ relay, below }: { relay: Relay; below?: Wait }): ReactNode {
  const t = useTranslations('launcher.launch')
  const { state, reply } = relay
  const error = useEndingText()(relay.error)
  if (reply) return relay.clipped ? <WholeReply id={relay.id} start={reply.text} /> : <Markdown text={reply.text} />
  if (error) return <Notice {...(state === 'failed' && { tone: 'danger', icon: CircleX })}>{error}</Notice>
  const wait = below ?? waitAt(relay)
  if (wait) return <BlockerNotice wait={wait} />
  if (state === 'queued' || state === 'held' || state === 'done') return <p className="text-faint">{t(state)}</p>
  return <UnderWay relay={relay} />
}

type CardProps = {
  relay: Relay
  /** Left out where the whole launch has one task. */
  task?: string
  /** What the requests that its target sent for it wait for. */
  below?: Wait
}

export const ReplyCard = memo(function ReplyCard({ relay, task, below }: CardProps): ReactNode {
  const t = useTranslations()
  return (
    <article aria-label={relay.toTitle} className="card flex flex-col">
      <div className="flex h-10 shrink-0 items-center gap-2 border-b pr-1.5 pl-4">
        <SessionLink id={relay.to} title={relay.toTitle} className="font-semibold" />
        <StateBadge relay={relay} />
        <JumpLink sessionId={relay.to} iconOnly className="ml-auto" />
      </div>
      {task !== undefined && (
        <p
          // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
          tabIndex={0}
          className="max-h-24 shrink-0 overflow-y-auto border-b bg-sunken px-4 py-2 text-muted wrap-anywhere"
        >
          {task}
        </p>
      )}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div tabIndex={0} className="max-h-[60dvh] flex-auto overflow-y-auto px-4 py-3">
        <Outcome relay={relay} below={below} />
        <RelayFiles files={relay.files} side="reply" className="mt-3" />
      </div>
      <RelayChanges relay={relay} className="px-4 pb-1" />
      <div className="flex min-h-10 flex-wrap items-center gap-x-2 pr-2 pb-1 pl-4 text-faint text-xs">
        <Elapsed since={relay.createdAt} until={relay.endedAt} />
        {relay.usage.tokens > 0 && (
          <span>
            · <Tokens count={relay.usage.tokens} /> {t('sessions.list.tokens')}
          </span>
        )}
        <ListedCost usage={relay.usage} before="· " />
        {relay.retriedAs && (
          <Link href={routes.relay(relay.retriedAs)} className={clsx(buttonClass({ size: 'sm' }), 'ml-auto')}>
            {t('relays.detail.retriedAs')}
          </Link>
        )}
        <RelayActions relay={relay} className="ml-auto" />
      </div>
    </article>
  )
})
