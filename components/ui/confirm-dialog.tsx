import type { LucideIcon } from 'lucide-react'
import type { ReactNode } from 'react'
import { Button } from './button.tsx'
import { Dialog } from './dialog.tsx'
import { InlineError } from './states.tsx'

type ConfirmProps = {
  title: string
  /** What it would be done to. */
  subject: string
  effect: string
  keep: string
  confirm: string
  icon: LucideIcon
  action: { mutate(): void; isPending: boolean; error: unknown }
  onClose(): void
}

/** Asks before work is ended. */
export function ConfirmDialog({
  title,
  subject,
  effect,
  keep,
  confirm,
  icon,
  action,
  onClose,
}: ConfirmProps): ReactNode {
  const choices = (
    <>
      <Button onClick={onClose}>{keep}</Button>
      <Button
        data-autofocus
        // The Enter that opened the dialog must not confirm it by being held.
        onKeyDown={event => event.repeat && event.preventDefault()}
        variant="danger"
        icon={icon}
        busy={action.isPending}
        onClick={() => action.mutate()}
      >
        {confirm}
      </Button>
    </>
  )
  return (
    <Dialog title={title} size="sm" onClose={onClose} footer={choices}>
      <p className="font-medium text-base wrap-anywhere">{subject}</p>
      <p className="mt-1 text-muted wrap-anywhere">{effect}</p>
      <InlineError error={action.error} className="mt-3" />
    </Dialog>
  )
}
