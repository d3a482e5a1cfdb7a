import { type ReactNode, useId, useState } from 'react'
import { useTranslations } from 'use-intl'
import { Button } from './button.tsx'
import { Dialog } from './dialog.tsx'
import { InlineError } from './states.tsx'

type FormDialogProps = {
  title: string
  submitLabel: string
  /** From `useSend`. */
  form: { submit(): void; busy: boolean; error: unknown }
  /** What is wrong with the input. It is shown in place of submitting. */
  problem?: string
  /** Cancel throws the draft away. Any other way out keeps it. */
  onDiscard(): void
  onClose(): void
  children: ReactNode
}

/** A short form in a dialog. A failure is shown in it, and what was typed stays. */
export function FormDialog(props: FormDialogProps): ReactNode {
  const { title, submitLabel, form, problem, onDiscard, onClose, children } = props
  const t = useTranslations('ui')
  const id = useId()
  const [refused, setRefused] = useState(false)

  function cancel(): void {
    onDiscard()
    onClose()
  }

  const choices = (
    <>
      <Button onClick={cancel}>{t('cancel')}</Button>
      <Button type="submit" form={id} variant="primary" busy={form.busy}>
        {submitLabel}
      </Button>
    </>
  )
  return (
    <Dialog title={title} size="sm" onClose={onClose} footer={choices}>
      {/* The browser's own checks would speak the browser's language, not the screen's. */}
      <form
        id={id}
        noValidate
        className="space-y-3"
        onSubmit={event => {
          event.preventDefault()
          setRefused(Boolean(problem))
          if (!problem) form.submit()
        }}
      >
        {children}
        <InlineError error={refused ? problem : form.error} />
      </form>
    </Dialog>
  )
}
