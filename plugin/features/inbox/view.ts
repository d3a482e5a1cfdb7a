import { createHash } from 'node:crypto'
import type { InboxItem } from '../../../lib/contract/inbox.ts'
import { HIVE, USER } from '../../../lib/contract/vocabulary.ts'
import { type ItemRow, sendersAwaiting } from '../../ledger/inbox.ts'
import type { InboxNeeds } from './needs.ts'

export type ItemViewer = (row: ItemRow) => InboxItem

type Needs = Pick<InboxNeeds, 'ledger' | 'sessions' | 'config' | 'itemKinds'>

/** Whether work stands still until a person deals with this item. News of work that has ended blocks nobody. */
export const blocksWork = ({ itemKinds }: Pick<Needs, 'itemKinds'>, row: ItemRow): boolean =>
  row.closedAt === null && (itemKinds.of(row).blocks?.(row) ?? false)

/** The stuck sessions and all that wait on them, directly or through others, nearest first. */
function withWaiters(stuck: string[], waitersOf: (sessionId: string) => string[]): string[] {
  const found = new Set(stuck)
  for (const sessionId of found) for (const waiter of waitersOf(sessionId)) found.add(waiter)
  found.delete(USER)
  found.delete(HIVE)
  return [...found]
}

const versionOf = (subject: unknown): string =>
  createHash('sha256').update(JSON.stringify(subject)).digest('hex').slice(0, 12)

/** Shows rows as the API does. It remembers who waits on whom, so use one for a single pass. */
export function viewer(needs: Needs): ItemViewer {
  const { ledger, sessions, config, itemKinds } = needs
  const waiters = new Map<string, string[]>()

  function waitersOf(sessionId: string): string[] {
    const senders = waiters.get(sessionId) ?? sendersAwaiting(ledger, sessionId)
    waiters.set(sessionId, senders)
    return senders
  }

  return row => {
    const { seq: _seq, key: _key, ...stored } = row
    const kind = itemKinds.of(row)
    const { detail, alsoBlocks = [] } = kind.show?.(row) ?? { detail: row.detail as InboxItem['detail'] }
    const isOpen = row.closedAt === null
    const blocks = blocksWork(needs, row)
    const blocked = blocks ? withWaiters([row.sessionId, ...alsoBlocks], waitersOf) : []
    return {
      ...stored,
      ...(config.nats && { host: config.nats.host }),
      detail,
      sessionTitle: sessions.titleOf(row.sessionId),
      sessionArchived: sessions.isArchived(row.sessionId),
      state: isOpen ? 'open' : 'closed',
      blocks: blocked.length,
      blockedSessions: blocked.map(id => ({ id, title: sessions.titleOf(id) })),
      needsYou: blocks && row.kind !== 'attention',
      dismissible: isOpen && kind.dismiss !== undefined,
      decisions: kind.decisions?.(row) ?? [],
      version: versionOf(kind.subject?.(detail) ?? detail),
    } as InboxItem
  }
}
