// The server words its errors in English, for programs and models too. The screen finds its own words by their code.

import { useCallback } from 'react'
import { useTranslations } from 'use-intl'
import { ApiError } from '@/lib/api/index.ts'
import { messageOf } from '@/lib/contract/errors.ts'
import { isUnreachable } from '@/lib/live/client.ts'
import { useConnection, useHealth } from '@/lib/live/hooks.ts'
import type { errors } from '@/lib/messages/errors.ts'

/** Turns a failed call into the sentence to show. A code that has no words of ours keeps the server's. */
export function useErrorText(): (error: unknown) => string {
  const t = useTranslations('errors.refused')
  const unreachable = useTranslations('ui')(useConnection() === 'offline' ? 'unreachable' : 'wasUnreachable')
  const limit = useHealth().data?.limits.maxMessageBytes ?? 0
  return error => {
    if (isUnreachable(error)) return unreachable
    if (!(error instanceof ApiError)) return messageOf(error)
    const code = error.code as keyof typeof errors.refused
    return t.has(code) ? t(code, { message: error.message, limit }) : error.message
  }
}

/** Says why a relay ended without a reply. What a model or its provider said stays as it was said. */
export function useEndingText(): (error: { code: string; message: string } | undefined) => string | undefined {
  const t = useTranslations('errors.ended')
  return useCallback(
    error => {
      if (!error) return undefined
      const { message } = error
      const code = error.code as keyof typeof errors.ended
      const colon = message.indexOf(': ')
      return t.has(code) ? t(code, { message, cause: colon < 0 ? '' : message.slice(colon + 2) }).trim() : message
    },
    [t],
  )
}
