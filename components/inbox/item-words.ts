// What an item looks like and is called, wherever it is shown.

import {
  AppWindow,
  CircleCheck,
  GitPullRequestArrow,
  MessageCircleQuestion,
  ShieldQuestion,
  TimerOff,
  TriangleAlert,
} from 'lucide-react'
import { useCallback } from 'react'
import { useTranslations } from 'use-intl'
import { type Look, STATE_LOOKS } from '@/components/ui/tones.ts'
import { useEndingText } from '@/components/ui/use-error-text.ts'
import type { InboxItem } from '@/lib/contract/inbox.ts'
import { decisionsOf, holdNameOf } from '@/lib/view/decisions.ts'

const ASKING_ICONS = {
  page: AppWindow,
  approval: ShieldQuestion,
  question: MessageCircleQuestion,
  hold: STATE_LOOKS.held.icon,
  review: GitPullRequestArrow,
}

export function lookOf(item: InboxItem): Look {
  if (item.kind === 'result') return STATE_LOOKS[item.detail.state]
  if (item.kind !== 'attention') {
    return { tone: item.state === 'open' ? 'attention' : 'neutral', icon: ASKING_ICONS[item.kind] }
  }
  if (item.detail.reason === 'finished') return { tone: 'neutral', icon: CircleCheck }
  return item.detail.reason === 'silent' ? { tone: 'waiting', icon: TimerOff } : { tone: 'danger', icon: TriangleAlert }
}

function previewOf(item: InboxItem): string {
  if (item.kind === 'page') return item.answer?.summary ?? item.excerpt
  if (item.kind === 'approval') return item.detail.reason ?? item.excerpt
  if (item.kind === 'question' && item.answer) {
    return item.answer.answers.flatMap(({ selected, custom }) => [...selected, custom ?? []].flat()).join(', ')
  }
  if (item.kind === 'hold' && item.detail.reason === 'budget' && item.chainId) return item.excerpt
  if (item.kind === 'hold') return item.detail.cause ?? item.detail.sample[0]?.label ?? item.excerpt
  return (item.kind === 'attention' && item.detail.cause) || item.excerpt
}

/** The line under an item's title. */
export function usePreview(): (item: InboxItem) => string {
  const endingText = useEndingText()
  return useCallback(item => (item.kind === 'result' && endingText(item.detail.error)) || previewOf(item), [endingText])
}

/** The server words some titles itself, in English. This gives each in the reader's language. */
export function useItemTitle(): (item: InboxItem) => string {
  const t = useTranslations('inbox')
  return useCallback(
    item => {
      if (item.kind === 'approval') return t('approval.title', { tool: item.detail.toolName })
      if (item.kind === 'hold') return t(`hold.title.${holdNameOf(item)}`)
      return item.kind === 'attention' ? t(`attention.title.${item.detail.reason}`) : item.title
    },
    [t],
  )
}

/** What became of a closed item, in a word or two. */
export function useOutcome(): (item: InboxItem) => string {
  const t = useTranslations('inbox')
  const reviewed = useTranslations('review.state')
  return item => {
    if (item.kind === 'review' && item.answer) return reviewed(item.detail.state)
    if (item.kind === 'approval' || item.kind === 'hold') {
      const name = item.answer && decisionsOf(item)[item.answer.decision]
      if (name) return t(`decided.${name}`)
    } else if ((item.kind === 'result' || item.kind === 'attention') && item.answer) {
      if (item.answer.retry) return t('decided.retry')
      return t(item.answer.text ? 'decided.replied' : 'closed.dismissed')
    }
    // DSH does not always pass on what was chosen there, as for the review of a plan.
    if (item.kind === 'question' && item.answer?.answers.length === 0) return t('closed.inHost')
    return item.closeReason ? t(`closed.${item.closeReason}`) : t('list.gone')
  }
}
