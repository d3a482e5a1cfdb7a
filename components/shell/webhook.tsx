// A banner while the webhook fails.

import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query'
import { BellOff, Send } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { useTranslations } from 'use-intl'
import { Button } from '@/components/ui/button.tsx'
import { BANNER, InlineError, Notice } from '@/components/ui/states.tsx'
import type { Health } from '@/lib/contract/health.ts'
import { HEALTH_KEY } from '@/lib/live/cache.ts'
import { api } from '@/lib/live/client.ts'

/** No event tells of a delivery. */
const RECHECK_MS = 5000

export function TestButton(): ReactNode {
  const t = useTranslations('shell.webhook')
  const client = useQueryClient()
  const { mutate, isPending, error } = useMutation({
    mutationFn: () => api.testWebhook(),
    onSuccess: webhook => client.setQueryData<Health>(HEALTH_KEY, health => health && { ...health, webhook }),
  })
  return (
    <>
      <Button size="sm" icon={Send} busy={isPending} onClick={() => mutate()}>
        {t('test')}
      </Button>
      <InlineError error={error} className="basis-full" />
    </>
  )
}

export function WebhookBanner(): ReactNode {
  const t = useTranslations('shell.webhook')
  const [hiddenReason, hide] = useState<string>()
  const { data: webhook } = useQuery({
    queryKey: HEALTH_KEY,
    queryFn: () => api.health(),
    select: health => health.webhook,
    refetchInterval: ({ state }) => state.data?.webhook !== undefined && RECHECK_MS,
  })
  const reason = webhook?.last?.reason
  if (!webhook || reason === undefined || reason === hiddenReason) return null
  const actions = (
    <div className="ml-6 flex flex-wrap gap-2">
      <TestButton />
      <Button size="sm" variant="ghost" onClick={() => hide(reason)}>
        {t('hide')}
      </Button>
    </div>
  )
  return (
    <Notice tone="attention" icon={BellOff} className={BANNER} action={actions}>
      {t('failed', { host: webhook.host })} {reason}
    </Notice>
  )
}
