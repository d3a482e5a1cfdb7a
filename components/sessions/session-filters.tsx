import { type ReactNode, useRef } from 'react'
import { useTranslations } from 'use-intl'
import { SearchField, Select } from '@/components/ui/field.tsx'
import { toFirstResult } from '@/components/ui/search-results.ts'
import { Segmented } from '@/components/ui/segmented.tsx'
import { useHotkey } from '@/components/ui/use-hotkey.ts'
import type { SessionMap } from '@/lib/live/patches.ts'
import {
  type FilterParams,
  SESSION_SORTS,
  type SessionFilter,
  type SessionListing,
  workspaceChoices,
} from '@/lib/view/session-list.ts'
import { SHOWN_STATUSES, type ShownStatus } from '@/lib/view/status.ts'

const RARE: ShownStatus[] = ['stuck', 'paused', 'archived']

type FiltersProps = {
  sessions: SessionMap
  filter: SessionFilter
  counts: SessionListing['counts']
  onChange(change: Partial<FilterParams>): void
}

export function SessionFilters({ sessions, filter, counts, onChange }: FiltersProps): ReactNode {
  const t = useTranslations('sessions.list')
  const statusName = useTranslations('ui.status')
  const search = useRef<HTMLInputElement>(null)
  useHotkey('/', () => search.current?.focus(), { label: t('search') })

  // The rare ones take room only while they apply.
  const isOffered = (status: ShownStatus): boolean =>
    !RARE.includes(status) || counts[status] > 0 || filter.status === status
  const statuses = [
    { value: 'all', label: t('all'), count: counts.all },
    ...SHOWN_STATUSES.filter(isOffered).map(value => ({ value, label: statusName(value), count: counts[value] })),
  ]
  const workspaces = [{ value: '', label: t('allWorkspaces') }, ...workspaceChoices(sessions.values())]

  return (
    <div className="flex min-w-0 grow flex-wrap gap-2 @5xl:ml-2">
      <Segmented
        label={t('status')}
        value={filter.status}
        options={statuses}
        onChange={status => onChange({ status: status === 'all' ? null : status })}
        className="max-sm:w-full"
      />
      <SearchField
        ref={search}
        label={t('search')}
        value={filter.q}
        onChange={q => onChange({ q: q || null })}
        onKeyDown={toFirstResult}
        className="grow basis-full sm:basis-40 @5xl:ml-auto @5xl:max-w-56"
      />
      <Select
        label={t('workspace')}
        value={filter.workspace}
        options={workspaces}
        onChange={workspace => onChange({ workspace: workspace || null })}
        className="max-sm:flex-1 sm:w-36"
      />
      <Select
        label={t('sort')}
        value={filter.sort}
        options={SESSION_SORTS.map(value => ({ value, label: t(`sorts.${value}`) }))}
        onChange={sort => onChange({ sort: sort === 'status' ? null : sort })}
        className="max-sm:flex-1 sm:w-36"
      />
    </div>
  )
}
