import { type ReactNode, useId } from 'react'
import { Field, TextField } from '@/components/ui/field.tsx'
import { useSessions } from '@/lib/live/hooks.ts'
import { workspaceChoices } from '@/lib/view/session-list.ts'

type FolderProps = {
  label: string
  placeholder: string
  value: string
  onChange(folder: string): void
  required?: boolean
  className?: string
}

/** Takes any path, and suggests the folders that sessions work in. */
export function FolderField({ label, className, onChange, ...input }: FolderProps): ReactNode {
  const sessions = useSessions().data?.values() ?? []
  const listId = useId()
  return (
    <>
      <Field label={label} className={className}>
        <TextField {...input} list={listId} spellCheck={false} onChange={event => onChange(event.target.value)} />
      </Field>
      <datalist id={listId}>
        {workspaceChoices(sessions).map(({ value }) => (
          <option key={value} value={value} />
        ))}
      </datalist>
    </>
  )
}
