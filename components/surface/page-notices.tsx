import type { ReactElement } from 'react'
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

/** Clearing an incident that stopped the page starts the page again. */
export function IncidentNotice({ incident, words, onClear }: IncidentProps): ReactElement {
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
