// What an item is called, wherever it is shown, in the reader's language.

import { useCallback, useMemo } from 'react'
import { useTranslations } from 'use-intl'
import { useEndingText } from '@/components/ui/use-error-text.ts'
import type { InboxItem } from '@/lib/contract/inbox.ts'
import { viewOf, type Words } from './views.tsx'

function useWords(): Words {
  const t = useTranslations()
  const endingText = useEndingText()
  return useMemo(() => ({ t, endingText }), [t, endingText])
}

export function useItemTitle(): (item: InboxItem) => string {
  const words = useWords()
  return useCallback(item => viewOf(item).title?.(item, words) ?? item.title, [words])
}

/** The line under an item's title. */
export function usePreview(): (item: InboxItem) => string {
  const words = useWords()
  return useCallback(item => viewOf(item).preview?.(item, words) || item.excerpt, [words])
}

/** What became of a closed item, in a word or two. */
export function useOutcome(): (item: InboxItem) => string {
  const words = useWords()
  return item =>
    viewOf(item).outcome?.(item, words) ??
    words.t(item.closeReason ? `inbox.closed.${item.closeReason}` : 'inbox.list.gone')
}
