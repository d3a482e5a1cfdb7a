import type { List } from '../../../lib/contract/common.ts'
import type { RefusedConfig } from '../../../lib/contract/health.ts'
import type { InboxAnswer, InboxItem, InboxQuery, ItemSummary } from '../../../lib/contract/inbox.ts'
import type { Webhook } from './webhook.ts'

/** Everything that waits for a person. Refusals are `HiveError`s, and leave the item open. */
export type Inbox = {
  item(id: string): InboxItem
  summary(id: string): ItemSummary
  /** Open items by how many sessions they block, then by age. Closed ones newest first. */
  list(query: InboxQuery): List<InboxItem>
  /** Checks `answer` against the item's kind. The first answer wins: a later one throws `ALREADY_ANSWERED`. */
  answer(id: string, answer: InboxAnswer, idempotencyKey?: string): Promise<InboxItem>
  /** Closes items without an answer, and gives those it closed. Kinds that need an answer stay open. */
  dismiss(ids: string[]): InboxItem[]
  /** Opens dismissed items again. Gives those it opened. */
  restore(ids: string[]): InboxItem[]
  /** Shows the config that DSH has refused, or closes that item. */
  showConfig(refused: RefusedConfig | undefined): void
  /** A person has looked at this session. */
  seen(sessionId: string): void
  /** Called for each item that opened or closed, or whose view changed, as when it blocks one more session. */
  onChange(listener: (item: InboxItem) => void): () => void
  /** Undefined where no `webhookUrl` is set. */
  webhook: Pick<Webhook, 'status' | 'test'> | undefined
  dispose(): void
}
