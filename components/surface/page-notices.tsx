import { type ReactElement, useEffect, useRef } from 'react'
import type { PageAnswer } from '../../lib/contract/inbox.ts'
import { clip } from '../../lib/contract/text.ts'
import { LIMITS } from '../../lib/contract/vocabulary.ts'
import type { SurfaceWords } from '../../lib/messages/surface.ts'
import { type Incident, stopsPage } from './conversation.ts'

type NoticeProps = { text: string; detail?: string; action: string; urgent?: boolean; onAction(): void }

export function Notice({ text, detail, action, urgent, onAction }: NoticeProps): ReactElement {
  return (
    <div className="hive-page-notice" role={urgent ? 'alert' : 'status'}>
      <p>
        {text} {detail && <span>{clip(detail, LIMITS.briefChars)}</span>}
      </p>
      <button type="button" onClick={onAction}>
        {action}
      </button>
    </div>
  )
}

type IncidentProps = { incident: Incident; words: SurfaceWords; onClear(): void }

/** A page's `confirm` or `prompt`. It takes the keyboard only from the page that asks. */
function Question({ incident, words, onClear }: IncidentProps): ReactElement {
  const form = useRef<HTMLFormElement>(null)
  const { detail, question } = incident

  // biome-ignore lint/correctness/useExhaustiveDependencies: each new question takes the keyboard
  useEffect(() => {
    const frame = form.current?.closest('.hive-page')?.querySelector('iframe')
    if (document.activeElement === frame) form.current?.querySelector<HTMLElement>('input, [type=submit]')?.focus()
  }, [question])

  function reply(text: string | null): void {
    onClear()
    question?.reply(text)
  }

  return (
    <form
      ref={form}
      className="hive-page-notice hive-page-question"
      role="alertdialog"
      aria-label={`${words.incidents.asks} ${detail}`}
      onSubmit={event => {
        event.preventDefault()
        reply(event.currentTarget.querySelector('input')?.value ?? '')
      }}
      onKeyDown={event => {
        event.stopPropagation()
        // The key that set off the question may still be down.
        if (event.repeat && event.key === 'Enter') event.preventDefault()
        if (event.key !== 'Escape' || event.nativeEvent.isComposing) return
        event.preventDefault()
        reply(null)
      }}
    >
      <p>
        {words.incidents.asks} <strong>{detail}</strong>
      </p>
      {question?.initial !== undefined && <input key={detail} aria-label={detail} defaultValue={question.initial} />}
      <button type="button" onClick={() => reply(null)}>
        {words.cancel}
      </button>
      <button type="submit">{words.ok}</button>
    </form>
  )
}

/** Clearing an incident that stopped the page starts the page again. */
export function IncidentNotice({ incident, words, onClear }: IncidentProps): ReactElement {
  if (incident.question) return <Question incident={incident} words={words} onClear={onClear} />
  const action = incident.confirm ? words.confirm : stopsPage(incident) ? words.reload : words.hide
  return (
    <Notice
      urgent
      text={words.incidents[incident.kind]}
      detail={incident.detail}
      action={action}
      onAction={incident.confirm ?? onClear}
    />
  )
}

export function AnswerNotice({ answer, words }: { answer: PageAnswer; words: SurfaceWords }): ReactElement {
  return (
    <div className="hive-page-answer" role="status">
      <p>
        <strong>{words.answer}</strong> {answer.summary}
      </p>
      {answer.data !== null && (
        <details>
          <summary>{words.data}</summary>
          <pre>{JSON.stringify(answer.data, null, 2)}</pre>
        </details>
      )}
    </div>
  )
}
