import type { ReactNode } from 'react'
import { useTranslations } from 'use-intl'
import { Field, TextArea } from '@/components/ui/field.tsx'
import { FormDialog } from '@/components/ui/form-dialog.tsx'
import { useSend } from '@/components/ui/use-send.ts'
import type { Session, UpdateSession } from '@/lib/contract/sessions.ts'
import { LIMITS } from '@/lib/contract/vocabulary.ts'
import { api } from '@/lib/live/client.ts'
import { TitleField, useTitleProblem } from './title-field.tsx'

const NO_CHANGES: UpdateSession = {}

export function EditSessionDialog({ session, onClose }: { session: Session; onClose(): void }): ReactNode {
  const t = useTranslations('sessions.view')
  const form = useSend({
    name: `edit-session:${session.id}`,
    blank: NO_CHANGES,
    send: changes => api.updateSession(session.id, changes),
    onSent: onClose,
    leaves: true,
  })
  const { draft: changes, setDraft } = form
  const title = changes.title ?? session.title
  const problem = useTitleProblem(title)

  return (
    <FormDialog
      title={t('edit')}
      submitLabel={t('save')}
      form={form}
      problem={changes.title === undefined ? undefined : problem}
      onDiscard={() => setDraft(NO_CHANGES)}
      onClose={onClose}
    >
      <TitleField value={title} warn={title !== session.title} onChange={title => setDraft({ ...changes, title })} />
      <Field label={t('fields.role')}>
        <TextArea
          data-autofocus
          maxLength={LIMITS.roleChars}
          placeholder={t('roleHint')}
          value={changes.role ?? session.role ?? ''}
          onChange={event => setDraft({ ...changes, role: event.target.value })}
        />
      </Field>
    </FormDialog>
  )
}
