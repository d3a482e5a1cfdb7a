import { messageOf } from '../../lib/contract/errors.ts'
import type { PageAnswer } from '../../lib/contract/inbox.ts'
import { type FromGuard, PAGE_FRAME_PATH, type ToGuard } from '../../lib/contract/page-frame.ts'
import { downloadContent } from '../../lib/view/download.ts'
import { pageDocument } from './bridge.ts'
import { editsOf, forgetEdits, keepEdits, type PageVersion, type UnplacedText, unplacedTexts } from './drafts.ts'
import type { Size } from './height.ts'
import type { FromPage, PageState, ToPage } from './in-page/protocol.ts'
import { recall, remember } from './memory.ts'
import { createFloodGauge, readPageMessage } from './page-message.ts'
import { otherTheme, type Theme, themeCss } from './theme.ts'

/** Something that a page did which the person should hear of. */
export type Incident = {
  kind: 'threw' | 'link' | 'refused' | 'unprompted' | 'unconfirmed' | 'unsaved' | 'left' | 'flooded' | 'says' | 'asks'
  detail?: string
  /** Sends an `unconfirmed` answer. */
  confirm?(): void
  /** Replies to what the page `asks`; null is Cancel. A `prompt` has an `initial` text. */
  question?: { initial?: string; reply(text: string | null): void }
}

export const stopsPage = (incident: Incident | null): boolean =>
  incident?.kind === 'left' || incident?.kind === 'flooded'

/** A page's `alert` never hides a refusal, or what waits for the person's reply. */
export const nextIncident = (shown: Incident | null, next: Incident): Incident =>
  next.kind === 'says' && (shown?.confirm || shown?.question || shown?.kind === 'refused') ? shown : next

export type Party = {
  html: string
  page: PageVersion
  theme: Theme
  answer: PageAnswer | null
  /** Gives the accepted answer, or shows the reason and rejects with it. Called only after a gesture inside the page. */
  onSubmit(answer: PageAnswer): Promise<PageAnswer>
  onIncident(incident: Incident): void
  onUnplaced(texts: UnplacedText[]): void
  onSize(size: Size): void
  onEscape?(): void
}

export type Conversation = {
  sendState(): void
  /** The page still runs, and holds something that the person did and has not sent. */
  isWorthKeeping(): boolean
  end(): void
}

const NEEDS_GESTURE = 'submit needs a click or a key press inside the page.'
const AWAITS_REPLY = 'The person has not yet replied to this page’s question.'
/** How long the Tab key invites a page to take the keyboard, and how long a reply counts as a gesture in the page. */
const GRACE_MS = 1000

function isWithin(source: MessageEventSource | null, guard: Window): boolean {
  let frame = source as Window | null
  while (frame && frame !== guard && frame !== frame.parent) frame = frame.parent
  return frame === guard
}

/** Loads the guard into `frame`, and talks through it to the page. `party` gives the viewer's side as it is now. */
export function converse(frame: HTMLIFrameElement, party: () => Party): Conversation {
  const listening = new AbortController()
  const { signal } = listening
  const isFlood = createFloodGauge()
  let tabbedAt = Number.NEGATIVE_INFINITY
  let repliedAt = Number.NEGATIVE_INFINITY
  let used = false
  /** The page's last report of the kept edits that found no field. */
  let unplaced = '[]'
  /** The page has asked, and the person has not replied. */
  let asking = false
  /** The page took the keyboard, so a key press in it may have been meant for something else. */
  let uninvited = false

  const post = (message: ToGuard): void => frame.contentWindow?.postMessage(message, '*')
  const reply = (message: ToPage): void => post({ type: 'forward', message })
  const state = (): PageState => {
    const { theme, answer } = party()
    return { themeCss: themeCss(theme), otherThemeCss: themeCss(otherTheme(theme)), answer }
  }
  const isRecent = (time: number): boolean => performance.now() - time <= GRACE_MS
  const report = (incident: Incident): void => {
    if (!signal.aborted) party().onIncident(incident)
    if (stopsPage(incident)) listening.abort()
  }

  const tellUnplaced = (): void => party().onUnplaced(unplacedTexts(party().page, unplaced))

  function sendState(): void {
    if (party().answer) forgetEdits(party().page)
    tellUnplaced()
    post({ type: 'scheme', scheme: party().theme.scheme })
    reply({ type: 'state', state: state() })
  }

  function refuse(id: number, error: string): void {
    reply({ type: 'refused', id, error })
    report(error === NEEDS_GESTURE ? { kind: 'unprompted' } : { kind: 'refused', detail: error })
  }

  function submit({ id, data, summary }: Extract<FromPage, { type: 'submit' }>, gesture: boolean): void {
    const send = (): void => {
      party()
        .onSubmit({ data, summary } as PageAnswer)
        .then(
          answer => reply({ type: 'accepted', id, answer }),
          error => reply({ type: 'refused', id, error: messageOf(error) }),
        )
    }
    if (asking) reply({ type: 'refused', id, error: AWAITS_REPLY })
    else if (!gesture) refuse(id, NEEDS_GESTURE)
    else if (uninvited && typeof summary === 'string') report({ kind: 'unconfirmed', detail: summary, confirm: send })
    else send()
  }

  function ask(detail: string, initial?: string): void {
    function answer(text: string | null): void {
      asking = false
      repliedAt = performance.now()
      reply({ type: 'reply', text })
    }
    asking = true
    report({ kind: 'asks', detail, question: { initial, reply: answer } })
  }

  function hearPage(message: FromPage | null, gesture: boolean): void {
    used ||= gesture
    if (message?.type === 'edits' && !party().answer) keepEdits(party().page, message.json)
    if (message?.type === 'unplaced') {
      unplaced = message.json
      tellUnplaced()
    }
    if (message?.type === 'storage') remember(party().page.pageId, 'storage', message.json)
    if (message?.type === 'alert') report({ kind: 'says', detail: message.text })
    if (message?.type === 'confirm' && gesture) ask(message.text)
    if (message?.type === 'prompt' && gesture) ask(message.text, message.initial)
    if (message?.type === 'hello') sendState()
    if (message?.type === 'size') party().onSize(message)
    if (message?.type === 'submit') submit(message, gesture)
    if (message?.type === 'unsendable') refuse(message.id, message.error)
    if (message?.type === 'threw') report({ kind: 'threw', detail: message.error })
    if (message?.type === 'link') report({ kind: 'link', detail: message.address })
    if (message?.type === 'escape' && document.activeElement === frame) party().onEscape?.()
  }

  function hearGuard(message: FromGuard): void {
    const gesture = ('gesture' in message && message.gesture) || isRecent(repliedAt)
    if (message.type === 'page') hearPage(readPageMessage(message.text), gesture)
    if (message.type === 'file' && gesture) downloadContent(message.blob, message.name || 'download')
    if (message.type === 'file' && !gesture) report({ kind: 'unsaved', detail: message.name })
    if (message.type === 'focused') uninvited ||= !gesture && !isRecent(tabbedAt)
    if (message.type === 'left') report({ kind: 'left' })
    if (message.type === 'ready') {
      sendState()
      const { html, page } = party()
      const memory = { edits: editsOf(page), storage: recall(page.pageId, 'storage') }
      post({ type: 'open', html: pageDocument(html, state(), memory) })
    }
  }

  function hear({ source, data }: MessageEvent): void {
    const guard = frame.contentWindow
    if (!guard || !isWithin(source, guard)) return
    if (isFlood(performance.now())) report({ kind: 'flooded' })
    else if (source === guard) hearGuard(data)
  }

  function noteTab({ key }: KeyboardEvent): void {
    if (key === 'Tab') tabbedAt = performance.now()
  }

  addEventListener('message', hear, { signal })
  addEventListener('keydown', noteTab, { signal, capture: true })
  addEventListener('blur', () => post({ type: 'check-focus' }), { signal })
  // Only now, or a quick guard would be ready before anyone listens.
  frame.src = PAGE_FRAME_PATH
  const isWorthKeeping = (): boolean => used && !signal.aborted && !party().answer
  return { sendState, isWorthKeeping, end: () => listening.abort() }
}
