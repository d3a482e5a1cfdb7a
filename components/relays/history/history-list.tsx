import type { UseQueryResult } from '@tanstack/react-query'
import type { ReactNode } from 'react'
import { useTranslations } from 'use-intl'
import { Button } from '@/components/ui/button.tsx'
import { SEARCH_RESULTS } from '@/components/ui/search-results.ts'
import { ErrorState, Skeleton } from '@/components/ui/states.tsx'
import { useSteadyRows } from '@/components/ui/use-steady.ts'
import type { Head } from '@/lib/queries/history.ts'

type ListProps<Item> = {
  label: string
  query: UseQueryResult<Head<Item>>
  empty: ReactNode
  onMore(shown: number): void
  children(item: Item): ReactNode
}

export function HistoryList<Item extends { id: string }>({
  label,
  query,
  empty,
  onMore,
  children,
}: ListProps<Item>): ReactNode {
  const t = useTranslations('relays.history')
  const { data, error, refetch, isPlaceholderData } = query
  const [rows, steadying] = useSteadyRows(data?.items ?? [])
  if (!data && error) return <ErrorState error={error} onRetry={refetch} />
  return (
    <div aria-busy={!data || isPlaceholderData} className="flex flex-1 flex-col" {...SEARCH_RESULTS}>
      {!data && <Skeleton rows={8} />}
      {data?.items.length === 0 && !data.more
        ? empty
        : data && (
            <ul aria-label={label} className="divide-y border-b md:*:px-2" {...steadying}>
              {rows.map(children)}
            </ul>
          )}
      {data?.more && (
        <Button className="mx-auto my-4" busy={isPlaceholderData} onClick={() => onMore(data.items.length)}>
          {t('more')}
        </Button>
      )}
    </div>
  )
}
