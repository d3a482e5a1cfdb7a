import { SendHorizontal } from 'lucide-react'
import type { KeyboardEvent, ReactNode, Ref } from 'react'
import { useTranslations } from 'use-intl'
import { Button } from './button.tsx'
import { TextArea } from './field.tsx'
import { InlineError } from './states.tsx'
import { type Once, useSend } from './use-send.ts'

type ComposerProps = {
  /** Names the draft, which survives a reload. */
  draftKey: string
  label: string
  /** The text is cleared once this resolves. If it rejects, the text stays and the reason is shown. */
  onSend(text: string, once: Once): Promise<unknown>
  /** A text that the host is known to have, for where the response to it was lost. */
  arrived?: string
  /** Controls to the left of the button. */
  children?: ReactNode
  ref?: Ref<HTMLTextAreaElement>
}

/** A message box. Enter sends, except with Shift, on a touch screen, or to confirm an input method's candidate. */
export function Composer({ draftKey, label, onSend, arrived, children, ref }: ComposerProps): ReactNode {
  const t = useTranslations('ui')
  const {
    draft: text,
    setDraft: setText,
    submit,
    busy,
    error,
  } = useSend<string, unknown>({
    name: draftKey,
    blank: '',
    send: onSend,
    hasArrived: typed => typed === arrived,
    unsent: (typed, sent) => (typed.startsWith(sent) ? typed.slice(sent.length) : typed),
  })

  function send(): void {
    if (text.trim()) submit()
  }

  function onKeyDown(event: KeyboardEvent<HTMLTextAreaElement>): void {
    if (event.key === 'Escape') event.currentTarget.blur()
    if (event.key !== 'Enter' || event.shiftKey || matchMedia('(pointer: coarse)').matches) return
    event.preventDefault()
    send()
  }

  return (
    <div className="min-w-0 space-y-2">
      <InlineError error={error} />
      <div className="rounded-lg border border-line-strong bg-surface shadow-card outline-active -outline-offset-1 has-[textarea:focus]:outline-2">
        <TextArea
          bare
          ref={ref}
          aria-label={label}
          placeholder={label}
          value={text}
          onChange={event => setText(event.target.value)}
          onKeyDown={onKeyDown}
        />
        <div className="flex flex-wrap items-center gap-2 px-2 pb-2">
          {children}
          <span className="ml-auto text-faint text-xs pointer-coarse:invisible max-sm:sr-only">{t('newLine')}</span>
          <Button
            variant="primary"
            size="sm"
            icon={SendHorizontal}
            busy={busy}
            disabled={!text.trim()}
            onClick={send}
            className="max-sm:ml-auto"
          >
            {t('send')}
          </Button>
        </div>
      </div>
    </div>
  )
}
