// Tells a phone or a chat tool of each new item. Nothing waits for it, and it carries no page, argument or reply.

import { setTimeout as sleep } from 'node:timers/promises'
import type { Config } from '../../../lib/contract/config.ts'
import type { InboxItem } from '../../../lib/contract/inbox.ts'
import { clip, oneLine } from '../../../lib/contract/text.ts'
import { BASE_PATH } from '../../../lib/contract/vocabulary.ts'
import type { WebhookStatus } from '../../../lib/contract/webhook.ts'
import { guarded } from '../../core/guarded.ts'
import type { FailureStore } from './webhook-failures.ts'
import { CHATS, chatText, escapeFor, formatOf } from './webhook-formats.ts'
import { type Failure, postMessage } from './webhook-post.ts'
import type { QueueStore } from './webhook-queue.ts'

export type Webhook = {
  tell(item: Pick<InboxItem, 'id' | 'kind'>): void
  status(): WebhookStatus
  /** Sends a test message, once. The status says what became of it. */
  test(): Promise<WebhookStatus>
  dispose(): void
}

const WEBHOOK_PACE = {
  timeoutMs: 5000,
  retryAfterMs: [1000, 5000, 25_000],
  /** After those, for "too often" alone. The tools count by the minute, and DingTalk then refuses for ten. */
  rateLimitedMs: [60_000, 600_000],
  /** After all of those, the item gives way to others, and queues again for as long as it is open. */
  queueAgainMs: 300_000,
  /** A session that a person is watching clears its own attention item within this time. */
  attentionGraceMs: 3000,
  atOnce: 4,
  backlog: 500,
}

type Needs = {
  url: string
  config?: Pick<Config, 'webhookFormat' | 'webhookSecret' | 'publicUrl'>
  failures: FailureStore
  queue: QueueStore
  /** Undefined once the item has closed, and there is nothing left to tell. */
  openItem(id: string): InboxItem | undefined
  report(fault: unknown): void
  pace?: typeof WEBHOOK_PACE & { chatGapMs?: number }
}

/** Chat tools read these as mentions and links, and a model wrote the title. */
const LOOK_ALIKES: Record<string, string> = { '<': '‹', '>': '›', '@': '＠', '[': '［', ']': '］' }

const lineOf = ({ kind, sessionTitle, title }: InboxItem): string =>
  oneLine(`${kind.charAt(0).toUpperCase()}${kind.slice(1)} · ${sessionTitle}: ${title}`).replace(
    /[<>@[\]]/g,
    sign => LOOK_ALIKES[sign] ?? sign,
  )

const INBOX_PATH = `${BASE_PATH}/inbox/`
const pathOf = (item: InboxItem): string => `${INBOX_PATH}?item=${encodeURIComponent(item.id)}`

export function webhookBody(item: InboxItem): object {
  const { id, kind, sessionId, sessionTitle, title, blocks, createdAt } = item
  return {
    event: 'inbox.opened',
    text: lineOf(item),
    path: pathOf(item),
    item: { id, kind, sessionId, sessionTitle, title, blocks, createdAt },
  }
}

const TEST_LINE = 'This is a test. New inbox items will arrive here.'
const CHAT_LINE_CHARS = 300

export function createWebhook({
  url,
  config = {},
  failures,
  queue,
  openItem,
  report,
  pace = WEBHOOK_PACE,
}: Needs): Webhook {
  const target = new URL(url)
  const format = config.webhookFormat ?? formatOf(target)
  const chat = format === 'json' ? undefined : CHATS[format]
  const stopped = new AbortController()
  const backlog: string[] = []
  let senders = 0
  let complained = false
  const asText = escapeFor(format, target)
  const stored = failures.get()
  let last: WebhookStatus['last'] = stored ? { at: stored.at, ok: false, reason: stored.reason } : null

  /** `reason` is why the attempt failed, if it did. */
  const record = guarded(report, (reason: string | undefined) => {
    // An attempt that the shutdown cut short says nothing about the receiver.
    if (stopped.signal.aborted) return
    last = { at: Date.now(), ok: reason === undefined, reason }
    failures.set(reason === undefined ? undefined : { at: last.at, reason })
  })

  const status = (): WebhookStatus => ({ host: target.host, format, last })
  const wait = (ms: number): Promise<void> =>
    sleep(ms, undefined, { signal: AbortSignal.any([stopped.signal]), ref: false })
  const linked = (line: string, path: string): string =>
    config.publicUrl ? `${line}\n${new URL(path, config.publicUrl)}` : line

  /** Once for each outage. The URL's path is often its secret, so only the host is named. */
  function complain(reason: string): void {
    record(reason)
    if (!complained)
      report(new Error(`The webhook at ${target.host} missed an inbox item (${reason}). Check "webhookUrl".`))
    complained = true
  }

  /** A chat tool gets the `lines`, and any other receiver the `json`. */
  async function post(lines: string[], json: object): Promise<Failure | undefined> {
    const message = chat?.message(chatText(lines), config.webhookSecret, Date.now()) ?? { body: json }
    const failure = await postMessage(target, message, stopped.signal, pace.timeoutMs)
    record(failure?.reason)
    if (!failure) complained = false
    return failure
  }

  /** Resolves with whether they should be tried again later. */
  async function deliver(ids: string[]): Promise<boolean> {
    for (let attempt = 0; ; attempt++) {
      stopped.signal.throwIfAborted()
      const items = ids.flatMap(id => openItem(id) ?? [])
      if (!items[0]) return false
      const lines = items.map(item => linked(asText(clip(lineOf(item), CHAT_LINE_CHARS)), pathOf(item)))
      const failure = await post(lines, webhookBody(items[0]))
      stopped.signal.throwIfAborted()
      if (!failure) return false
      const delay = [...pace.retryAfterMs, ...(failure.rateLimited ? pace.rateLimitedMs : [])][attempt]
      if (!failure.retry || delay === undefined) {
        complain(failure.reason)
        return Boolean(failure.retry)
      }
      await wait(Math.max(delay, failure.retryAfterMs ?? 0))
    }
  }

  async function enqueue(id: string, afterMs: number): Promise<void> {
    await wait(afterMs)
    if (backlog.length >= pace.backlog) {
      queue.remove(id)
      return complain(`${pace.backlog} others were waiting`)
    }
    backlog.push(id)
    if (senders >= (chat ? 1 : pace.atOnce)) return
    senders++
    try {
      while (backlog.length > 0) {
        // Chat tools limit how often a bot may speak, so all that has come meanwhile goes in one message.
        const ids = backlog.splice(0, chat ? backlog.length : 1)
        const again = await deliver(ids)
        for (const each of ids) {
          if (again) announce(each, pace.queueAgainMs)
          else queue.remove(each)
        }
        if (chat) await wait(pace.chatGapMs ?? chat.gapMs)
      }
    } finally {
      senders--
    }
  }

  function announce(id: string, afterMs: number): void {
    enqueue(id, afterMs).catch(fault => {
      if (!stopped.signal.aborted) report(fault)
    })
  }

  for (const id of queue.all()) announce(id, 0)

  return {
    tell({ id, kind }) {
      queue.add(id)
      announce(id, kind === 'attention' ? pace.attentionGraceMs : 0)
    },
    status,
    async test() {
      await post([linked(TEST_LINE, INBOX_PATH)], { event: 'test', text: TEST_LINE, path: INBOX_PATH })
      return status()
    },
    dispose: () => stopped.abort(),
  }
}
