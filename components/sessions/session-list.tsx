import clsx from 'clsx'
import { ChevronRight, Folder, SearchX } from 'lucide-react'
import { parseAsString, useQueryStates } from 'nuqs'
import { memo, type ReactNode, useState } from 'react'
import { useTranslations } from 'use-intl'
import { HostLabel } from '@/components/hosts/host-label.tsx'
import { Button } from '@/components/ui/button.tsx'
import { MalformedFilters } from '@/components/ui/malformed-filters.tsx'
import { Section } from '@/components/ui/page.tsx'
import { SEARCH_RESULTS } from '@/components/ui/search-results.ts'
import { EmptyState } from '@/components/ui/states.tsx'
import { useSteady } from '@/components/ui/use-steady.ts'
import type { Session } from '@/lib/contract/sessions.ts'
import type { SessionMap } from '@/lib/live/patches.ts'
import { useHasPrices } from '@/lib/queries/money.ts'
import { workspaceName } from '@/lib/view/format.ts'
import { groupByWorkspace, listSessions, readFilter, type SessionListing } from '@/lib/view/session-list.ts'
import { SessionFilters } from './session-filters.tsx'
import { SessionColumns, SessionRow } from './session-row.tsx'

const PARAMS = { q: parseAsString, status: parseAsString, workspace: parseAsString, sort: parseAsString }
const ROWS_AT_ONCE = 100

const WIDE_BUTTON =
  'flex h-10 w-full items-center gap-2 border-t px-4 font-medium text-muted hover:bg-hover hover:text-ink'

type HeadingProps = { cwd: string; count: number; host: string | undefined }

const WorkspaceHeading = memo(function WorkspaceHeading({ cwd, count, host }: HeadingProps): ReactNode {
  return (
    <div className="flex h-8 items-center gap-2 border-b bg-sunken px-4 text-faint text-xs">
      <Folder className="size-3.5" />
      <h3 className="max-w-2/3 shrink-0 truncate font-semibold text-ink">{workspaceName(cwd) || '—'}</h3>
      <span className="tabular-nums">{count}</span>
      <HostLabel name={host} />
      <span title={cwd} className="ml-2 truncate">
        {cwd}
      </span>
    </div>
  )
})

/** `order` may lag behind `sessions`, which always gives each row its present values. */
function Workspaces({ order, sessions }: { order: Session[]; sessions: SessionMap }): ReactNode {
  const t = useTranslations('sessions')
  const hasPrices = useHasPrices()
  const [limit, setLimit] = useState(ROWS_AT_ONCE)
  const rest = order.length - limit
  return (
    <>
      {groupByWorkspace(order.slice(0, limit)).map(({ cwd, sessions: members }) => (
        <div key={cwd} className="border-t @max-3xl:first-of-type:border-t-0">
          <WorkspaceHeading cwd={cwd} count={members.length} host={members[0]?.host} />
          <ul className="divide-y">
            {members.map(member => (
              <SessionRow key={member.id} session={sessions.get(member.id) ?? member} hasPrices={hasPrices} />
            ))}
          </ul>
        </div>
      ))}
      {rest > 0 && (
        <button
          type="button"
          onClick={() => setLimit(limit + ROWS_AT_ONCE)}
          className={clsx(WIDE_BUTTON, 'justify-center')}
        >
          {t('more', { count: Math.min(rest, ROWS_AT_ONCE) })}
        </button>
      )}
    </>
  )
}

function Rows({ listing, sessions }: { listing: SessionListing; sessions: SessionMap }): ReactNode {
  const t = useTranslations('sessions.list')
  const [{ shown, folded }, steady] = useSteady(listing)
  const hasPrices = useHasPrices()
  const [unfolded, setUnfolded] = useState(false)
  return (
    <div className="card @container overflow-hidden" {...steady} {...SEARCH_RESULTS}>
      <SessionColumns hasPrices={hasPrices} />
      <Workspaces order={shown} sessions={sessions} />
      {folded.length > 0 && (
        <>
          <button type="button" aria-expanded={unfolded} onClick={() => setUnfolded(!unfolded)} className={WIDE_BUTTON}>
            <ChevronRight className={clsx('size-3.5 transition-transform', unfolded && 'rotate-90')} />
            {t('cold', { count: folded.length })}
          </button>
          {unfolded && <Workspaces order={folded} sessions={sessions} />}
        </>
      )}
    </div>
  )
}

export function SessionList({ sessions }: { sessions: SessionMap }): ReactNode {
  const t = useTranslations('sessions.list')
  const [params, setParams] = useQueryStates(PARAMS)
  const { filter, malformed } = readFilter(params)
  const listing = listSessions(sessions.values(), filter)

  return (
    <Section
      title={t('title')}
      action={<SessionFilters sessions={sessions} filter={filter} counts={listing.counts} onChange={setParams} />}
    >
      <MalformedFilters names={malformed} params={params} onChange={setParams} />
      {listing.shown.length > 0 ? (
        <Rows key={JSON.stringify(filter)} listing={listing} sessions={sessions} />
      ) : (
        <EmptyState
          icon={SearchX}
          title={t('noMatch')}
          action={<Button onClick={() => setParams(null)}>{t('clear')}</Button>}
        >
          {t('noMatchBody')}
        </EmptyState>
      )}
    </Section>
  )
}
