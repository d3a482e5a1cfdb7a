// The server words its errors in English, for programs and models too. The screen finds its own words by their code.

import { useCallback } from 'react'
import { useTranslations } from 'use-intl'
import { ApiError } from '@/lib/api/index.ts'
import { type ErrorCode, messageOf } from '@/lib/contract/errors.ts'
import { hasCode, isUnreachable } from '@/lib/live/client.ts'
import { useConnection } from '@/lib/live/hooks.ts'
import { currentConnection } from '@/lib/live/stream.ts'
import type { errors } from '@/lib/messages/errors.ts'
import { quotesOf } from '@/lib/view/ending.ts'
import { toast } from './toast.ts'

/** Turns a failed call into the sentence to show. */
export function useErrorText(): (error: unknown) => string {
  const t = useTranslations('errors')
  const unreachable = useTranslations('ui')(useConnection() === 'offline' ? 'unreachable' : 'wasUnreachable')
  return error => {
    if (isUnreachable(error)) return unreachable
    if (!(error instanceof ApiError)) return messageOf(error)
    const { details } = error
    // Another host of the hive may run a later release, with reasons and codes that this one lacks.
    if (details && t.has(`reasons.${details.reason}`)) return t(`reasons.${details.reason}`, details as never)
    const code = error.code as ErrorCode
    return t.has(`refused.${code}`) ? t(`refused.${code}`) : error.message
  }
}

/** Codes with so many causes that only the server's message tells which it was. */
const BROAD_CODES: ErrorCode[] = [
  'INVALID_ARGUMENT',
  'NO_WORKTREE',
  'FORBIDDEN',
  'MERGE_CONFLICT',
  'CHECKOUT_DIRTY',
  'TOO_LARGE',
  'INTERNAL',
  'UNSUPPORTED',
  'HOST_ERROR',
  'GIT_FAILED',
  'HIVE_OFF',
  'LEDGER_UNWRITABLE',
]

/** The server's own message, where it says more than the sentence of `useErrorText`. */
export const serverMessageOf = (error: unknown): string | undefined =>
  error instanceof ApiError && !error.details && hasCode(error, ...BROAD_CODES) ? error.message : undefined

/** Tells of a failure where there is no form to show it in. `title` names the action that failed. */
export function useErrorToast(title?: string): (error: unknown) => void {
  const errorText = useErrorText()
  const notKnown = useTranslations('ui')('notKnown')
  return error => {
    // Where the stream is still up, it may be only the response that was lost.
    const heading = isUnreachable(error) && currentConnection() === 'live' ? notKnown : title
    const [first = '', ...rest] = [heading, errorText(error), serverMessageOf(error)].filter(Boolean)
    toast.error(first, { description: rest.join(' ') || undefined })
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
      return t.has(code) ? t(code, quotesOf(message)).trim() : message
    },
    [t],
  )
}
