import { MessagesSquare } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { useTranslations } from 'use-intl'
import { Button } from '@/components/ui/button.tsx'
import { StatusBadge } from '@/components/ui/state-badge.tsx'
import { EmptyState, ErrorState, Skeleton } from '@/components/ui/states.tsx'
import type { Session } from '@/lib/contract/sessions.ts'
import { LIMITS } from '@/lib/contract/vocabulary.ts'
import { useTranscript } from '@/lib/queries/sessions.ts'
import { isBusy } from '@/lib/view/status.ts'
import { StatusTime, ToolChip } from './session-facts.tsx'
import { Entry } from './transcript-entry.tsx'

const ENTRIES_AT_ONCE = 50

function Entries({ session }: { session: Session }): ReactNode {
  const t = useTranslations('sessions.transcript')
  const [limit, setLimit] = useState(ENTRIES_AT_ONCE)
  const { data: page, error, refetch, isPlaceholderData } = useTranscript(session.id, limit)

  if (!page) return error ? <ErrorState error={error} onRetry={refetch} /> : <Skeleton rows={6} />
  if (page.items.length === 0) {
    return (
      <EmptyState icon={MessagesSquare} title={t('empty')}>
        {t('emptyBody')}
      </EmptyState>
    )
  }
  const earlier =
    limit < LIMITS.listPage ? (
      <Button size="sm" busy={isPlaceholderData} onClick={() => setLimit(limit + ENTRIES_AT_ONCE)}>
        {t('earlier')}
      </Button>
    ) : (
      t('restInHost')
    )
  return (
    <div className="mx-auto mb-auto flex w-full max-w-3xl flex-col gap-3 p-4 md:px-6">
      {page.nextCursor && <div className="text-center text-faint text-xs">{earlier}</div>}
      {page.items.map(entry => (
        <Entry key={`${entry.seq}:${entry.kind}`} entry={entry} />
      ))}
      {isBusy(session) && (
        <p className="flex items-center gap-2">
          <StatusBadge status={session.status} shape="plain" />
          {session.tool && <ToolChip name={session.tool} />}
          <StatusTime session={session} />
        </p>
      )}
    </div>
  )
}

/** A reversed column starts at its end and stays there as entries arrive, unless the reader has scrolled up. */
export function Transcript({ session }: { session: Session }): ReactNode {
  const t = useTranslations('sessions.view')
  return (
    <section
      aria-label={t('transcript')}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
      tabIndex={0}
      className="relative flex min-h-0 flex-1 flex-col-reverse overflow-y-auto"
    >
      <Entries session={session} />
    </section>
  )
}
