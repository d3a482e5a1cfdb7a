import { type ReactNode, useRef, useState } from 'react'
import { useTranslations } from 'use-intl'
import { RelayActions } from '@/components/relays/relay-actions.tsx'
import { Composer } from '@/components/ui/composer.tsx'
import { Segmented } from '@/components/ui/segmented.tsx'
import { StateBadge } from '@/components/ui/state-badge.tsx'
import { Notice } from '@/components/ui/states.tsx'
import { useHotkey } from '@/components/ui/use-hotkey.ts'
import type { Once } from '@/components/ui/use-send.ts'
import type { Session } from '@/lib/contract/sessions.ts'
import { type RelayMode, USER } from '@/lib/contract/vocabulary.ts'
import { api } from '@/lib/live/client.ts'
import { useOpenInbox } from '@/lib/live/hooks.ts'
import { useMail } from '@/lib/queries/sessions.ts'
import { isBusy } from '@/lib/view/status.ts'

const UNREAD_SHOWN = 3

/** What was sent from here and is not in the transcript yet, so that it does not seem lost. */
function Unread({ sessionId }: { sessionId: string }): ReactNode {
  const t = useTranslations('sessions.view')
  const unread = useMail(sessionId, 'to').data?.filter(relay => relay.from === USER && relay.state === 'queued') ?? []
  return (
    <ul aria-label={t('unread')} className="mb-2 divide-y rounded-lg border bg-sunken empty:hidden">
      {unread
        .slice(0, UNREAD_SHOWN)
        .reverse()
        .map(relay => (
          <li key={relay.id} className="flex items-center gap-2 py-0.5 pr-1 pl-3">
            <StateBadge relay={{ state: 'queued' }} shape="plain" />
            <span className="flex-1 truncate text-muted">{relay.text}</span>
            <RelayActions compact relay={relay} />
          </li>
        ))}
    </ul>
  )
}

export function MessageBox({ session }: { session: Session }): ReactNode {
  const t = useTranslations('sessions.view')
  const [picked, setPicked] = useState<RelayMode>('followup')
  const box = useRef<HTMLTextAreaElement>(null)
  const mode = isBusy(session) ? picked : 'followup'
  // Steer is chosen for one message in one turn. Left on, it would make the next request a notice.
  if (picked !== mode) setPicked(mode)
  const isStopped = useOpenInbox().data?.some(
    item => item.kind === 'hold' && item.detail.reason === 'stopped' && item.sessionId === session.id,
  )
  useHotkey('m', () => box.current?.focus(), { label: t('write') })

  // A steer is a notice, as a second request would wait for a turn of its own.
  const send = (text: string, once: Once): Promise<unknown> =>
    api
      .sendRelays({ to: [session.id], text, mode, expectReply: mode === 'followup', corrects: true }, once)
      .then(() => setPicked('followup'))

  const modes = [
    { value: 'followup', label: t('queue'), hint: t('queueHint') },
    { value: 'steer', label: t('steer'), hint: t('steerHint') },
  ] as const
  return (
    <div className="mx-auto w-full max-w-3xl shrink-0 px-4 pb-3 md:px-6 md:pb-4">
      <Unread sessionId={session.id} />
      {session.queued > 0 && <p className="mb-1.5 text-muted text-xs">{t('queued', { count: session.queued })}</p>}
      {isStopped && (
        <Notice tone="attention" className="mb-2">
          {t('corrects')}
        </Notice>
      )}
      <Composer ref={box} draftKey={`session:${session.id}`} label={t('message')} onSend={send}>
        {isBusy(session) && <Segmented label={t('delivery')} value={mode} options={modes} onChange={setPicked} />}
      </Composer>
    </div>
  )
}
