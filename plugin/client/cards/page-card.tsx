import { Inbox, PanelTop } from 'lucide-react'
import { type ReactElement, useMemo, useRef } from 'react'
import { PageViewer, UnlistedPage } from '../../../components/surface/index.ts'
import { BASE_PATH } from '../../../lib/contract/vocabulary.ts'
import { api } from '../../../lib/live/client.ts'
import { routes } from '../../../lib/view/routes.ts'
import { language, type ToolCardProps } from '../dsh.ts'
import { useLive, useStore, useWords } from '../hooks.ts'
import type { OpenItems } from '../open-items.ts'
import { readToolCall } from '../tool-call.ts'
import { DASHBOARD_TAB, StateLabel } from './parts.tsx'

const anchorOf = (itemId: string): string => `hive-page-${itemId}`

/** A call of `render`. */
export function PageCard({ sessionId, callId, block }: ToolCardProps): ReactElement {
  const words = useWords()
  const locale = useStore(language)
  const { args, settled, failure } = useMemo(() => readToolCall(block), [block])
  const { value: item, asked } = useLive(
    `${sessionId} ${callId} ${settled}`,
    async () => (await api.listInbox({ session: sessionId, call: callId, kind: 'page', state: 'all' })).items[0],
    event => event.type === 'inbox' && event.item.callId === callId,
  )

  if (item?.kind === 'page') {
    const toInbox = (
      <a href={BASE_PATH + routes.item(item.id)} target={DASHBOARD_TAB} title={words.openInInbox}>
        <Inbox size={14} aria-label={words.openInInbox} />
      </a>
    )
    return (
      <div id={anchorOf(item.id)} className="hive-page-card">
        <PageViewer key={item.id} item={item} locale={locale} titled actions={toInbox} />
      </div>
    )
  }

  const title = args.title ?? args.path ?? ''
  const missing = asked && settled
  // From before the hive was installed, in a fork, or past `retentionDays`: the session's log still has the page.
  if (missing && !failure && args.html) {
    return (
      <div className="hive-page-card">
        <UnlistedPage id={`${sessionId}:${callId}`} html={args.html} title={title || words.page} locale={locale} />
      </div>
    )
  }
  return (
    <section className="hive-card" aria-label={`${words.page} ${title}`}>
      <header>
        <PanelTop size={14} aria-hidden />
        <span>{words.page}</span>
        <strong>{title}</strong>
        <StateLabel state={missing ? 'failed' : 'queued'} text={missing ? words.notShown : words.loading} />
      </header>
      {missing && <p className="hive-failure">{failure ?? words.unavailable}</p>}
    </section>
  )
}

/** Above the composer, so that a waiting page stays in view when its card has scrolled or folded away. */
export function WaitingPages({ sessionId, items }: { sessionId: string; items: OpenItems }): ReactElement | null {
  const words = useWords()
  const waiting = useStore(items).filter(item => item.kind === 'page' && item.sessionId === sessionId)
  const toInbox = useRef<HTMLAnchorElement>(null)
  const [first] = waiting
  if (!first) return null

  function show(itemId: string): void {
    const card = document.getElementById(anchorOf(itemId))
    if (card?.checkVisibility()) card.scrollIntoView({ block: 'start' })
    // The desktop app opens no windows. A click on a link reaches the dashboard's panel there too.
    else toInbox.current?.click()
  }

  return (
    <div className="hive-dock">
      <StateLabel state="person" text={words.pagesWaiting(waiting.length)} />
      <strong>{first.title}</strong>
      <button type="button" className="hive-action" onClick={() => show(first.id)}>
        {words.showPage}
      </button>
      <a ref={toInbox} hidden href={BASE_PATH + routes.item(first.id)} target={DASHBOARD_TAB}>
        {words.openInInbox}
      </a>
    </div>
  )
}
