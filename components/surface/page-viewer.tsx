'use client'

import { CircleCheck, CircleDot, CircleMinus, Eye, type LucideIcon, Maximize2, Minimize2 } from 'lucide-react'
import { type CSSProperties, type ReactElement, type ReactNode, useRef, useState } from 'react'
import { SURFACE_WORDS } from '../../lib/messages/surface.ts'
import { type Incident, nextIncident, stopsPage } from './conversation.ts'
import { forgetEdits, type UnplacedText } from './drafts.ts'
import { UnplacedNotice, UnsentNotice } from './kept-notices.tsx'
import { PageFrame } from './page-frame.tsx'
import { AnswerNotice, IncidentNotice, Notice } from './page-notices.tsx'
import { VIEWER_CSS } from './styles.ts'
import { useTheme } from './theme.ts'
import { useUnsentAnswer } from './use-unsent-answer.ts'
import { type PageItem, useVersion } from './use-version.ts'

export type PageViewerProps = {
  /** Keep it current: an answer from elsewhere shows through it. Give the viewer its id as `key`. */
  item: PageItem
  locale: keyof typeof SURFACE_WORDS
  /** Name the page in the bar, where nothing around the viewer does. */
  titled?: boolean
  /** More controls for the bar. */
  actions?: ReactNode
}

const STATE_ICONS: Record<string, LucideIcon> = { open: CircleDot, answered: CircleCheck, displayed: Eye }

/** Shows a page and takes its answer. It also runs in DSH's own page: React 18, no providers, its own styles. */
export function PageViewer({ item: live, locale, titled, actions }: PageViewerProps): ReactElement {
  const words = SURFACE_WORDS[locale]
  const surroundings = useRef<HTMLDivElement>(null)
  const dialog = useRef<HTMLDialogElement>(null)
  const theme = useTheme(surroundings)
  const [shownId, setShownId] = useState(live.id)
  const [attempt, setAttempt] = useState(0)
  /** Set in full screen: the room that the viewer left, kept so that nothing around it scrolls. */
  const [vacated, setVacated] = useState<number>()
  const full = vacated !== undefined
  const [incident, setIncident] = useState<Incident | null>(null)
  const [unplaced, setUnplaced] = useState<UnplacedText[]>([])
  /** The server's word after a submit, which may be ahead of the event stream. */
  const [settled, setSettled] = useState<PageItem>()
  const { content, item: loaded, error } = useVersion(live, shownId, attempt)
  const item = (settled?.id === shownId ? settled : loaded) ?? live
  const state = item.closeReason ?? 'open'
  const StateIcon = STATE_ICONS[state] ?? CircleMinus
  const newest = content?.versions.at(-1)

  const { unsent, submit } = useUnsentAnswer(item, words, setSettled)
  const version = content?.versions.find(each => each.itemId === shownId)?.version ?? live.detail.version
  const page = { pageId: live.detail.pageId, version }

  function show(itemId: string): void {
    setIncident(null)
    setUnplaced([])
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
        <UnplacedNotice
          texts={unplaced}
          words={words}
          onDiscard={() => {
            forgetEdits(
              page,
              unplaced.map(text => text.id),
            )
            setUnplaced([])
          }}
        />
        <div className="hive-page-body">
          {!content && !error && <p className="hive-page-loading">{words.loading}</p>}
          {content && theme && !stopsPage(incident) && (
            <PageFrame
              key={`${shownId}:${attempt}`}
              html={content.html}
              page={page}
              title={item.title}
              theme={theme}
              answer={item.id === shownId ? item.answer : null}
              fill={full}
              onSubmit={answer => {
                setIncident(null)
                return submit(answer)
              }}
              onIncident={next => setIncident(shown => nextIncident(shown, next))}
              onUnplaced={setUnplaced}
              onEscape={() => (full ? toggleFull() : dialog.current?.focus())}
            />
          )}
        </div>
        <div className="hive-page-foot">
          {error && (
            <Notice urgent text={words.notLoaded} detail={error} action={words.reload} onAction={() => show(shownId)} />
          )}
          {/* A page may say "Sent!" of an answer that was refused. */}
          {incident && !(unsent && incident.kind === 'says') && (
            <IncidentNotice incident={incident} words={words} onClear={() => setIncident(null)} />
          )}
          {unsent && <UnsentNotice unsent={unsent} words={words} isLatest={incident?.kind !== 'refused'} />}
          {item.answer && <AnswerNotice answer={item.answer} words={words} />}
        </div>
      </dialog>
    </div>
  )
}
