import { useMutation, useQueryClient } from '@tanstack/react-query'
import { Minus, Plus } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslations } from 'use-intl'
import { IconButton } from '@/components/ui/button.tsx'
import { toast } from '@/components/ui/toast.ts'
import { useErrorText } from '@/components/ui/use-error-text.ts'
import type { Pool } from '@/lib/contract/pools.ts'
import { LIMITS } from '@/lib/contract/vocabulary.ts'
import { api } from '@/lib/live/client.ts'
import { poolsQuery } from '@/lib/queries/pools.ts'

export function SizeStepper({ pool }: { pool: Pool }): ReactNode {
  const t = useTranslations('pools.card')
  const errorText = useErrorText()
  const client = useQueryClient()
  const resize = useMutation({
    // Quick clicks reach the host in order, and each counts on from the one before.
    scope: { id: pool.target },
    mutationFn: (size: number) => api.updatePool(pool.name, { size }),
    onSuccess: () => client.invalidateQueries({ queryKey: poolsQuery.queryKey }),
    onError: error => toast.error(errorText(error)),
  })
  const size = resize.isPending ? resize.variables : pool.size
  return (
    <div className="flex items-center gap-1 text-xs">
      <IconButton
        variant="secondary"
        size="sm"
        icon={Minus}
        label={t('fewer')}
        disabled={size <= 1}
        onClick={() => resize.mutate(size - 1)}
      />
      <output className="min-w-18 text-center font-medium tabular-nums">{t('atOnce', { size })}</output>
      <IconButton
        variant="secondary"
        size="sm"
        icon={Plus}
        label={t('more')}
        disabled={size >= LIMITS.poolSize}
        onClick={() => resize.mutate(size + 1)}
      />
    </div>
  )
}
