// The pieces that the bodies of all kinds share.

import { type ComponentProps, type ReactNode, useRef } from 'react'
import { useTranslations } from 'use-intl'
import { Button } from '@/components/ui/button.tsx'
import { Kbd } from '@/components/ui/kbd.tsx'
import { Markdown } from '@/components/ui/markdown.tsx'
import { JumpLink } from '@/components/ui/session-link.tsx'
import { InlineError, Notice } from '@/components/ui/states.tsx'
import { ALLOW_KEYS, DENY_KEYS, useHotkey } from '@/components/ui/use-hotkey.ts'
import type { InboxItemOf } from '@/lib/contract/inbox.ts'
import { decisionsOf } from '@/lib/view/decisions.ts'
import type { Answering } from './use-answering.ts'

export function Labelled({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <div className="space-y-1.5">
      <h3 className="font-medium text-faint text-xs wrap-anywhere">{label}</h3>
      {children}
    </div>
  )
}

export function LabelledText({ label, text }: { label: string; text?: string | null }): ReactNode {
  if (!text) return null
  return (
    <Labelled label={label}>
      <Markdown text={text} />
    </Labelled>
  )
}

export function LastMessage({ text }: { text: string }): ReactNode {
  return <LabelledText label={useTranslations('inbox.pane')('lastMessage')} text={text} />
}

/** Folded, and left out where the item's title is all of it. */
export function WholeTask({ label, text, title }: { label: string; text?: string; title: string }): ReactNode {
  if (!text || text.trim() === title) return null
  return (
    <details className="rounded-lg border bg-sunken px-3 py-2">
      <summary className="font-medium text-muted text-xs">{label}</summary>
      <Markdown text={text} className="mt-2" />
    </details>
  )
}

/** Follows a short body, and stays in view below a long one. */
export function Footer({ error, children }: { error: unknown; children: ReactNode }): ReactNode {
  return (
    <div className="sticky bottom-0 space-y-3 bg-surface pt-3 pb-4 empty:invisible">
      <InlineError error={error} />
      {children}
    </div>
  )
}

type ActionProps = Pick<ComponentProps<typeof Button>, 'variant' | 'icon' | 'disabled'> & {
  label: string
  keys?: string
  answering: Answering
  action(): Promise<unknown>
}

/** A button with its key. Give `ALLOW_KEYS` to one that grants anything, and `DENY_KEYS` to one that ends anything. */
export function Action({ label, keys = '', answering, action, ...look }: ActionProps): ReactNode {
  const ready = answering.ready && !look.disabled
  /** A click decides the item as it was when the button went down. */
  const pressed = useRef(action)
  useHotkey(keys, () => ready && answering.attempt(action), { label, role: 'decides', ready, enabled: keys !== '' })
  return (
    <Button
      {...look}
      aria-disabled={!answering.ready}
      className="max-sm:grow"
      onPointerDown={() => {
        pressed.current = action
      }}
      onClick={event => answering.attempt(event.detail > 0 ? pressed.current : action)}
    >
      {label}
      {keys && <Kbd keys={keys} />}
    </Button>
  )
}

const DECISIONS = [
  { decision: 'allow', keys: ALLOW_KEYS.once, variant: 'primary' },
  { decision: 'always', keys: ALLOW_KEYS.always, variant: 'secondary' },
  { decision: 'deny', keys: DENY_KEYS, variant: 'danger' },
] as const

type DecisionsProps = {
  item: InboxItemOf<'approval' | 'hold'>
  answering: Answering
  /** Goes with `allow`. Null while what was typed is no amount, which bars `allow`. */
  amount?: number | null
  children?: ReactNode
}

export function Decisions({ item, answering, amount, children }: DecisionsProps): ReactNode {
  const t = useTranslations('inbox.decision')
  const names = decisionsOf(item)
  const { relays: count = 1, pairs = [] } = item.kind === 'hold' ? item.detail : {}
  const covered = { count, pairs: pairs.length }
  if (item.state === 'closed') return null
  return (
    <div className="flex flex-wrap gap-2">
      {DECISIONS.map(({ decision, ...rest }) => {
        const name = names[decision]
        const action = (): Promise<void> =>
          answering.send({ decision, ...(decision === 'allow' && amount && { amount }) })
        return (
          name && (
            <Action
              key={decision}
              label={t(name, covered)}
              answering={answering}
              action={action}
              disabled={decision === 'allow' && amount === null}
              {...rest}
            />
          )
        )
      })}
      {children}
    </div>
  )
}

export function OnlyInHost({ item }: { item: InboxItemOf<'approval' | 'question'> }): ReactNode {
  const t = useTranslations('inbox.pane')
  if (item.state === 'closed') return null
  return (
    <Notice tone="attention" action={<JumpLink sessionId={item.sessionId} />}>
      {t('onlyInHost')}
    </Notice>
  )
}
