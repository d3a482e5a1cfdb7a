import { type ReactElement, useEffect, useRef, useState } from 'react'
import { messageOf } from '../../lib/contract/errors.ts'
import type { PageAnswer } from '../../lib/contract/inbox.ts'
import {
  type FromGuard,
  PAGE_FRAME_PATH,
  PAGE_PERMISSIONS,
  PAGE_SANDBOX,
  type ToGuard,
} from '../../lib/contract/page-frame.ts'
import { type FromPage, type PageState, pageDocument, type ToPage } from './bridge.ts'
import { FIRST_FIT, nextFit } from './height.ts'
import { createFloodGauge, readPageMessage } from './page-message.ts'
import { type Theme, themeCss } from './theme.ts'

/** Something that a page did which the person should hear of. */
export type Incident = { kind: 'threw' | 'link' | 'refused' | 'unprompted' | 'left' | 'flooded'; detail?: string }

export const stopsPage = (incident: Incident | null): boolean =>
  incident?.kind === 'left' || incident?.kind === 'flooded'

type Props = {
  html: string
  title: string
  theme: Theme
  answer: PageAnswer | null
  /** Fill the parent, and do not fit the content. */
  fill: boolean
  /** Gives the accepted answer, or rejects with the reason. Called only after a gesture inside the page. */
  onSubmit(answer: PageAnswer): Promise<PageAnswer>
  onIncident(incident: Incident): void
  onEscape?(): void
}

const NEEDS_GESTURE = 'submit needs a click or a key press inside the page.'

const post = (frame: HTMLIFrameElement | null, message: ToGuard): void =>
  frame?.contentWindow?.postMessage(message, '*')

const stateOf = ({ theme, answer }: Pick<Props, 'theme' | 'answer'>): PageState => ({
  themeCss: themeCss(theme),
  answer,
})

function isWithin(source: MessageEventSource | null, guard: Window): boolean {
  let frame = source as Window | null
  while (frame && frame !== guard && frame !== frame.parent) frame = frame.parent
  return frame === guard
}

/** One run of one page, inside the guard. Give it a new `key` for another. */
export function PageFrame(props: Props): ReactElement {
  const { title, theme, answer, fill } = props
  const frame = useRef<HTMLIFrameElement>(null)
  const latest = useRef(props)
  const [fit, setFit] = useState(FIRST_FIT)

  useEffect(() => {
    latest.current = props
  })

  useEffect(() => {
    post(frame.current, { type: 'scheme', scheme: theme.scheme })
    post(frame.current, { type: 'forward', message: { type: 'state', state: stateOf({ theme, answer }) } })
  }, [theme, answer])

  useEffect(() => {
    const isFlood = createFloodGauge()
    const stop = (kind: 'left' | 'flooded'): void => {
      removeEventListener('message', hear)
      latest.current.onIncident({ kind })
    }
    const reply = (message: ToPage): void => post(frame.current, { type: 'forward', message })
    const refuse = (id: number, error: string, kind: Incident['kind'] = 'refused'): void => {
      if (!frame.current) return
      reply({ type: 'refused', id, error })
      latest.current.onIncident({ kind, detail: kind === 'refused' ? error : undefined })
    }

    function hearPage(message: FromPage, gesture: boolean): void {
      const { onIncident, onEscape, onSubmit } = latest.current
      if (message.type === 'hello') reply({ type: 'state', state: stateOf(latest.current) })
      if (message.type === 'size' && !latest.current.fill) setFit(current => nextFit(current, message))
      if (message.type === 'threw') onIncident({ kind: 'threw', detail: message.error })
      if (message.type === 'link') onIncident({ kind: 'link', detail: message.address })
      if (message.type === 'unsendable') refuse(message.id, message.error)
      if (message.type === 'escape' && document.activeElement === frame.current) onEscape?.()
      if (message.type !== 'submit') return
      const { id, data, summary } = message
      if (!gesture) refuse(id, NEEDS_GESTURE, 'unprompted')
      else {
        onSubmit({ data, summary } as PageAnswer).then(
          accepted => reply({ type: 'accepted', id, answer: accepted }),
          error => refuse(id, messageOf(error)),
        )
      }
    }

    function hearGuard(message: FromGuard): void {
      if (message.type === 'ready') {
        post(frame.current, { type: 'scheme', scheme: latest.current.theme.scheme })
        post(frame.current, { type: 'open', html: pageDocument(latest.current.html, stateOf(latest.current)) })
      } else if (message.type === 'left') stop('left')
      else {
        const fromPage = readPageMessage(message.text)
        if (fromPage) hearPage(fromPage, message.gesture)
      }
    }

    function hear(event: MessageEvent): void {
      const guard = frame.current?.contentWindow
      if (!guard || !isWithin(event.source, guard)) return
      if (isFlood(performance.now())) stop('flooded')
      else if (event.source === guard) hearGuard(event.data)
    }

    addEventListener('message', hear)
    // Only now, or a quick guard would be ready before anyone listens.
    frame.current?.setAttribute('src', PAGE_FRAME_PATH)
    return () => removeEventListener('message', hear)
  }, [])

  return (
    <iframe
      ref={frame}
      className="hive-page-frame"
      title={title}
      sandbox={PAGE_SANDBOX}
      allow={PAGE_PERMISSIONS}
      style={{ height: fill ? '100%' : fit.height, colorScheme: theme.scheme }}
    />
  )
}
