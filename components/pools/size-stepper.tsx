import { useMutation, useQueryClient } from '@tanstack/react-query'
import { Minus, Plus } from 'lucide-react'
import { type ReactNode, useRef } from 'react'
import { useTranslations } from 'use-intl'
import { IconButton } from '@/components/ui/button.tsx'
import { useErrorToast } from '@/components/ui/use-error-text.ts'
import type { Pool } from '@/lib/contract/pools.ts'
import { LIMITS } from '@/lib/contract/vocabulary.ts'
import { api } from '@/lib/live/client.ts'
import { poolsQuery } from '@/lib/queries/pools.ts'

export function SizeStepper({ pool }: { pool: Pool }): ReactNode {
  const t = useTranslations('pools.card')
  const onError = useErrorToast()
  const client = useQueryClient()
  // Two clicks can come before the page is drawn again, and the second must count on from the first.
  const asked = useRef<number>(undefined)
  const resize = useMutation({
    // Changes in one scope reach the host in order.
    scope: { id: pool.target },
    mutationFn: (size: number) => api.updatePool(pool.name, { size }),
    onSuccess: () => client.invalidateQueries({ queryKey: poolsQuery.queryKey }),
    onError,
    onSettled(_pool, _error, size) {
      if (asked.current === size) asked.current = undefined
    },
  })

  function step(by: number): void {
    asked.current = Math.min(Math.max((asked.current ?? pool.size) + by, 1), LIMITS.poolSize)
    resize.mutate(asked.current)
  }

  const size = resize.isPending ? resize.variables : pool.size
  return (
    <div className="flex items-center gap-1 text-xs">
      <IconButton
        variant="secondary"
        size="sm"
        icon={Minus}
        label={t('fewer')}
        disabled={size <= 1}
        onClick={() => step(-1)}
      />
      <output className="min-w-18 text-center font-medium tabular-nums">{t('atOnce', { size })}</output>
      <IconButton
        variant="secondary"
        size="sm"
        icon={Plus}
        label={t('more')}
        disabled={size >= LIMITS.poolSize}
        onClick={() => step(1)}
      />
    </div>
  )
}
