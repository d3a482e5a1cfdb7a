import type { ReactNode } from 'react'
import { useTranslations } from 'use-intl'
import { CommandField, VerifierFields } from '@/components/checks/verifier-fields.tsx'
import { FolderField, useSuggestedFolder } from '@/components/sessions/folder-field.tsx'
import { RoleField } from '@/components/sessions/role-field.tsx'
import { WorkerFields } from '@/components/sessions/worker-fields.tsx'
import { Checkbox } from '@/components/ui/checkbox.tsx'
import { Field, TextArea, TextField } from '@/components/ui/field.tsx'
import { FormDialog } from '@/components/ui/form-dialog.tsx'
import { Segmented } from '@/components/ui/segmented.tsx'
import { SessionPicker } from '@/components/ui/session-picker.tsx'
import { useSend } from '@/components/ui/use-send.ts'
import type { Pool } from '@/lib/contract/pools.ts'
import { LIMITS } from '@/lib/contract/vocabulary.ts'
import { api } from '@/lib/live/client.ts'
import { useSessions } from '@/lib/live/hooks.ts'
import { hasWorktreeFields, type PoolDraft, poolDraftOf, poolProblemOf, settingsOf } from '@/lib/view/pool-draft.ts'

type PartProps = { draft: PoolDraft; edit(change: Partial<PoolDraft>): void }

function FreshFields({ draft, edit }: PartProps): ReactNode {
  const t = useTranslations('pools.form')
  const words = useTranslations('launcher.create')
  return (
    <>
      <div className="grid grid-cols-[1fr_6rem] gap-3">
        <FolderField
          label={words('folder')}
          placeholder={words('folderHint')}
          value={draft.cwd}
          onChange={cwd => edit({ cwd })}
        />
        <Field label={t('size')}>
          <TextField inputMode="numeric" value={draft.size} onChange={event => edit({ size: event.target.value })} />
        </Field>
      </div>
      <RoleField value={draft.role} onChange={role => edit({ role })} />
      <WorkerFields value={draft} onChange={edit} />
      <Checkbox
        label={t('worktree')}
        hint={t('worktreeHint')}
        checked={draft.worktree}
        onChange={worktree => edit({ worktree })}
      />
    </>
  )
}

function CheckFields({ draft, edit }: PartProps): ReactNode {
  const t = useTranslations('checks.form')
  return (
    <div className="space-y-3 border-t pt-3">
      {hasWorktreeFields(draft) && (
        <CommandField name="setup" value={draft.setup} onChange={setup => edit({ setup })} />
      )}
      <VerifierFields value={draft} workers={draft.kind === 'named' ? draft.members : []} onChange={edit} />
      {hasWorktreeFields(draft) && (
        <Field label={t('protect')}>
          <TextArea
            spellCheck={false}
            placeholder={'package.json\ntest/**'}
            value={draft.protect}
            onChange={event => edit({ protect: event.target.value })}
            className="font-mono text-xs/5!"
          />
        </Field>
      )}
      <Checkbox
        label={t('deny')}
        hint={t('denyHint')}
        checked={draft.approvals === 'deny'}
        onChange={denies => edit({ approvals: denies ? 'deny' : 'ask' })}
      />
    </div>
  )
}

/** Only what was edited is kept, so the other fields follow the pool as it is now. */
const UNEDITED: Partial<PoolDraft> = {}

/** Changes `pool`, or makes a new one. */
export function PoolDialog({ pool, onClose }: { pool?: Pool; onClose(): void }): ReactNode {
  const t = useTranslations('pools.form')
  const { data: sessions } = useSessions()
  const suggestedCwd = useSuggestedFolder()

  function whole(edits: Partial<PoolDraft>): PoolDraft {
    const draft = { ...poolDraftOf({ ...pool, cwd: pool?.cwd ?? suggestedCwd }), ...edits }
    // An archived member has no row in the picker by which it could be taken out.
    return { ...draft, members: draft.members.filter(id => sessions?.has(id) ?? true) }
  }

  const form = useSend({
    name: `pool:${pool?.name ?? ''}`,
    blank: UNEDITED,
    send(edits, once) {
      const draft = whole(edits)
      const settings = settingsOf(draft)
      return pool ? api.updatePool(pool.name, settings) : api.createPool({ name: draft.name, ...settings }, once)
    },
    onSent: onClose,
    leaves: true,
  })
  const draft = whole(form.draft)
  const edit = (change: Partial<PoolDraft>): void => form.setDraft(edits => ({ ...edits, ...change }))
  const toggle = (id: string): void =>
    edit({ members: draft.members.includes(id) ? draft.members.filter(other => other !== id) : [...draft.members, id] })
  const problem = poolProblemOf(draft)
  const kinds = (['fresh', 'named'] as const).map(value => ({ value, label: t(value) }))

  return (
    <FormDialog
      title={pool ? t('editTitle', { name: pool.name }) : t('newTitle')}
      submitLabel={t(pool ? 'save' : 'create')}
      form={form}
      problem={problem && t(`problems.${problem}`, { max: problem === 'attempts' ? LIMITS.attempts : LIMITS.poolSize })}
      onDiscard={() => form.setDraft(UNEDITED)}
      onClose={onClose}
    >
      {!pool && (
        <Field label={t('name')}>
          <TextField
            data-autofocus
            spellCheck={false}
            maxLength={LIMITS.poolNameChars}
            value={draft.name}
            onChange={event => edit({ name: event.target.value })}
          />
        </Field>
      )}
      <div className="space-y-1.5">
        <Segmented
          label={t('kind')}
          value={draft.kind}
          options={kinds}
          onChange={kind => edit({ kind })}
          className="w-full"
        />
        <p className="text-faint text-xs">{t(`${draft.kind}Hint`)}</p>
      </div>
      {draft.kind === 'fresh' ? (
        <FreshFields draft={draft} edit={edit} />
      ) : (
        <SessionPicker chosen={draft.members} onPick={session => toggle(session.id)} className="h-56" />
      )}
      <CheckFields draft={draft} edit={edit} />
    </FormDialog>
  )
}
