import type { ReactNode } from 'react'
import { useTranslations } from 'use-intl'
import { RelayFiles } from '@/components/files/relay-files.tsx'
import { RelayActions } from '@/components/relays/relay-actions.tsx'
import { RelayPages } from '@/components/relays/relay-pages.tsx'
import { RelayChanges } from '@/components/review/changes-line.tsx'
import { InlineError } from '@/components/ui/states.tsx'
import { useEndingText } from '@/components/ui/use-error-text.ts'
import { useRelay } from '@/lib/live/hooks.ts'
import { Footer, LabelledText, WholeTask } from './parts.tsx'
import { ReplyBox } from './reply-box.tsx'
import type { BodyProps } from './use-answering.ts'

export function ResultBody({ item, answering }: BodyProps<'result'>): ReactNode {
  const t = useTranslations('inbox')
  const { data: relay } = useRelay(item.relayId ?? '')
  const error = useEndingText()(item.detail.error)
  return (
    <>
      <WholeTask label={t('result.task')} text={relay?.text} title={item.title} />
      <InlineError error={error} />
      {relay && <RelayActions relay={relay} />}
      <LabelledText
        label={t(item.detail.error ? 'pane.lastMessage' : 'result.reply')}
        text={relay?.reply?.text ?? item.excerpt}
      />
      <RelayFiles files={relay?.files} side="reply" />
      {relay && <RelayChanges relay={relay} />}
      {relay && <RelayPages relay={relay} />}
      <LabelledText label={t('reply.yours')} text={item.answer?.text} />
      <Footer error={answering.error}>
        <ReplyBox item={item} answering={answering} />
      </Footer>
    </>
  )
}
