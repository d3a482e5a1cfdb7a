import { RotateCw, Square } from 'lucide-react'
import type { ReactNode } from 'react'
import { useTranslations } from 'use-intl'
import { InlineError, Notice } from '@/components/ui/states.tsx'
import { ALLOW_KEYS, DENY_KEYS } from '@/components/ui/use-hotkey.ts'
import { api } from '@/lib/live/client.ts'
import { Action, Footer, LabelledText, LastMessage } from './parts.tsx'
import { ReplyBox } from './reply-box.tsx'
import type { BodyProps } from './use-answering.ts'

function Remedy({ item, answering }: BodyProps<'attention'>): ReactNode {
  const t = useTranslations('inbox')
  const { reason, retryMailId } = item.detail
  if (retryMailId) {
    const retry = (): Promise<void> => answering.send({ retry: true })
    const button = (
      <Action
        label={t('decision.retry')}
        keys={ALLOW_KEYS.once}
        icon={RotateCw}
        variant="primary"
        answering={answering}
        action={retry}
      />
    )
    return <Notice action={button}>{t('attention.kept')}</Notice>
  }
  if (reason === 'silent') {
    const stop = (): Promise<void> => api.stopSession(item.sessionId)
    const button = (
      <Action
        label={t('attention.stop')}
        keys={DENY_KEYS}
        icon={Square}
        variant="danger"
        answering={answering}
        action={stop}
      />
    )
    return <Notice action={button}>{t('attention.silent')}</Notice>
  }
  return reason === 'cut' && <Notice>{t('attention.cut')}</Notice>
}

export function AttentionBody({ item, answering }: BodyProps<'attention'>): ReactNode {
  const t = useTranslations('inbox.reply')
  return (
    <>
      <InlineError error={item.detail.cause} />
      {item.state === 'open' && !item.sessionArchived && <Remedy item={item} answering={answering} />}
      <LastMessage text={item.excerpt} />
      <LabelledText label={t('yours')} text={item.answer?.text} />
      <Footer error={answering.error}>
        <ReplyBox item={item} answering={answering} />
      </Footer>
    </>
  )
}
