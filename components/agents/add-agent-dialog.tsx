import type { ReactNode } from 'react'
import { useTranslations } from 'use-intl'
import { FolderField } from '@/components/sessions/folder-field.tsx'
import { Field, TextField } from '@/components/ui/field.tsx'
import { FormDialog } from '@/components/ui/form-dialog.tsx'
import { useSend } from '@/components/ui/use-send.ts'
import type { AddedAgent } from '@/lib/contract/agents.ts'
import { LIMITS } from '@/lib/contract/vocabulary.ts'
import { api, hasCode } from '@/lib/live/client.ts'
import { useSessions } from '@/lib/live/hooks.ts'

/** `cwd` is unset until it is typed, and follows the first session's folder until then. */
type AgentDraft = { name: string; cwd?: string; role: string }

const BLANK: AgentDraft = { name: '', role: '' }

export function AddAgentDialog({ onAdded, onClose }: { onAdded(agent: AddedAgent): void; onClose(): void }): ReactNode {
  const t = useTranslations('agents')
  const sessions = [...(useSessions().data?.values() ?? [])]
  const folderOf = ({ cwd }: AgentDraft): string => cwd ?? sessions[0]?.cwd ?? ''

  const form = useSend({
    name: 'new-agent',
    blank: BLANK,
    send: (typed, once) =>
      api.addAgent({ name: typed.name, cwd: folderOf(typed), role: typed.role || undefined }, once).catch(refusal => {
        if (hasCode(refusal, 'ALREADY_EXISTS')) throw new Error(t('form.nameTaken'))
        throw hasCode(refusal, 'INVALID_ARGUMENT') ? new Error(t('form.badInput')) : refusal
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
      <Field label={t('form.role')}>
        <TextField
          maxLength={LIMITS.roleChars}
          value={draft.role}
          onChange={event => edit({ role: event.target.value })}
        />
      </Field>
    </FormDialog>
  )
}
