import Link from 'next/link'
import { type ReactNode, useState } from 'react'
import { useTranslations } from 'use-intl'
import { Button } from '@/components/ui/button.tsx'
import { StateBadge } from '@/components/ui/state-badge.tsx'
import { useRelay } from '@/lib/live/hooks.ts'
import { routes } from '@/lib/view/routes.ts'

const AT_ONCE = 8

function EarlierTask({ id }: { id: string }): ReactNode {
  const { data: relay } = useRelay(id)
  return (
    <Link
      href={routes.relay(id)}
      prefetch={false}
      className="flex h-6 min-w-0 max-w-56 items-center gap-1.5 rounded-sm bg-neutral-soft px-2 hover:bg-selected"
    >
      {relay && <StateBadge relay={relay} shape="icon" />}
      <span className="truncate">{relay?.label ?? id}</span>
    </Link>
  )
}

/** What a task comes after, each with its state. */
export function EarlierTasks({ ids = [] }: { ids: string[] | undefined }): ReactNode {
  const t = useTranslations('pools.after')
  const [limit, setLimit] = useState(AT_ONCE)
  if (ids.length === 0) return null
  return (
    <div className="flex flex-wrap items-center gap-1.5 text-xs">
      <span className="font-medium text-muted">{t('label')}</span>
      {ids.slice(0, limit).map(id => (
        <EarlierTask key={id} id={id} />
      ))}
      {ids.length > limit && (
        <Button variant="ghost" size="sm" onClick={() => setLimit(limit + 2 * AT_ONCE)}>
          {t('more', { count: ids.length - limit })}
        </Button>
      )}
    </div>
  )
}
