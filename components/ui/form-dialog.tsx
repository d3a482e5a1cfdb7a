import { type ReactNode, useId } from 'react'
import { useTranslations } from 'use-intl'
import { Button } from './button.tsx'
import { Dialog } from './dialog.tsx'
import { InlineError } from './states.tsx'

type FormDialogProps = {
  title: string
  submitLabel: string
  mutation: { mutate(): void; isPending: boolean; error: unknown }
  onClose(): void
  children: ReactNode
}

/** A short form in a dialog. A failure is shown in it, and what was typed stays. */
export function FormDialog({ title, submitLabel, mutation, onClose, children }: FormDialogProps): ReactNode {
  const t = useTranslations('ui')
  const id = useId()
  const choices = (
    <>
      <Button onClick={onClose}>{t('cancel')}</Button>
      <Button type="submit" form={id} variant="primary" busy={mutation.isPending}>
        {submitLabel}
      </Button>
    </>
  )
  return (
    <Dialog title={title} size="sm" onClose={onClose} footer={choices}>
      <form
        id={id}
        className="space-y-3"
        onSubmit={event => {
          event.preventDefault()
          mutation.mutate()
        }}
      >
        {children}
        <InlineError error={mutation.error} />
      </form>
    </Dialog>
  )
}
