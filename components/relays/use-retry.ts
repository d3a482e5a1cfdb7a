import { useTranslations } from 'use-intl'
import { toast } from '@/components/ui/toast.ts'
import { useErrorToast } from '@/components/ui/use-error-text.ts'
import { type Sending, useSend } from '@/components/ui/use-send.ts'
import { clip } from '@/lib/contract/text.ts'
import { LIMITS } from '@/lib/contract/vocabulary.ts'
import { api } from '@/lib/live/client.ts'

/** Sends the relay with that id again as it was, and says how it went. */
export function useRetry(): Sending<null, string> {
  const t = useTranslations('relays.actions')
  const onError = useErrorToast(t('retryFailed'))
  return useSend({
    name: 'retry',
    blank: null,
    // The host retries a relay only once, so it needs no key.
    send: (_draft, _once, id: string) => api.retryRelay(id),
    onSent: ({ toTitle }) => toast.success(t('retried', { name: clip(toTitle, LIMITS.labelChars) })),
    onError,
  })
}
