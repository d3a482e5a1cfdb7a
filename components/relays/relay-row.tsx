import clsx from 'clsx'
import { Coins, CornerDownRight, ListChecks } from 'lucide-react'
import Link from 'next/link'
import { memo, type ReactNode } from 'react'
import { useTranslations } from 'use-intl'
import { ProgramBadge } from '@/components/agents/agent-facts.tsx'
import { ListedCost } from '@/components/money/cost.tsx'
import { Badge } from '@/components/ui/badge.tsx'
import { Ago, Tokens } from '@/components/ui/figures.tsx'
import { StateBadge } from '@/components/ui/state-badge.tsx'
import { useEndingText } from '@/components/ui/use-error-text.ts'
import { useNameOf } from '@/components/ui/use-name-of.ts'
import type { Relay } from '@/lib/contract/relays.ts'
import { oneLine } from '@/lib/contract/text.ts'
import { type Wait, waitAt } from '@/lib/view/blockers.ts'
import { plainLine } from '@/lib/view/labels.ts'
import { routes } from '@/lib/view/routes.ts'
import { matcher } from '@/lib/view/search.ts'
import { Marked } from './marked.tsx'
import { RelayActions } from './relay-actions.tsx'
import { Route } from './route.tsx'
import { useBlockerText } from './use-blocker-text.ts'

/** Says how a relay differs from a plain request. */
export function RelayKind({ relay }: { relay: Relay }): ReactNode {
  const t = useTranslations('relays')
  return (
    <>
      {relay.kind === 'question' && <Badge>{t('question')}</Badge>}
      {relay.kind === 'notice' && <Badge>{t('notice')}</Badge>}
      {relay.mode === 'steer' && <Badge>{t('steered')}</Badge>}
      {relay.plan && (
        <Badge icon={ListChecks} className="max-w-32">
          <span className="truncate">{relay.plan.name}</span>
        </Badge>
      )}
      {relay.retriedAs && <Badge>{t('retried')}</Badge>}
    </>
  )
}

/** Apart from the row, so that only rows that wait follow the inbox. */
const Why = ({ wait }: { wait: Wait }): ReactNode => useBlockerText()(wait)

const CHARS_IN_VIEW = 70

type RowProps = {
  /** A brief one. */
  relay: Relay
  /** Where the row leads, if not to the relay in the history. */
  href?: string
  current?: boolean
  search?: string
  /** Leaves out one end's name, where the page is about that session. */
  omit?: 'from' | 'to'
  /** Shows when it ended, if it has, in place of when it was sent. */
  byEnd?: boolean
}

/** A list item that fits its container, from a side panel to a whole page. Put it in a `<ul className="divide-y">`. */
export const RelayRow = memo(function RelayRow({
  relay,
  href,
  current,
  search = '',
  omit,
  byEnd,
}: RowProps): ReactNode {
  const nameOf = useNameOf()
  const endingText = useEndingText()
  // A search may be for the very marks that a preview leaves out.
  const shown = search ? oneLine : plainLine
  // A match early in the task shows in the first line, which leaves the second for the outcome.
  const passage = matcher(search)(relay.text.slice(0, CHARS_IN_VIEW)) ? undefined : relay.match
  const outcome = passage ?? endingText(relay.error) ?? (relay.reply && shown(relay.reply.text))
  const wait = waitAt(relay)
  return (
    <li className={clsx('list-row @container relative', current ? 'bg-selected' : 'hover:bg-hover')}>
      <div className="group/row grid @3xl:min-h-14 @3xl:grid-cols-[8.75rem_minmax(0,1fr)_minmax(0,17rem)_auto_auto] grid-cols-[auto_minmax(0,1fr)_auto] items-center gap-x-3 gap-y-0.5 px-4 py-2">
        <div className="@3xl:col-span-1 col-span-3 @3xl:col-start-2 row-start-2 @3xl:row-start-1 min-w-0 @max-3xl:group-has-[button]/row:col-span-2">
          <div className="flex items-center gap-2">
            <Link
              href={href ?? routes.relay(relay.id)}
              prefetch={false}
              scroll={false}
              aria-current={current || undefined}
              className="row-link truncate font-medium"
            >
              <Marked text={shown(relay.text)} search={search} />
            </Link>
            <RelayKind relay={relay} />
            {omit !== 'to' && <ProgramBadge name={relay.agentName} />}
          </div>
          {(outcome || wait) && (
            <p
              className={clsx(
                'flex items-center gap-1.5',
                relay.error && !passage && relay.state === 'failed' ? 'text-danger' : 'text-muted',
              )}
            >
              <CornerDownRight className="size-3 text-faint" />
              <span className="truncate">
                {outcome ? <Marked text={outcome} search={search} /> : wait && <Why wait={wait} />}
              </span>
            </p>
          )}
        </div>
        <StateBadge relay={relay} shape="plain" className="pointer-events-none col-start-1 row-start-1" />
        <Route
          from={omit !== 'from' && nameOf(relay.from, relay.fromTitle)}
          to={omit !== 'to' && nameOf(relay.to, relay.toTitle)}
          className="row-start-1 text-muted text-xs"
        />
        <div className="row-start-1 flex items-center justify-end gap-3 text-faint text-xs">
          <ListedCost usage={relay.usage} className="text-right @3xl:w-16" />
          <span
            className={clsx(
              '@3xl:flex hidden w-16 items-center justify-end gap-1',
              relay.usage.tokens === 0 && 'invisible',
            )}
          >
            <Tokens count={relay.usage.tokens} />
            <Coins className="size-3" />
          </span>
          <Ago at={(byEnd && relay.endedAt) || relay.createdAt} className="@3xl:w-20 text-right" />
        </div>
        {/* In a narrow row they sit beside the task, which leaves the first line to the names. */}
        <div className="-mr-1.5 -my-1 @3xl:row-start-1 row-start-2 @3xl:min-w-15 justify-self-end empty:@max-3xl:hidden">
          <RelayActions compact relay={relay} />
        </div>
      </div>
    </li>
  )
})
