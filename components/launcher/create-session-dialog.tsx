import { useMutation } from '@tanstack/react-query'
import { type ReactNode, useId, useState } from 'react'
import { useTranslations } from 'use-intl'
import { Field, Select, TextField } from '@/components/ui/field.tsx'
import { FormDialog } from '@/components/ui/form-dialog.tsx'
import { Notice } from '@/components/ui/states.tsx'
import type { Session } from '@/lib/contract/sessions.ts'
import { LIMITS } from '@/lib/contract/vocabulary.ts'
import { api } from '@/lib/live/client.ts'
import { useHealth, useSessions } from '@/lib/live/hooks.ts'
import { workspaceChoices } from '@/lib/view/session-list.ts'

type CreateProps = { suggestedCwd: string | undefined; onCreated(session: Session): void; onClose(): void }

export function CreateSessionDialog({ suggestedCwd, onCreated, onClose }: CreateProps): ReactNode {
  const t = useTranslations('launcher.create')
  const host = useHealth().data?.host
  const sessions = [...(useSessions().data?.values() ?? [])]
  const foldersId = useId()
  const [title, setTitle] = useState('')
  const [typedCwd, setCwd] = useState<string>()
  const [role, setRole] = useState('')
  const [preset, setPreset] = useState('')
  const cwd = typedCwd ?? suggestedCwd ?? sessions[0]?.cwd ?? ''

  const create = useMutation({
    mutationFn: () => api.createSession({ cwd, title, role: role || undefined, preset: preset || undefined }),
    onSuccess(session) {
      onCreated(session)
      onClose()
    },
  })
  const presets = [
    { value: '', label: t('defaultPreset') },
    ...(host?.presets ?? []).map(value => ({ value, label: value })),
  ]

  return (
    <FormDialog title={t('title')} submitLabel={t('submit')} mutation={create} onClose={onClose}>
      {host?.features.create.on === false && <Notice tone="attention">{host.features.create.reason}</Notice>}
      <Field label={t('name')}>
        <TextField
          required
          data-autofocus
          maxLength={LIMITS.titleChars}
          value={title}
          onChange={event => setTitle(event.target.value)}
        />
      </Field>
      <Field label={t('folder')}>
        <TextField
          required
          list={foldersId}
          spellCheck={false}
          placeholder={t('folderHint')}
          value={cwd}
          onChange={event => setCwd(event.target.value)}
        />
      </Field>
      <datalist id={foldersId}>
        {workspaceChoices(sessions).map(({ value }) => (
          <option key={value} value={value} />
        ))}
      </datalist>
      <Field label={t('role')}>
        <TextField maxLength={LIMITS.roleChars} value={role} onChange={event => setRole(event.target.value)} />
      </Field>
      {presets.length > 2 && (
        <Field label={t('preset')}>
          <Select label={t('preset')} value={preset} options={presets} onChange={setPreset} />
        </Field>
      )}
    </FormDialog>
  )
}
