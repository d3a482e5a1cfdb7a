// What the viewer holds for the person: an answer that was not recorded, and texts that have no field.

import type { ReactElement } from 'react'
import type { SurfaceWords } from '../../lib/messages/surface.ts'
import type { UnplacedText } from './drafts.ts'
import type { UnsentAnswer } from './use-unsent-answer.ts'

type UnsentProps = { unsent: UnsentAnswer; words: SurfaceWords; isLatest: boolean }

/** It is an alert until a later refusal takes that role. */
export function UnsentNotice({ unsent, words, isLatest }: UnsentProps): ReactElement {
  const { answer, cause, resend, discard } = unsent
  return (
    <div className="hive-page-notice hive-page-kept" role={isLatest ? 'alert' : undefined}>
      <p>
        <strong>{words.incidents.refused}</strong> {cause}
      </p>
      <button type="button" onClick={discard}>
        {words.discard}
      </button>
      {resend && (
        <button type="button" className="hive-page-primary" onClick={resend.run}>
          {resend.label}
        </button>
      )}
      <details>
        <summary>{words.unsent.kept}</summary>
        <pre>{[answer.summary, JSON.stringify(answer.data, null, 2)].filter(Boolean).join('\n\n')}</pre>
      </details>
    </div>
  )
}

type UnplacedProps = { texts: UnplacedText[]; words: SurfaceWords; onDiscard(): void }

export function UnplacedNotice({ texts, words, onDiscard }: UnplacedProps): ReactElement | null {
  if (texts.length === 0) return null
  return (
    <section className="hive-page-notice hive-page-kept" aria-label={words.unplaced.title}>
      <p>
        <strong>{words.unplaced.title}</strong> {words.unplaced.hint}
      </p>
      <button type="button" onClick={onDiscard}>
        {words.discard}
      </button>
      <ul>
        {texts.map(({ id, label, text }) => (
          <li key={id}>
            <div>
              {label && <small>{label}</small>}
              <pre>{text}</pre>
            </div>
            {/* Plain HTTP has no clipboard. There, a click selects the text. */}
            {navigator.clipboard && (
              <button type="button" onClick={() => navigator.clipboard.writeText(text)}>
                {words.copy}
              </button>
            )}
          </li>
        ))}
      </ul>
    </section>
  )
}
