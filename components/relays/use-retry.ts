import { type UseMutationResult, useMutation } from '@tanstack/react-query'
import { useTranslations } from 'use-intl'
import { useErrorText } from '@/components/ui/states.tsx'
import { toast } from '@/components/ui/toast.ts'
import type { Relay } from '@/lib/contract/relays.ts'
import { clip } from '@/lib/contract/text.ts'
import { LIMITS } from '@/lib/contract/vocabulary.ts'
import { api } from '@/lib/live/client.ts'

/** Sends the relay with that id again as it was, and says how it went. */
export function useRetry(): UseMutationResult<Relay, Error, string> {
  const t = useTranslations('relays.actions')
  const errorText = useErrorText()
  return useMutation({
    mutationFn: id => api.retryRelay(id),
    onSuccess: ({ toTitle }) => toast.success(t('retried', { name: clip(toTitle, LIMITS.labelChars) })),
    onError: error => toast.error(t('retryFailed'), { description: errorText(error) }),
  })
}
