// What the list of a check and the list of a run share.

import { type ReactNode, useState } from 'react'
import { useTranslations } from 'use-intl'
import { Button } from '@/components/ui/button.tsx'
import { fold } from '@/lib/contract/search.ts'

const ROWS_AT_ONCE = 100
const IDS_NAMED = 3

/** A plan may have thousands of tasks, so they are drawn a hundred at a time. */
export function TaskList<Task>({ tasks, row }: { tasks: Task[]; row(task: Task): ReactNode }): ReactNode {
  const t = useTranslations('plans')
  const [limit, setLimit] = useState(ROWS_AT_ONCE)
  return (
    <>
      <ul className="card @container divide-y overflow-hidden empty:hidden">{tasks.slice(0, limit).map(row)}</ul>
      {tasks.length > limit && (
        <Button onClick={() => setLimit(limit + ROWS_AT_ONCE)} className="self-center">
          {t('more', { count: Math.min(tasks.length - limit, ROWS_AT_ONCE) })}
        </Button>
      )}
    </>
  )
}

const lettersOf = (text: string): string => fold(text).replace(/[^\p{L}\p{N}]/gu, '')

/** An id that came from its task's text says nothing new beside it. */
const repeats = (id: string, label: string): boolean =>
  lettersOf(id) === lettersOf(label) ||
  (/-[0-9a-f]{6}$/.test(id) && lettersOf(label).startsWith(lettersOf(id.slice(0, -6))))

export function TaskName({ id, label, after }: { id: string; label: string; after: string[] }): ReactNode {
  const t = useTranslations('plans')
  return (
    <span className="flex min-w-0 items-baseline gap-2">
      <span className="@max-xl:line-clamp-2 min-w-0 @xl:truncate font-medium wrap-anywhere">{label}</span>{' '}
      {!repeats(id, label) && <span className="max-w-32 shrink-0 truncate font-mono text-faint text-xs">{id}</span>}{' '}
      {after.length > 0 && (
        <span className="@max-xl:hidden max-w-40 shrink-3 truncate text-faint text-xs">
          {after.length > IDS_NAMED ? t('afterMany', { count: after.length }) : t('after', { ids: after.join(', ') })}
        </span>
      )}
    </span>
  )
}
