import { type ReactNode, useRef } from 'react'
import { useTranslations } from 'use-intl'
import { Composer } from '@/components/ui/composer.tsx'
import { toast } from '@/components/ui/toast.ts'
import { useHotkey } from '@/components/ui/use-hotkey.ts'
import type { Once } from '@/components/ui/use-send.ts'
import { clip } from '@/lib/contract/text.ts'
import { LIMITS } from '@/lib/contract/vocabulary.ts'
import { api } from '@/lib/live/client.ts'
import type { BodyProps } from './use-answering.ts'

/** It outlives the item's closing, so that a half-typed reply neither vanishes nor turns into shortcuts. */
export function ReplyBox({ item, answering }: BodyProps<'result' | 'attention'>): ReactNode {
  const t = useTranslations('inbox')
  const box = useRef<HTMLTextAreaElement>(null)
  useHotkey('r', () => box.current?.focus(), { label: t('keys.reply') })

  async function send(text: string, once: Once): Promise<void> {
    // A reply must not leave kept mail behind.
    const retry = item.kind === 'attention' && item.detail.retryMailId !== undefined
    if (item.state === 'open') return answering.send({ text, retry }, once)
    // A reply whose response was lost has closed the item. Its key then finds the relay that it made.
    await api.sendRelays({ to: [item.sessionId], text }, once)
    toast.success(t('decided.replied'))
  }

  if (item.sessionArchived) return null
  return (
    <Composer
      ref={box}
      // One attention item replaces another, and the draft carries over.
      draftKey={`inbox:${item.kind === 'attention' ? item.sessionId : item.id}`}
      label={t('reply.label', { title: clip(item.sessionTitle, LIMITS.labelChars) })}
      onSend={send}
      arrived={item.answer?.text}
    />
  )
}
