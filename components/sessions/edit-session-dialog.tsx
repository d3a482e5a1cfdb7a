import type { ReactNode } from 'react'
import { useTranslations } from 'use-intl'
import { FormDialog } from '@/components/ui/form-dialog.tsx'
import { useSend } from '@/components/ui/use-send.ts'
import type { Session, UpdateSession } from '@/lib/contract/sessions.ts'
import { api } from '@/lib/live/client.ts'
import { RoleField } from './role-field.tsx'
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
      <RoleField
        data-autofocus
        value={changes.role ?? session.role ?? ''}
        onChange={role => setDraft({ ...changes, role })}
      />
    </FormDialog>
  )
}
