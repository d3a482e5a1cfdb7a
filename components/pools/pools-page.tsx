'use client'

import { Layers, Plus } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { useTranslations } from 'use-intl'
import { Button } from '@/components/ui/button.tsx'
import { PageBody, PageHeader } from '@/components/ui/page.tsx'
import { EmptyState, ErrorState, Skeleton } from '@/components/ui/states.tsx'
import type { Relay } from '@/lib/contract/relays.ts'
import { useOpenRelays, usePools } from '@/lib/queries/pools.ts'
import { PoolCard } from './pool-card.tsx'
import { PoolDialog } from './pool-dialog.tsx'

const byLabel = new Intl.Collator(undefined, { numeric: true }).compare

const oldestFirst = (a: Relay, b: Relay): number => a.createdAt - b.createdAt || byLabel(a.label, b.label)

export function PoolsPage(): ReactNode {
  const t = useTranslations('pools')
  const { data: pools, error, refetch } = usePools()
  const tasks = Map.groupBy(useOpenRelays().data?.toSorted(oldestFirst) ?? [], relay => relay.pool)
  const [creating, setCreating] = useState(false)
  const create = (
    <Button variant="primary" icon={Plus} onClick={() => setCreating(true)}>
      {t('form.newTitle')}
    </Button>
  )

  return (
    <>
      <PageHeader title={t('title')}>{pools && pools.length > 0 && create}</PageHeader>
      <PageBody className="max-w-4xl! gap-4!">
        {!pools && (error ? <ErrorState error={error} onRetry={refetch} /> : <Skeleton />)}
        {pools?.length === 0 && (
          <EmptyState icon={Layers} title={t('empty')} action={create}>
            {t('emptyHelp')}
          </EmptyState>
        )}
        {pools?.map(pool => (
          <PoolCard key={pool.name} pool={pool} tasks={tasks.get(pool.name) ?? []} />
        ))}
      </PageBody>
      {creating && <PoolDialog onClose={() => setCreating(false)} />}
    </>
  )
}
