// Undoes a dismissal.

import type { ItemRow } from '../../ledger/inbox.ts'
import type { Ledger } from '../../ledger/ledger.ts'
import { isSubagentPage, newestVersion } from './pages/queries.ts'

function isOutdated(ledger: Ledger, item: ItemRow): boolean {
  if (item.kind !== 'page') return item.key !== null && ledger.inbox.openByKey(item.key) !== undefined
  // A subagent takes no mail, so no answer could reach it any more.
  return isSubagentPage(ledger, item.id) || newestVersion(ledger, item.detail.pageId)?.id !== item.id
}

/** Opens a dismissed item again. Gives false for any other, and for one whose place a newer item has taken. */
export function reopen(ledger: Ledger, item: ItemRow | undefined): boolean {
  if (item?.closeReason !== 'dismissed' || isOutdated(ledger, item)) return false
  ledger.inbox.update(item, { closedAt: null, closeReason: null })
  if (item.kind === 'attention') {
    // Its kept mail went with the dismissal.
    ledger.inbox.update(item, { detail: { ...item.detail, retryMailId: undefined } })
  } else if (item.kind === 'page' && item.relayId && ledger.relays.get(item.relayId)?.endedAt !== null) {
    // The task went on without the page and has ended, so the answer belongs to no task.
    ledger.inbox.update(item, { relayId: null, chainId: null })
  }
  return true
}
