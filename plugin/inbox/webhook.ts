// Tells a phone or a chat tool of each new item. Nothing waits for it, and it carries no page, argument or reply.

import { unescape as unescapeQuery } from 'node:querystring'
import { setTimeout as sleep } from 'node:timers/promises'
import { messageOf } from '../../lib/contract/errors.ts'
import type { InboxItem } from '../../lib/contract/inbox.ts'
import { BASE_PATH, type InboxKind } from '../../lib/contract/vocabulary.ts'

export type Webhook = { tell(item: Pick<InboxItem, 'id' | 'kind'>): void; dispose(): void }

export const WEBHOOK_PACE = {
  timeoutMs: 5000,
  retryAfterMs: [1000, 5000, 25_000],
  /** A session that a person is watching clears its own attention item within this time. */
  attentionGraceMs: 3000,
  atOnce: 4,
  backlog: 500,
}

type Needs = {
  url: string
  /** Undefined once the item has closed, and there is nothing left to tell. */
  openItem(id: string): InboxItem | undefined
  report(fault: unknown): void
  pace?: typeof WEBHOOK_PACE
}

const KIND_NAMES: Record<InboxKind, string> = {
  page: 'Page',
  approval: 'Approval',
  question: 'Question',
  hold: 'Hold',
  result: 'Result',
  attention: 'Attention',
}

/** Chat tools read these as mentions and links, and a model wrote the title. */
const LOOK_ALIKES: Record<string, string> = { '<': '‹', '>': '›', '@': '＠', '[': '［', ']': '］' }

export function webhookBody({ id, kind, sessionId, sessionTitle, title, blocks, createdAt }: InboxItem): object {
  return {
    event: 'inbox.opened',
    text: `${KIND_NAMES[kind]} · ${sessionTitle}: ${title}`.replace(/[<>@[\]]/g, sign => LOOK_ALIKES[sign] ?? sign),
    path: `${BASE_PATH}/inbox/?item=${encodeURIComponent(id)}`,
    item: { id, kind, sessionId, sessionTitle, title, blocks, createdAt },
  }
}

const mayPassLater = (status: number): boolean => status === 408 || status === 429 || status >= 500

export function createWebhook({ url, openItem, report, pace = WEBHOOK_PACE }: Needs): Webhook {
  const target = new URL(url)
  const headers = new Headers({ 'content-type': 'application/json' })
  if (target.username || target.password) {
    // `fetch` refuses a URL with credentials in it.
    const login = Buffer.from(unescapeQuery(`${target.username}:${target.password}`))
    headers.set('authorization', `Basic ${login.toString('base64')}`)
    target.username = target.password = ''
  }
  const stopped = new AbortController()
  const backlog: string[] = []
  let senders = 0
  let failing = false

  const wait = (ms: number): Promise<void> =>
    sleep(ms, undefined, { signal: AbortSignal.any([stopped.signal]), ref: false })

  /** Once for each outage. The URL's path is often its secret, so only the host is named. */
  function complain(cause: string): void {
    if (!failing)
      report(new Error(`The webhook at ${target.host} missed an inbox item (${cause}). Check "webhookUrl".`))
    failing = true
  }

  async function post(item: InboxItem): Promise<{ cause: string; retry: boolean } | undefined> {
    const signal = AbortSignal.any([stopped.signal, AbortSignal.timeout(pace.timeoutMs)])
    try {
      const body = JSON.stringify(webhookBody(item))
      const response = await fetch(target, { method: 'POST', headers, body, signal, redirect: 'manual' })
      await response.body?.cancel()
      return response.ok ? undefined : { cause: `status ${response.status}`, retry: mayPassLater(response.status) }
    } catch (error) {
      return { cause: messageOf((error as Error).cause ?? error), retry: true }
    }
  }

  async function deliver(id: string): Promise<void> {
    for (const delay of [...pace.retryAfterMs, undefined]) {
      stopped.signal.throwIfAborted()
      const item = openItem(id)
      if (!item) return
      const failure = await post(item)
      if (!failure) {
        failing = false
        return
      }
      if (!failure.retry || delay === undefined) return complain(failure.cause)
      await wait(delay)
    }
  }

  async function enqueue(id: string, afterMs: number): Promise<void> {
    await wait(afterMs)
    if (backlog.length >= pace.backlog) return complain(`${pace.backlog} others were waiting`)
    backlog.push(id)
    if (senders >= pace.atOnce) return
    senders++
    try {
      for (let next = backlog.shift(); next; next = backlog.shift()) await deliver(next)
    } finally {
      senders--
    }
  }

  return {
    tell({ id, kind }) {
      enqueue(id, kind === 'attention' ? pace.attentionGraceMs : 0).catch(fault => {
        if (!stopped.signal.aborted) report(fault)
      })
    },
    dispose: () => stopped.abort(),
  }
}
