import type { ReviewAnswer } from '../../../lib/contract/changes.ts'
import type { Config } from '../../../lib/contract/config.ts'
import { HiveError } from '../../../lib/contract/errors.ts'
import type { InboxItem } from '../../../lib/contract/inbox.ts'
import { isBlockingKind } from '../../../lib/contract/vocabulary.ts'
import type { HostServices } from '../../agents/dsh/host.ts'
import type { AgentRegistry } from '../../core/agent-registry.ts'
import type { Engine } from '../../core/engine.ts'
import type { Relays } from '../../core/types.ts'
import type { ItemRow } from '../../ledger/inbox.ts'
import type { Ledger } from '../../ledger/ledger.ts'
import type { Sessions } from '../sessions/types.ts'
import { alreadyClosed, holdAnswer, reviewAnswer, textAnswer } from './answers.ts'
import { watchAttention } from './attention.ts'
import { createFeed } from './feed.ts'
import { listItems } from './list.ts'
import type { Pages } from './pages/types.ts'
import { answerPrompt, watchPrompts } from './prompts.ts'
import { reopen } from './restore.ts'
import type { Inbox } from './types.ts'
import { keepCovered, viewer } from './view.ts'
import { createWebhook } from './webhook.ts'

export type InboxNeeds = {
  host: HostServices
  agents: AgentRegistry
  ledger: Ledger
  sessions: Sessions
  relays: Relays
  engine: Engine
  pages: Pages
  /** Closes the item too. */
  answerReview(relayId: string, answer: ReviewAnswer): Promise<unknown>
  config: Config
  report(fault: unknown): void
}

export function createInbox(needs: InboxNeeds): Inbox {
  const { ledger, relays, pages, config, report } = needs
  const openItem = (id: string): InboxItem | undefined => {
    const row = ledger.inbox.get(id)
    return row?.closedAt === null ? viewer(needs)(row) : undefined
  }
  const webhook = config.webhookUrl ? createWebhook({ url: config.webhookUrl, config, openItem, report }) : undefined
  const feed = createFeed(needs, row => webhook?.tell(row))
  const stopPrompts = watchPrompts(needs)
  const attention = watchAttention(needs)

  function rowOf(id: string): ItemRow {
    const row = ledger.inbox.get(id)
    if (!row) throw new HiveError('NOT_FOUND', `There is no inbox item "${id}". List the inbox to see what is open.`)
    return row
  }

  /** Kept mail never outlasts the item that offers it. */
  function settleKeptMail(row: ItemRow, deliver: boolean): void {
    // Retry all, on a quota hold, may have left none.
    const [kept] = row.kind === 'attention' ? ledger.mail.inState(row.sessionId, 'kept') : []
    if (kept && deliver) relays.redeliver(kept.id)
    else if (kept) relays.dropKept(row.sessionId)
  }

  async function answerWithText(row: ItemRow<'result' | 'attention'>, given: unknown, key?: string): Promise<void> {
    const answer = textAnswer(given, row.kind === 'attention' && row.detail.retryMailId !== undefined)
    const isRepeat = row.closedAt !== null
    // Sent first: if it is refused, the item stays open.
    if (answer.text) await relays.launch({ to: [row.sessionId], text: answer.text }, { idempotencyKey: key })
    if (isRepeat) return
    ledger.transaction(() => {
      settleKeptMail(row, answer.retry || answer.text !== undefined)
      ledger.inbox.close(row, 'answered', Date.now(), answer)
    })
  }

  async function settle(id: string, answer: unknown, key?: string): Promise<InboxItem> {
    const row = rowOf(id)
    const wasSent = key !== undefined && (row.kind === 'result' || row.kind === 'attention') && ledger.launches.get(key)
    if (row.closeReason && !wasSent) throw alreadyClosed(row.closeReason)
    if (row.kind === 'hold') keepCovered(needs, row)
    if (row.kind === 'page') pages.answer(row, answer)
    else if (row.kind === 'hold') relays.answerHold(id, holdAnswer(answer))
    else if (row.kind === 'approval' || row.kind === 'question') await answerPrompt(needs, row, answer)
    else if (row.kind === 'review') await needs.answerReview(row.relayId as string, reviewAnswer(answer))
    else await answerWithText(row, answer, key)
    return viewer(needs)(rowOf(id))
  }

  /** Answers to one item take turns, so that a second is judged by what became of the first. */
  const answering = new Map<string, Promise<unknown>>()

  return {
    item: id => viewer(needs)(rowOf(id)),
    list: query => listItems({ ledger, view: viewer(needs), blockingIds: feed.blockingIds }, query),
    async answer(id, answer, idempotencyKey) {
      while (answering.has(id)) await Promise.allSettled([answering.get(id)])
      const attempt = settle(id, answer, idempotencyKey).finally(() => answering.delete(id))
      answering.set(id, attempt)
      return attempt
    },
    dismiss(ids) {
      const dismissed = ledger.transaction(() =>
        ids.filter(id => {
          const row = ledger.inbox.get(id)
          if (!row || row.closeReason || answering.has(id)) return false
          if (row.kind === 'page') pages.dismiss(row)
          else if (isBlockingKind(row.kind) || row.kind === 'review') return false
          else ledger.inbox.close(row, 'dismissed', Date.now())
          settleKeptMail(row, false)
          return true
        }),
      )
      return dismissed.map(rowOf).map(viewer(needs))
    },
    restore(ids) {
      const restored = ledger.transaction(() => ids.filter(id => reopen(ledger, ledger.inbox.get(id))))
      return restored.map(rowOf).map(viewer(needs))
    },
    seen: attention.seen,
    webhook,
    onChange: feed.onChange,
    dispose() {
      stopPrompts()
      attention.dispose()
      feed.dispose()
      webhook?.dispose()
    },
  }
}
