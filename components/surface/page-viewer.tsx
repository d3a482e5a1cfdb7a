'use client'

import { CircleCheck, CircleDot, CircleMinus, Eye, type LucideIcon, Maximize2, Minimize2 } from 'lucide-react'
import { type CSSProperties, type ReactElement, type ReactNode, useRef, useState } from 'react'
import { ApiError } from '../../lib/api/index.ts'
import type { PageAnswer } from '../../lib/contract/inbox.ts'
import { api } from '../../lib/live/client.ts'
import { SURFACE_WORDS } from '../../lib/messages/surface.ts'
import { type Incident, stopsPage } from './conversation.ts'
import { PageFrame } from './page-frame.tsx'
import { AnswerNotice, IncidentNotice, Notice } from './page-notices.tsx'
import { VIEWER_CSS } from './styles.ts'
import { useTheme } from './theme.ts'
import { type PageItem, useVersion } from './use-version.ts'

export type PageViewerProps = {
  /** Keep it current: an answer from elsewhere shows through it. Give the viewer its id as `key`. */
  item: PageItem
  locale: keyof typeof SURFACE_WORDS
  /** Name the page in the bar, where nothing around the viewer does. */
  titled?: boolean
  /** More controls for the bar. */
  actions?: ReactNode
  onAnswered?(item: PageItem): void
}

const STATE_ICONS: Record<string, LucideIcon> = { open: CircleDot, answered: CircleCheck, displayed: Eye }

/** Shows a page and takes its answer. It also runs in DSH's own page: React 18, no providers, its own styles. */
export function PageViewer({ item: live, locale, titled, actions, onAnswered }: PageViewerProps): ReactElement {
  const words = SURFACE_WORDS[locale]
  const surroundings = useRef<HTMLDivElement>(null)
  const dialog = useRef<HTMLDialogElement>(null)
  const submitting = useRef(false)
  const theme = useTheme(surroundings)
  const [shownId, setShownId] = useState(live.id)
  const [attempt, setAttempt] = useState(0)
  /** Set in full screen: the room that the viewer left, kept so that nothing around it scrolls. */
  const [vacated, setVacated] = useState<number>()
  const full = vacated !== undefined
  const [incident, setIncident] = useState<Incident | null>(null)
  /** The server's word after a submit, which may be ahead of the event stream. */
  const [settled, setSettled] = useState<PageItem>()
  const { content, item: loaded, error } = useVersion(live, shownId, attempt)
  const item = (settled?.id === shownId ? settled : loaded) ?? live
  const state = item.closeReason ?? 'open'
  const StateIcon = STATE_ICONS[state] ?? CircleMinus
  const newest = content?.versions.at(-1)

  async function submit(answer: PageAnswer): Promise<PageAnswer> {
    if (item.state === 'closed') throw new Error(item.answer ? words.alreadyAnswered : words.closed)
    if (submitting.current) throw new Error(words.sending)
    submitting.current = true
    try {
      const answered = (await api.answerItem(item.id, answer)) as PageItem
      setSettled(answered)
      setIncident(null)
      onAnswered?.(answered)
      return answered.answer ?? answer
    } catch (refusal) {
      if (!(refusal instanceof ApiError) || refusal.code !== 'ALREADY_ANSWERED') throw refusal
      const closed = (await api.getItem(item.id)) as PageItem
      setSettled(closed)
      throw new Error(closed.answer ? words.alreadyAnswered : words.closed)
    } finally {
      submitting.current = false
    }
  }

  function show(itemId: string): void {
    setIncident(null)
    setShownId(itemId)
    setAttempt(attempt + 1)
  }

  // A modal dialog rises above everything without moving in the DOM, so the page keeps what was typed in it.
  function toggleFull(): void {
    setVacated(full ? undefined : surroundings.current?.offsetHeight)
    if (full) dialog.current?.close()
    else dialog.current?.showModal()
  }

  return (
    <div ref={surroundings} className="hive-page" style={{ ...theme?.variables, height: vacated } as CSSProperties}>
      <style>{VIEWER_CSS}</style>
      <dialog
        ref={dialog}
        className="hive-page-box"
        role={full ? undefined : 'group'}
        aria-label={item.title}
        tabIndex={-1}
        onClose={() => setVacated(undefined)}
      >
        <div className="hive-page-bar">
          <p>
            {(titled || full) && <strong>{item.title}</strong>}
            <span>{words.from(item.sessionTitle)}</span>
          </p>
          <span className="hive-page-state" data-state={state}>
            <StateIcon size={14} aria-hidden />
            {words.states[state]}
          </span>
          {content && content.versions.length > 1 && (
            <select aria-label={words.versions} value={shownId} onChange={event => show(event.target.value)}>
              {content.versions.map(({ itemId, version }) => (
                <option key={itemId} value={itemId}>
                  {words.version(version)}
                </option>
              ))}
            </select>
          )}
          {actions}
          <button
            type="button"
            aria-label={full ? words.exitFull : words.enterFull}
            title={full ? words.exitFull : words.enterFull}
            onClick={toggleFull}
          >
            {full ? <Minimize2 size={14} aria-hidden /> : <Maximize2 size={14} aria-hidden />}
          </button>
        </div>
        {newest && newest.itemId !== shownId && (
          <Notice text={words.older} action={words.showNewest} onAction={() => show(newest.itemId)} />
        )}
        <div className="hive-page-body">
          {!content && !error && <p className="hive-page-loading">{words.loading}</p>}
          {content && theme && !stopsPage(incident) && (
            <PageFrame
              key={`${shownId}:${attempt}`}
              html={content.html}
              ids={{ fields: shownId, storage: live.detail.pageId }}
              finished={item.id === shownId && state !== 'open' && state !== 'displayed'}
              title={item.title}
              theme={theme}
              answer={item.answer}
              fill={full}
              onSubmit={submit}
              onIncident={setIncident}
              onEscape={() => (full ? toggleFull() : dialog.current?.focus())}
            />
          )}
        </div>
        <div className="hive-page-foot">
          {error && (
            <Notice urgent text={words.notLoaded} detail={error} action={words.reload} onAction={() => show(shownId)} />
          )}
          {incident && <IncidentNotice incident={incident} words={words} onClear={() => setIncident(null)} />}
          {item.answer && <AnswerNotice answer={item.answer} words={words} />}
        </div>
      </dialog>
    </div>
  )
}
