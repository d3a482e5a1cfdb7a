import { useMutation } from '@tanstack/react-query'
import { type ReactNode, useState } from 'react'
import { useTranslations } from 'use-intl'
import { Field, TextArea, TextField } from '@/components/ui/field.tsx'
import { FormDialog } from '@/components/ui/form-dialog.tsx'
import type { Session, UpdateSession } from '@/lib/contract/sessions.ts'
import { LIMITS } from '@/lib/contract/vocabulary.ts'
import { api } from '@/lib/live/client.ts'

export function EditSessionDialog({ session, onClose }: { session: Session; onClose(): void }): ReactNode {
  const t = useTranslations('sessions.view')
  const [changes, setChanges] = useState<UpdateSession>({})
  const save = useMutation({ mutationFn: () => api.updateSession(session.id, changes), onSuccess: onClose })

  return (
    <FormDialog title={t('edit')} submitLabel={t('save')} mutation={save} onClose={onClose}>
      <Field label={t('fields.title')}>
        <TextField
          required
          maxLength={LIMITS.titleChars}
          value={changes.title ?? session.title}
          onChange={event => setChanges({ ...changes, title: event.target.value })}
        />
      </Field>
      <Field label={t('fields.role')}>
        <TextArea
          data-autofocus
          maxLength={LIMITS.roleChars}
          placeholder={t('roleHint')}
          value={changes.role ?? session.role ?? ''}
          onChange={event => setChanges({ ...changes, role: event.target.value })}
        />
      </Field>
    </FormDialog>
  )
}
