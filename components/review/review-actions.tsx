import { useMutation } from '@tanstack/react-query'
import { GitMerge, Trash2, Undo2 } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { useTranslations } from 'use-intl'
import { Action } from '@/components/inbox/bodies/parts.tsx'
import type { BodyProps } from '@/components/inbox/bodies/use-answering.ts'
import { ConfirmDialog } from '@/components/ui/confirm-dialog.tsx'
import { Field, TextArea } from '@/components/ui/field.tsx'
import { FormDialog } from '@/components/ui/form-dialog.tsx'
import { ALLOW_KEYS } from '@/components/ui/use-hotkey.ts'
import { useSend } from '@/components/ui/use-send.ts'
import type { Diff, ReviewAnswer } from '@/lib/contract/changes.ts'
import { restoreCommand } from '@/lib/contract/restore.ts'
import { clip } from '@/lib/contract/text.ts'
import { LIMITS } from '@/lib/contract/vocabulary.ts'
import { mergeTargetsOf } from '@/lib/view/diff.ts'

type DialogProps = Pick<BodyProps<'review'>, 'item'> & { decide(answer: ReviewAnswer): Promise<void>; onClose(): void }

function SendBackDialog({ item, decide, onClose }: DialogProps): ReactNode {
  const t = useTranslations('review.sendBack')
  const form = useSend({ name: `review:${item.id}`, blank: '', send: text => decide({ decision: 'send-back', text }) })
  const { draft: text, setDraft: setText } = form
  const title = t('title', { title: clip(item.sessionTitle, LIMITS.labelChars) })
  return (
    <FormDialog title={title} submitLabel={t('action')} form={form} onDiscard={() => setText('')} onClose={onClose}>
      <p className="text-muted wrap-anywhere">{t('effect', { into: item.detail.into })}</p>
      <Field label={t('text')}>
        <TextArea data-autofocus value={text} onChange={event => setText(event.target.value)} />
      </Field>
    </FormDialog>
  )
}

function DiscardDialog({ item, decide, onClose }: DialogProps): ReactNode {
  const t = useTranslations('review.discard')
  const discard = useMutation({ mutationFn: () => decide({ decision: 'discard' }) })
  return (
    <ConfirmDialog
      title={t('title')}
      subject={item.title}
      effect={t('effect', { command: restoreCommand(item.detail.head) })}
      keep={t('keep')}
      confirm={t('action')}
      icon={Trash2}
      action={discard}
      onClose={onClose}
    />
  )
}

/** Merge is offered only with the diff at hand, and names the commit that it shows. */
export function ReviewActions({ item, answering, diff }: BodyProps<'review'> & { diff?: Diff }): ReactNode {
  const t = useTranslations('review')
  const [dialog, setDialog] = useState<'sendBack' | 'discard' | null>(null)
  const conflicted = diff !== undefined && diff.obstacles.conflicts.length + diff.obstacles.markers.length > 0

  async function decide(answer: ReviewAnswer): Promise<void> {
    await answering.send(answer)
    setDialog(null)
  }

  const dialogProps = { item, decide, onClose: () => setDialog(null) }
  return (
    <div className="flex flex-wrap gap-2">
      {diff && (!diff.intoExists || diff.checkedOut !== diff.into) ? (
        // No key merges here, since the person has to choose.
        mergeTargetsOf(diff).map(into => (
          <Action
            key={into}
            label={t('mergeInto', { branch: into })}
            icon={GitMerge}
            disabled={conflicted && into === diff.into}
            answering={answering}
            action={() => decide({ decision: 'merge', head: diff.head, into })}
          />
        ))
      ) : (
        <Action
          label={t('merge')}
          keys={ALLOW_KEYS.once}
          icon={GitMerge}
          variant={conflicted ? 'secondary' : 'primary'}
          disabled={!diff || conflicted}
          answering={answering}
          action={() => decide({ decision: 'merge', head: diff?.head })}
        />
      )}
      {!item.detail.plan && (
        <Action
          label={t('sendBack.action')}
          keys="s"
          icon={Undo2}
          variant={conflicted ? 'primary' : 'secondary'}
          answering={answering}
          action={async () => setDialog('sendBack')}
        />
      )}
      <Action
        label={t('discard.action')}
        keys="d"
        icon={Trash2}
        variant="danger"
        answering={answering}
        action={async () => setDialog('discard')}
      />
      {dialog === 'sendBack' && <SendBackDialog {...dialogProps} />}
      {dialog === 'discard' && <DiscardDialog {...dialogProps} />}
    </div>
  )
}
