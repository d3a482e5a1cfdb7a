// How the dashboard shows each kind of inbox item. Its name is under `inbox.kind` in the messages.

import {
  AppWindow,
  CircleCheck,
  GitPullRequestArrow,
  MessageCircleQuestion,
  ShieldQuestion,
  TimerOff,
  TriangleAlert,
} from 'lucide-react'
import type { ComponentType, ReactNode } from 'react'
import type { useTranslations } from 'use-intl'
import { ReviewMarks } from '@/components/review/review-marks.tsx'
import { ENDED_LOOKS, HELD_LOOK, type Look, toneOfResult } from '@/components/ui/tones.ts'
import type { useEndingText } from '@/components/ui/use-error-text.ts'
import type { InboxItem, InboxItemOf } from '@/lib/contract/inbox.ts'
import type { InboxKind } from '@/lib/contract/vocabulary.ts'
import { decisionsOf, holdNameOf } from '@/lib/view/decisions.ts'
import { workspaceName } from '@/lib/view/format.ts'
import type { BodyProps } from './bodies/use-answering.ts'
import { ResultMark } from './result-mark.tsx'

export type Words = { t: ReturnType<typeof useTranslations<never>>; endingText: ReturnType<typeof useEndingText> }

type Wording<Kind extends InboxKind> = (item: InboxItemOf<Kind>, words: Words) => string | null | undefined

type ItemView<Kind extends InboxKind> = {
  look(item: InboxItemOf<Kind>): Look
  /** For a title that the server words itself, in English. The item's own unless given. */
  title?: Wording<Kind>
  /** The line under the title. The item's `excerpt` unless given. */
  preview?: Wording<Kind>
  /** What became of a closed item, in a word or two. Its `closeReason` unless given. */
  outcome?: Wording<Kind>
  /** Beside the preview of an open item. */
  marks?(item: InboxItemOf<Kind>): ReactNode
  /** Takes the whole width of the reading pane, and stays mounted while it is open, since what was typed lives in it. */
  framed?: true
  /** How long to wait before a notification, for an item that often closes by itself. */
  graceMs?: number
  /** Fetched with the reading pane, so that no screen loads it at first. */
  body(): Promise<ComponentType<BodyProps<Kind>>>
}

const asking =
  (icon: Look['icon']) =>
  (item: InboxItem): Look => ({ tone: item.state === 'open' ? 'attention' : 'neutral', icon })

function decided(item: InboxItemOf<'approval' | 'hold'>, { t }: Words): string | null | undefined {
  const name = item.answer && decisionsOf(item)[item.answer.decision]
  return name && t(`inbox.decided.${name}`)
}

const replied = ({ answer }: InboxItemOf<'result' | 'attention'>, { t }: Words): string | null =>
  answer && t(answer.retry ? 'inbox.decided.retry' : answer.text ? 'inbox.decided.replied' : 'inbox.closed.dismissed')

export const VIEWS: { [Kind in InboxKind]: ItemView<Kind> } = {
  page: {
    look: asking(AppWindow),
    preview: item => item.answer?.summary,
    framed: true,
    body: async () => (await import('./bodies/page.tsx')).PageBody,
  },
  approval: {
    look: asking(ShieldQuestion),
    title: (item, { t }) => t('inbox.approval.title', { tool: item.detail.toolName }),
    preview: item => item.detail.reason,
    outcome: decided,
    body: async () => (await import('./bodies/approval.tsx')).ApprovalBody,
  },
  question: {
    look: asking(MessageCircleQuestion),
    preview: item => item.answer?.answers.flatMap(({ selected, custom }) => selected.concat(custom ?? [])).join(', '),
    // DSH does not always pass on what was chosen there, as for the review of a plan.
    outcome: (item, { t }) => (item.answer?.answers.length === 0 ? t('inbox.closed.inHost') : null),
    body: async () => (await import('./bodies/question.tsx')).QuestionBody,
  },
  hold: {
    look: asking(HELD_LOOK.icon),
    title: (item, { t }) => t(`inbox.hold.title.${holdNameOf(item)}`),
    preview: item => (holdNameOf(item) === 'budget' ? null : (item.detail.cause ?? item.detail.sample[0]?.label)),
    outcome: decided,
    body: async () => (await import('./bodies/hold.tsx')).HoldBody,
  },
  review: {
    look: asking(GitPullRequestArrow),
    preview: ({ detail, excerpt }) => detail.checkout && `${workspaceName(detail.checkout)} · ${excerpt}`,
    outcome: (item, { t }) => item.answer && t(`review.state.${item.detail.state}`),
    marks: item => <ReviewMarks detail={item.detail} />,
    body: async () => (await import('@/components/review/review-body.tsx')).ReviewBody,
  },
  result: {
    look: ({ detail: { state, result } }) => ({ ...ENDED_LOOKS[state], ...(result && { tone: toneOfResult(result) }) }),
    marks: ({ detail }) => detail.result && <ResultMark result={detail.result} />,
    preview: (item, { endingText }) => endingText(item.detail.error),
    outcome: replied,
    body: async () => (await import('./bodies/result.tsx')).ResultBody,
  },
  attention: {
    look({ detail: { reason } }) {
      if (reason === 'finished') return { tone: 'neutral', icon: CircleCheck }
      return reason === 'silent' ? { tone: 'waiting', icon: TimerOff } : { tone: 'danger', icon: TriangleAlert }
    },
    title: (item, { t }) => t(`inbox.attention.title.${item.detail.reason}`),
    preview: item => item.detail.cause,
    outcome: replied,
    // A session that a person is watching clears its own item within this time.
    graceMs: 3000,
    body: async () => (await import('./bodies/attention.tsx')).AttentionBody,
  },
  fault: {
    look: () => ({ tone: 'danger', icon: TriangleAlert }),
    title: (_item, { t }) => t('inbox.fault.title'),
    body: async () => (await import('./bodies/fault.tsx')).FaultBody,
  },
  config: {
    look: item => ({ tone: item.state === 'open' ? 'danger' : 'neutral', icon: TriangleAlert }),
    title: (_item, { t }) => t('inbox.config.title'),
    preview: item => item.detail.cause,
    outcome: (item, { t }) => (item.closeReason === 'lapsed' ? t('inbox.config.saved') : null),
    body: async () => (await import('./bodies/config.tsx')).ConfigBody,
  },
}

/** The cast holds for as long as the view is given the item that it was looked up by. */
export const viewOf = (item: InboxItem): ItemView<InboxKind> => VIEWS[item.kind] as ItemView<InboxKind>

export type Bodies = Record<InboxKind, ComponentType<BodyProps<InboxKind>>>

/** All at once, so that moving from one kind to another never waits for the network. */
export const loadBodies = async (): Promise<Bodies> =>
  Object.fromEntries(await Promise.all(Object.entries(VIEWS).map(async ([kind, view]) => [kind, await view.body()])))
