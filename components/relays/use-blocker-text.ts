import { useTranslations } from 'use-intl'
import { useItemTitle } from '@/components/inbox/item-words.ts'
import { type Blocker, describeBlocker } from '@/lib/view/blockers.ts'

/** Says why a session waits, all of it in the reader's language. */
export function useBlockerText(): (blocker: Blocker) => string {
  const t = useTranslations('relays.blocker')
  const titleOf = useItemTitle()
  return blocker => describeBlocker(blocker, t, titleOf)
}
