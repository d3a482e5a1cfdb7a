import type { UseQueryResult } from '@tanstack/react-query'
import { lazy, type ReactNode, Suspense } from 'react'
import { useTranslations } from 'use-intl'
import { ErrorState, InlineError, Skeleton } from '@/components/ui/states.tsx'
import type { Diff } from '@/lib/contract/changes.ts'
import { useDiff } from '@/lib/queries/changes.ts'

function Unloaded(): ReactNode {
  return <InlineError error={useTranslations('review.diff')('unloaded')} />
}

const DiffView = lazy<typeof import('./diff-view.tsx').default>(() =>
  import('./diff-view.tsx').catch(() => ({ default: Unloaded })),
)

/** A diff, once both it and the code that draws it have arrived. */
export function LoadedDiff({ query: { data, error, refetch } }: { query: UseQueryResult<Diff> }): ReactNode {
  if (!data) return error ? <ErrorState error={error} onRetry={refetch} /> : <Skeleton />
  return (
    <Suspense fallback={<Skeleton />}>
      <DiffView diff={data} />
    </Suspense>
  )
}

export const TaskDiff = ({ relayId }: { relayId: string }): ReactNode => <LoadedDiff query={useDiff(relayId)} />
