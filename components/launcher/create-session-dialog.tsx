import type { ReactNode } from 'react'
import { useTranslations } from 'use-intl'
import { CommandField } from '@/components/checks/verifier-fields.tsx'
import { WorktreeOption } from '@/components/review/worktree-option.tsx'
import { FolderField, useSuggestedFolder } from '@/components/sessions/folder-field.tsx'
import { RoleField } from '@/components/sessions/role-field.tsx'
import { TitleField, useTitleProblem } from '@/components/sessions/title-field.tsx'
import { WorkerFields } from '@/components/sessions/worker-fields.tsx'
import { Checkbox } from '@/components/ui/checkbox.tsx'
import { FormDialog } from '@/components/ui/form-dialog.tsx'
import { Notice, ServerMessage } from '@/components/ui/states.tsx'
import { useSend } from '@/components/ui/use-send.ts'
import type { Session } from '@/lib/contract/sessions.ts'
import { api } from '@/lib/live/client.ts'
import { useHealth } from '@/lib/live/hooks.ts'

/** `besideId` is the session whose folder is suggested. */
type CreateProps = { besideId: string | undefined; onCreated(session: Session): void; onClose(): void }

/** `cwd` is unset until it is typed, and follows the suggestion until then. */
type SessionDraft = {
  title: string
  cwd?: string
  role: string
  preset: string
  agent?: string
  model?: string
  temporary?: boolean
  worktree?: boolean
  setup?: string
}

const BLANK: SessionDraft = { title: '', role: '', preset: '' }

export function CreateSessionDialog({ besideId, onCreated, onClose }: CreateProps): ReactNode {
  const t = useTranslations('launcher.create')
  const forPools = useTranslations('pools.form')
  const host = useHealth().data?.host
  const suggested = useSuggestedFolder(besideId)
  const folderOf = ({ cwd }: SessionDraft): string => cwd ?? suggested

  const form = useSend({
    name: 'new-session',
    blank: BLANK,
    send(typed, once) {
      const spec = {
        cwd: folderOf(typed),
        title: typed.title,
        role: typed.role || undefined,
        agent: typed.agent || undefined,
        preset: typed.preset || undefined,
        model: typed.model?.trim() || undefined,
        temporary: typed.temporary,
        worktree: typed.worktree,
        setup: (typed.worktree && typed.setup?.trim()) || undefined,
      }
      return api.createSession(spec, once)
    },
    onSent(session) {
      onCreated(session)
      onClose()
    },
    leaves: true,
  })
  const { draft, setDraft } = form
  const edit = (change: Partial<SessionDraft>): void => setDraft({ ...draft, ...change })
  const problem = useTitleProblem(draft.title) ?? (folderOf(draft).trim() ? undefined : t('blankFolder'))

  return (
    <FormDialog
      title={t('title')}
      submitLabel={t('submit')}
      form={form}
      problem={problem}
      onDiscard={() => setDraft(BLANK)}
      onClose={onClose}
    >
      {host?.features.create.on === false && (
        <Notice tone="attention">
          {t('off')}
          <ServerMessage text={host.features.create.reason} />
        </Notice>
      )}
      <TitleField data-autofocus value={draft.title} warn={!form.busy} onChange={title => edit({ title })} />
      <FolderField
        required
        label={t('folder')}
        placeholder={t('folderHint')}
        value={folderOf(draft)}
        onChange={cwd => edit({ cwd })}
      />
      <RoleField value={draft.role} onChange={role => edit({ role })} />
      <WorkerFields value={draft} onChange={edit} />
      <WorktreeOption value={draft.worktree ?? false} onChange={worktree => edit({ worktree })} />
      {draft.worktree && <CommandField name="setup" value={draft.setup} onChange={setup => edit({ setup })} />}
      <Checkbox
        label={forPools('temporary')}
        hint={forPools('temporaryHint')}
        checked={draft.temporary ?? false}
        onChange={temporary => edit({ temporary })}
      />
    </FormDialog>
  )
}
