// Keeps the items that the webhook has yet to announce in the ledger, so that a restart loses none.

import type { Engine } from '../../core/engine.ts'
import type { Connection } from '../../ledger/connection.ts'
import { Table } from '../../ledger/table.ts'

class WebhookQueueTable extends Table<{ itemId: string }> {
  constructor(sql: Connection) {
    super(sql, { name: 'webhookQueue', key: 'itemId' })
  }
}

export type QueueStore = { all(): string[]; add(itemId: string): void; remove(itemId: string): void }

export function queueStoreOf({ ledger, lanes }: Engine): QueueStore {
  const table = ledger.table(WebhookQueueTable)
  /** A lane keeps the order, and writes once there is room if the disk is full. */
  const write = (job: () => void): void => lanes.add('webhook queue', job)
  return {
    all: () => table.where('true ORDER BY rowid').map(({ itemId }) => itemId),
    add: itemId => write(() => void (table.get(itemId) ?? table.add({ itemId }))),
    remove: itemId => write(() => table.remove({ itemId })),
  }
}
