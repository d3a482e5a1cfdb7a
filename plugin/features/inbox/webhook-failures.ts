// Keeps the webhook's last failure in the ledger, so that its banner outlasts a restart.

import { createHash } from 'node:crypto'
import type { Connection } from '../../ledger/connection.ts'
import type { Ledger } from '../../ledger/ledger.ts'
import { Table } from '../../ledger/table.ts'

type LastFailure = { at: number; reason: string }

class WebhookFailureTable extends Table<LastFailure & { urlHash: string }> {
  constructor(sql: Connection) {
    super(sql, { name: 'webhookFailures', key: 'urlHash' })
  }
}

export type FailureStore = { get(): LastFailure | undefined; set(failure: LastFailure | undefined): void }

/** A failure belongs to one URL, so another URL starts clean. The URL is a secret, so only its hash is stored. */
export function failureStoreOf(ledger: Ledger, url: string): FailureStore {
  const table = ledger.table(WebhookFailureTable)
  const urlHash = createHash('sha256').update(url).digest('hex')
  return {
    get: () => table.get(urlHash),
    set(failure) {
      const row = table.get(urlHash)
      if (row && failure) table.update(row, failure)
      else if (row) table.remove(row)
      else if (failure) table.add({ urlHash, ...failure })
    },
  }
}
