import { messageOf } from '../../lib/contract/errors.ts'
import type { PageAnswer } from '../../lib/contract/inbox.ts'
import { type FromGuard, PAGE_FRAME_PATH, type ToGuard } from '../../lib/contract/page-frame.ts'
import { type FromPage, type PageState, pageDocument, type ToPage } from './bridge.ts'
import type { Size } from './height.ts'
import { createFloodGauge, readPageMessage } from './page-message.ts'
import { type Theme, themeCss } from './theme.ts'

/** Something that a page did which the person should hear of. */
export type Incident = {
  kind: 'threw' | 'link' | 'refused' | 'unprompted' | 'unconfirmed' | 'left' | 'flooded'
  detail?: string
  /** Sends an `unconfirmed` answer. */
  confirm?(): void
}

export const stopsPage = (incident: Incident | null): boolean =>
  incident?.kind === 'left' || incident?.kind === 'flooded'

export type Party = {
  html: string
  theme: Theme
  answer: PageAnswer | null
  /** Gives the accepted answer, or rejects with the reason. Called only after a gesture inside the page. */
  onSubmit(answer: PageAnswer): Promise<PageAnswer>
  onIncident(incident: Incident): void
  onSize(size: Size): void
  onEscape?(): void
}

export type Conversation = { sendState(): void; end(): void }

const NEEDS_GESTURE = 'submit needs a click or a key press inside the page.'
const TAB_ENTRY_MS = 1000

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
  /** The page took the keyboard, so a key press in it may have been meant for something else. */
  let uninvited = false

  const post = (message: ToGuard): void => frame.contentWindow?.postMessage(message, '*')
  const reply = (message: ToPage): void => post({ type: 'forward', message })
  const state = (): PageState => ({ themeCss: themeCss(party().theme), answer: party().answer })
  const report = (incident: Incident): void => {
    if (!signal.aborted) party().onIncident(incident)
    if (stopsPage(incident)) listening.abort()
  }

  function sendState(): void {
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
          error => refuse(id, messageOf(error)),
        )
    }
    if (!gesture) refuse(id, NEEDS_GESTURE)
    else if (uninvited && typeof summary === 'string') report({ kind: 'unconfirmed', detail: summary, confirm: send })
    else send()
  }

  function hearPage(message: FromPage | null, gesture: boolean): void {
    if (message?.type === 'hello') sendState()
    if (message?.type === 'size') party().onSize(message)
    if (message?.type === 'submit') submit(message, gesture)
    if (message?.type === 'unsendable') refuse(message.id, message.error)
    if (message?.type === 'threw') report({ kind: 'threw', detail: message.error })
    if (message?.type === 'link') report({ kind: 'link', detail: message.address })
    if (message?.type === 'escape' && document.activeElement === frame) party().onEscape?.()
  }

  function hearGuard(message: FromGuard): void {
    if (message.type === 'page') hearPage(readPageMessage(message.text), message.gesture)
    if (message.type === 'focused') uninvited ||= !message.gesture && performance.now() - tabbedAt > TAB_ENTRY_MS
    if (message.type === 'left') report({ kind: 'left' })
    if (message.type === 'ready') {
      sendState()
      post({ type: 'open', html: pageDocument(party().html, state()) })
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
  return { sendState, end: () => listening.abort() }
}
