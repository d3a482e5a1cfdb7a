import { ArrowUpRight } from 'lucide-react'
import { type ReactElement, useLayoutEffect, useRef, useState } from 'react'
import Markdown, { type Components } from 'react-markdown'
import type { Relay } from '../../../lib/contract/relays.ts'
import { BASE_PATH, isInDsh, isPoolTarget } from '../../../lib/contract/vocabulary.ts'
import { quotesOf } from '../../../lib/view/ending.ts'
import { isExternalLink, MAX_PARSED_CHARS } from '../../../lib/view/markdown.ts'
import { asMeant } from '../../../lib/view/markdown-dialect.ts'
import { routes } from '../../../lib/view/routes.ts'
import { stageOf } from '../../../lib/view/stages.ts'
import { useWords } from '../hooks.ts'
import type { Jump } from '../jump.ts'

/** Every link to the dashboard opens in one and the same tab. */
export const DASHBOARD_TAB = 'session-hive'

const INERT: Components = {
  // An image would let a session's text make a request.
  img: ({ alt, src }) => <span>[{alt || String(src)}]</span>,
  a: ({ href, children }) =>
    isExternalLink(href) ? (
      <a href={href} target="_blank" rel="noreferrer">
        {children}
      </a>
    ) : (
      <span title={href}>{children}</span>
    ),
}

/** A session's words, as Markdown. Long ones fold. */
export function Prose({ text }: { text: string }): ReactElement {
  const words = useWords()
  const box = useRef<HTMLDivElement>(null)
  const [long, setLong] = useState(false)
  const [open, setOpen] = useState(false)
  useLayoutEffect(() => {
    const element = box.current
    if (element && text && !open) setLong(element.scrollHeight > element.clientHeight)
  }, [text, open])
  return (
    <div>
      <div ref={box} className="hive-prose" data-open={open} data-cut={long && !open}>
        {text.length > MAX_PARSED_CHARS ? (
          <div style={{ whiteSpace: 'pre-wrap' }}>{text}</div>
        ) : (
          <Markdown {...asMeant(text)} components={INERT} />
        )}
      </div>
      {long && (
        <button type="button" className="hive-more" aria-expanded={open} onClick={() => setOpen(!open)}>
          {open ? words.showLess : words.showMore}
        </button>
      )}
    </div>
  )
}

export function StateLabel({ state, text }: { state: string; text: string }): ReactElement {
  return (
    <span className="hive-state" data-state={state} role="status">
      {text}
    </span>
  )
}

export function RelayState({ relay }: { relay: Relay }): ReactElement {
  const state = stageOf(relay)
  return <StateLabel state={state} text={useWords().state[state]} />
}

/** Why it ended without a reply. A host of a later release may give a code that this one has no words for. */
export function Failure({ error }: Pick<Relay, 'error'>): ReactElement | null {
  const { ended } = useWords()
  if (!error) return null
  const quotes = quotesOf(error.message)
  const text = ended[error.code]?.replace(/\{(message|cause)\}/g, (_, name: keyof typeof quotes) => quotes[name])
  return <p className="hive-failure">{text ?? error.message}</p>
}

/** The reply, or why there is none. */
export function Outcome({ relay }: { relay: Relay }): ReactElement | null {
  return relay.reply ? <Prose text={relay.reply.text} /> : <Failure error={relay.error} />
}

function DashboardLink({ route, label }: { route: string; label: string }): ReactElement {
  return (
    <a className="hive-action" data-quiet href={BASE_PATH + route} target={DASHBOARD_TAB}>
      {label}
      <ArrowUpRight size={12} aria-hidden />
    </a>
  )
}

type JumpProps = { sessionId: string; label: string; jump: Jump }

/** DSH knows neither a pool nor another agent, so those open in the dashboard. */
export function JumpButton({ sessionId, label, jump }: JumpProps): ReactElement {
  if (!isInDsh(sessionId) || isPoolTarget(sessionId))
    return <DashboardLink route={routes.session(sessionId)} label={label} />
  return (
    <button type="button" className="hive-action" onClick={() => jump(sessionId)}>
      {label}
    </button>
  )
}

export function RelayLinks({ relay }: { relay: Relay }): ReactElement {
  const words = useWords()
  return (
    <>
      {relay.blocker?.reason === 'person' && relay.blocker.kind === 'hold' && (
        <DashboardLink route={routes.item(relay.blocker.itemId)} label={words.decide} />
      )}
      {relay.retriedAs && <DashboardLink route={routes.relay(relay.retriedAs)} label={words.retried} />}
      <DashboardLink route={routes.relay(relay.id)} label={words.details} />
    </>
  )
}
