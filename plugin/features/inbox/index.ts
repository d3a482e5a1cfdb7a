import { HiveError } from '../../../lib/contract/errors.ts'
import type { InboxAnswer, InboxItem } from '../../../lib/contract/inbox.ts'
import { KeyedMutex } from '../../core/mutex.ts'
import type { ItemRow } from '../../ledger/inbox.ts'
import { alreadyClosed } from './answers.ts'
import { watchAttention } from './attention.ts'
import { registerConfig } from './config.ts'
import { createFeed } from './feed.ts'
import { holdKind } from './holds.ts'
import { listItems } from './list.ts'
import type { InboxNeeds } from './needs.ts'
import { registerPrompts, watchPrompts } from './prompts.ts'
import type { Inbox } from './types.ts'
import { registerUpdates } from './updates.ts'
import { viewer } from './view.ts'
import { createWebhook } from './webhook.ts'
import { failureStoreOf } from './webhook-failures.ts'
import { queueStoreOf } from './webhook-queue.ts'

/** Call it once every feature has registered its kinds of item. */
export function createInbox(needs: InboxNeeds): Inbox {
  const { ledger, itemKinds, config, report } = needs
  itemKinds.register('hold', holdKind(needs))
  registerPrompts(needs)
  registerUpdates(needs)
  const showConfig = registerConfig(needs)
  const openItem = (id: string): InboxItem | undefined => {
    const row = ledger.inbox.get(id)
    return row?.closedAt === null ? viewer(needs)(row) : undefined
  }
  const url = config.webhookUrl
  const webhook = url
    ? createWebhook({
        url,
        config,
        failures: failureStoreOf(ledger, url),
        queue: queueStoreOf(needs.engine),
        openItem,
        report,
      })
    : undefined
  const feed = createFeed(needs, row => webhook?.tell(row))
  const stopPrompts = watchPrompts(needs)
  const attention = watchAttention(needs)

  function rowOf(id: string): ItemRow {
    const row = ledger.inbox.get(id)
    if (!row) throw new HiveError('NOT_FOUND', `There is no inbox item "${id}". List the inbox to see what is open.`)
    return row
  }

  const item = (id: string): InboxItem => viewer(needs)(rowOf(id))

  async function settle(id: string, { version, ...answer }: InboxAnswer, key?: string): Promise<InboxItem> {
    const row = rowOf(id)
    const kind = itemKinds.of(row)
    if (row.closeReason) {
      if (key === undefined || !kind.hasTaken?.(key)) throw alreadyClosed(row.closeReason)
    } else if (version !== undefined && version !== item(id).version) {
      const message = 'This item has changed since it was shown, so nothing was decided. Read it again, then answer.'
      throw new HiveError('ITEM_CHANGED', message)
    }
    await kind.answer(row, answer, key)
    return item(id)
  }

  function dismiss(row: ItemRow | undefined): boolean {
    const kind = row && itemKinds.of(row)
    if (!row || !kind?.dismiss || row.closeReason || answering.isLocked(row.id)) return false
    kind.dismiss(row)
    return true
  }

  /** Reopens a dismissed item. Returns false if it was not dismissed, or a newer item has replaced it. */
  function restore(row: ItemRow | undefined): boolean {
    if (row?.closeReason !== 'dismissed' || (row.key !== null && ledger.inbox.openByKey(row.key))) return false
    const changes = itemKinds.of(row).restore?.(row)
    if (changes === null) return false
    ledger.inbox.update(row, { ...changes, closedAt: null, closeReason: null })
    return true
  }

  /** Changes the items in one commit, and gives those that `change` took. */
  const changeAll = (ids: string[], change: (row: ItemRow | undefined) => boolean): InboxItem[] =>
    ledger
      .transaction(() => ids.filter(id => change(ledger.inbox.get(id))))
      .map(rowOf)
      .map(viewer(needs))

  /** Answers to one item take turns, so that a second is judged by what became of the first. */
  const answering = new KeyedMutex()

  return {
    item,
    summary(id) {
      const shown = item(id)
      const sections = itemKinds.of(shown).describe(shown)
      return { item: shown, sections: sections.flatMap(({ heading, text }) => (text ? { heading, text } : [])) }
    },
    showConfig,
    list: query => listItems({ ledger, view: viewer(needs), blockingIds: feed.blockingIds }, query),
    answer: (id, answer, idempotencyKey) => answering.run(id, () => settle(id, answer, idempotencyKey)),
    dismiss: ids => changeAll(ids, dismiss),
    restore: ids => changeAll(ids, restore),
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
