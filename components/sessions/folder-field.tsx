import { type ReactNode, useId } from 'react'
import { Field, TextField } from '@/components/ui/field.tsx'
import type { Session } from '@/lib/contract/sessions.ts'
import { useHealth, useSessions } from '@/lib/live/hooks.ts'
import { workspaceChoices } from '@/lib/view/session-list.ts'

type FolderProps = {
  label: string
  placeholder: string
  value: string
  onChange(folder: string): void
  required?: boolean
  className?: string
}

/** A folder of another host means nothing here, where new sessions, pools and agents are made. */
function useLocalSessions(): Session[] {
  const hostName = useHealth().data?.hostName
  return [...(useSessions().data?.values() ?? [])].filter(session => session.host === hostName)
}

/** The folder that a new form begins with: that of this session if it is on this host, or else of the first that is. */
export function useSuggestedFolder(sessionId?: string): string {
  const sessions = useLocalSessions()
  return (sessions.find(({ id }) => id === sessionId) ?? sessions[0])?.project ?? ''
}

/** Takes any path, and suggests the folders that this host's sessions work in. */
export function FolderField({ label, className, onChange, ...input }: FolderProps): ReactNode {
  const sessions = useLocalSessions()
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
