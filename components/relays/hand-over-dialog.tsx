import type { ReactNode } from 'react'
import { useTranslations } from 'use-intl'
import { PoolChoices } from '@/components/pools/pool-choices.tsx'
import { Dialog } from '@/components/ui/dialog.tsx'
import { Field, TextArea } from '@/components/ui/field.tsx'
import { SessionPicker } from '@/components/ui/session-picker.tsx'
import { InlineError, Notice } from '@/components/ui/states.tsx'
import { toast } from '@/components/ui/toast.ts'
import { useSend } from '@/components/ui/use-send.ts'
import { clip } from '@/lib/contract/text.ts'
import { isOpenState, LIMITS } from '@/lib/contract/vocabulary.ts'
import { api } from '@/lib/live/client.ts'
import { useRelay } from '@/lib/live/hooks.ts'

const shortName = (title: string): string => clip(title, LIMITS.labelChars)

/** The task can be reworded first. Its present target stays on offer, which makes this a retry in other words too. */
export function HandOverDialog({ relayId, onClose }: { relayId: string; onClose(): void }): ReactNode {
  const t = useTranslations('relays.handOver')
  const { data: relay, error } = useRelay(relayId)
  const handOver = useSend({
    name: `hand-over:${relayId}`,
    blank: null as string | null,
    send: (text, _once, to: string) => api.retryRelay(relayId, { to, text: text ?? undefined }),
    leaves: true,
    onSent({ toTitle }) {
      onClose()
      toast.success(t('done', { name: shortName(toTitle) }))
    },
  })
  // The response was lost, or someone else was quicker. Either way, nothing is left to try again.
  const isOver = Boolean(handOver.error && relay?.retriedAs)

  return (
    <Dialog title={t('title')} onClose={onClose}>
      <div className="space-y-3" aria-busy={handOver.busy}>
        {isOver ? <Notice>{t('over')}</Notice> : <InlineError error={handOver.error ?? error} />}
        <Field label={t('task')}>
          <TextArea
            className="max-h-36!"
            disabled={!relay}
            value={handOver.draft ?? relay?.text ?? ''}
            onChange={event => handOver.setDraft(event.target.value)}
          />
        </Field>
        {!isOver && (
          <>
            <p className="text-muted">
              {relay && isOpenState(relay.state) ? t('chooseOpen', { name: shortName(relay.toTitle) }) : t('choose')}
            </p>
            <PoolChoices onPick={handOver.submit} />
            <SessionPicker
              forTask={{ insteadOf: relay?.to }}
              exclude={relay ? [relay.from] : []}
              onPick={session => handOver.submit(session.id)}
            />
          </>
        )}
      </div>
    </Dialog>
  )
}
