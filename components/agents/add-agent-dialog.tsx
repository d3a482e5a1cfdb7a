import type { ReactNode } from 'react'
import { useTranslations } from 'use-intl'
import { FolderField, useSuggestedFolder } from '@/components/sessions/folder-field.tsx'
import { RoleField } from '@/components/sessions/role-field.tsx'
import { Field, TextField } from '@/components/ui/field.tsx'
import { FormDialog } from '@/components/ui/form-dialog.tsx'
import { useSend } from '@/components/ui/use-send.ts'
import type { AddedAgent } from '@/lib/contract/agents.ts'
import { LIMITS } from '@/lib/contract/vocabulary.ts'
import { api, hasCode } from '@/lib/live/client.ts'

/** `cwd` is unset until it is typed, and follows the suggestion until then. */
type AgentDraft = { name: string; cwd?: string; role: string }

const BLANK: AgentDraft = { name: '', role: '' }

export function AddAgentDialog({ onAdded, onClose }: { onAdded(agent: AddedAgent): void; onClose(): void }): ReactNode {
  const t = useTranslations('agents')
  const suggested = useSuggestedFolder()
  const folderOf = ({ cwd }: AgentDraft): string => cwd ?? suggested

  const form = useSend({
    name: 'new-agent',
    blank: BLANK,
    send: (typed, once) =>
      api.addAgent({ name: typed.name, cwd: folderOf(typed), role: typed.role || undefined }, once).catch(refusal => {
        throw hasCode(refusal, 'ALREADY_EXISTS') ? new Error(t('form.nameTaken')) : refusal
      }),
    onSent: onAdded,
    leaves: true,
  })
  const { draft, setDraft } = form
  const edit = (change: Partial<AgentDraft>): void => setDraft({ ...draft, ...change })
  const blankFolder = folderOf(draft).trim() ? undefined : t('form.blankFolder')

  return (
    <FormDialog
      title={t('add')}
      submitLabel={t('add')}
      form={form}
      problem={draft.name.trim() ? blankFolder : t('form.blankName')}
      onDiscard={() => setDraft(BLANK)}
      onClose={onClose}
    >
      <Field label={t('form.name')}>
        <TextField
          data-autofocus
          required
          maxLength={LIMITS.titleChars}
          placeholder={t('form.nameHint')}
          value={draft.name}
          onChange={event => edit({ name: event.target.value })}
        />
      </Field>
      <FolderField
        required
        label={t('form.folder')}
        placeholder={t('form.folderHint')}
        value={folderOf(draft)}
        onChange={cwd => edit({ cwd })}
      />
      <RoleField value={draft.role} onChange={role => edit({ role })} />
    </FormDialog>
  )
}
