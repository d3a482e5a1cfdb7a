import clsx from 'clsx'
import { Check } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { useTranslations } from 'use-intl'
import { HostLabel } from '@/components/hosts/host-label.tsx'
import type { Session } from '@/lib/contract/sessions.ts'
import { useSessions } from '@/lib/live/hooks.ts'
import { readiestFirst } from '@/lib/view/candidates.ts'
import { workspaceName } from '@/lib/view/format.ts'
import { searchSessions } from '@/lib/view/session-search.ts'
import { shownStatus } from '@/lib/view/status.ts'
import { SearchField } from './field.tsx'
import { SearchList } from './search-list.tsx'
import { StatusBadge } from './state-badge.tsx'
import { InlineError, Skeleton } from './states.tsx'

const SHOWN = 50

/** A session within a list of options. */
export function SessionOption({ session }: { session: Session }): ReactNode {
  return (
    <>
      <StatusBadge status={shownStatus(session)} shape="icon" />
      <span className="min-w-0 truncate font-medium">{session.title}</span>
      <span className="min-w-0 flex-1 truncate text-faint text-xs">{session.role}</span>
      <span className="max-w-28 shrink-0 truncate text-faint text-xs">{workspaceName(session.project)}</span>
      <HostLabel name={session.host} />
    </>
  )
}

export function Tick({ on }: { on: boolean }): ReactNode {
  const look = on ? 'border-ink bg-ink text-surface' : 'border-faint text-transparent'
  return (
    <span className={clsx('grid size-4 shrink-0 place-items-center rounded-sm border', look)}>
      <Check className="size-3 stroke-3" />
    </span>
  )
}

type PickerProps = {
  /** Gives each row a tick. Leave it out where a pick acts at once. */
  chosen?: readonly string[]
  /** Called for a chosen session too, so that the caller can toggle it. */
  onPick(session: Session): void
  exclude?: readonly string[]
  /** The pick is given a task, perhaps in place of another session, so the readiest are listed first. */
  forTask?: { insteadOf?: string }
  /** Sets its height. */
  className?: string
}

export function SessionPicker({ chosen, onPick, exclude = [], forTask, className = 'h-64' }: PickerProps): ReactNode {
  const t = useTranslations('ui.picker')
  const { data: sessions, error } = useSessions()
  const [search, setSearch] = useState('')
  // Rows keep the order of the moment of the search, so that none moves away from under the pointer.
  const [found, setFound] = useState<{ key: string; ids: string[] }>({ key: '', ids: [] })
  const key = `${sessions?.size}:${forTask?.insteadOf}:${search}`
  if (found.key !== key) {
    const matches = searchSessions(sessions?.values() ?? [], search)
    const ordered = forTask && !search ? readiestFirst(matches, sessions?.get(forTask.insteadOf ?? '')) : matches
    setFound({ key, ids: ordered.map(({ id }) => id) })
  }

  const isChosen = chosen && ((session: Session): boolean => chosen.includes(session.id))
  const ids = found.ids.filter(id => !exclude.includes(id))

  return (
    <div className={clsx('flex min-w-0 flex-col gap-1.5', className)}>
      <SearchList
        label={t('search')}
        items={ids.slice(0, SHOWN).flatMap(id => sessions?.get(id) ?? [])}
        search={search}
        onSearch={setSearch}
        onPick={onPick}
        isChosen={isChosen}
        field={input => (
          <SearchField {...input} data-autofocus label={t('search')} onChange={(_, event) => input.onChange?.(event)} />
        )}
      >
        {session => (
          <>
            {isChosen && <Tick on={isChosen(session)} />}
            <SessionOption session={session} />
          </>
        )}
      </SearchList>
      {!sessions && (error ? <InlineError error={error} /> : <Skeleton />)}
      {sessions && ids.length === 0 && <p className="m-auto text-muted">{t(search ? 'none' : 'empty')}</p>}
      {ids.length > SHOWN && <p className="px-2.5 text-faint text-xs">{t('more', { count: ids.length - SHOWN })}</p>}
    </div>
  )
}
