import { useTranslations } from 'use-intl'
import { useItemTitle } from '@/components/inbox/item-words.ts'
import { useOpenInbox } from '@/lib/live/hooks.ts'
import { describeWait, type TitleOf, type Wait } from '@/lib/view/blockers.ts'

/** The title of an open inbox item in the reader's language. */
export function useTitleOf(): TitleOf {
  const titleOf = useItemTitle()
  const items = useOpenInbox().data
  return itemId => {
    const item = items?.find(({ id }) => id === itemId)
    return item && titleOf(item)
  }
}

/** Says why work waits, all of it in the reader's language. */
export function useBlockerText(): (wait: Wait) => string {
  const t = useTranslations('relays.blocker')
  const titleOf = useTitleOf()
  return wait => describeWait(wait, t, titleOf)
}
