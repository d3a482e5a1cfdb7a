import { useMutation } from '@tanstack/react-query'
import { type ReactNode, useState } from 'react'
import { useTranslations } from 'use-intl'
import { Dialog } from '@/components/ui/dialog.tsx'
import { Field, TextArea } from '@/components/ui/field.tsx'
import { SessionPicker } from '@/components/ui/session-picker.tsx'
import { InlineError } from '@/components/ui/states.tsx'
import { toast } from '@/components/ui/toast.ts'
import { clip } from '@/lib/contract/text.ts'
import { isOpenState, LIMITS } from '@/lib/contract/vocabulary.ts'
import { api } from '@/lib/live/client.ts'
import { useRelay } from '@/lib/live/hooks.ts'

const shortName = (title: string): string => clip(title, LIMITS.labelChars)

/** The task can be reworded first. Its present target stays on offer, which makes this a retry in other words too. */
export function HandOverDialog({ relayId, onClose }: { relayId: string; onClose(): void }): ReactNode {
  const t = useTranslations('relays.handOver')
  const { data: relay, error } = useRelay(relayId)
  const [text, setText] = useState<string>()
  const handOver = useMutation({
    mutationFn: (to: string) => api.retryRelay(relayId, { to, text }),
    onSuccess({ toTitle }) {
      onClose()
      toast.success(t('done', { name: shortName(toTitle) }))
    },
  })

  return (
    <Dialog title={t('title')} onClose={onClose}>
      <div className="space-y-3" aria-busy={handOver.isPending}>
        <InlineError error={handOver.error ?? error} />
        <Field label={t('task')}>
          <TextArea
            className="max-h-36!"
            disabled={!relay}
            value={text ?? relay?.text ?? ''}
            onChange={event => setText(event.target.value)}
          />
        </Field>
        <p className="text-muted">
          {relay && isOpenState(relay.state) ? t('chooseOpen', { name: shortName(relay.toTitle) }) : t('choose')}
        </p>
        <SessionPicker
          forTask={{ insteadOf: relay?.to }}
          exclude={relay ? [relay.from] : []}
          onPick={session => handOver.isPending || handOver.mutate(session.id)}
        />
      </div>
    </Dialog>
  )
}
