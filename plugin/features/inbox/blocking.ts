import { isBlockingKind, USER } from '../../../lib/contract/vocabulary.ts'
import type { ItemRow } from '../../ledger/inbox.ts'

/** Whether work stands still until a person deals with this item. News of work that has ended blocks nobody. */
export function blocksWork(item: ItemRow): boolean {
  if (item.closedAt !== null) return false
  if (item.kind === 'attention') return item.detail.reason === 'silent' || item.detail.retryMailId !== undefined
  return isBlockingKind(item.kind)
}

/** The stuck sessions and all that wait on them, directly or through others, nearest first. */
export function withWaiters(stuck: string[], waitersOf: (sessionId: string) => string[]): string[] {
  const found = new Set(stuck)
  for (const sessionId of found) for (const waiter of waitersOf(sessionId)) found.add(waiter)
  found.delete(USER)
  return [...found]
}
