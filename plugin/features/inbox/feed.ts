// Word of each change to an item, whoever wrote it: the relay rules and the pages raise theirs through the ledger.

import type { InboxItem } from '../../../lib/contract/inbox.ts'
import { guarded } from '../../core/guarded.ts'
import type { Change } from '../../ledger/connection.ts'
import type { ItemRow } from '../../ledger/inbox.ts'
import type { InboxNeeds } from './needs.ts'
import { blocksWork, viewer } from './view.ts'

export type Feed = {
  /** The open items that block work. */
  readonly blockingIds: ReadonlySet<string>
  onChange(listener: (item: InboxItem) => void): () => void
  dispose(): void
}

/** Any relay may change whom an item blocks, so a burst of them is looked at once. */
const RECOUNT_MS = 80

export function createFeed(needs: InboxNeeds, onRaised: (row: ItemRow) => void): Feed {
  const { agents, ledger, report } = needs
  const listeners = new Set<(item: InboxItem) => void>()
  const blockingIds = new Set(
    ledger.inbox.openOfKind(...needs.itemKinds.blocking()).flatMap(row => (blocksWork(needs, row) ? row.id : [])),
  )
  /** What listeners last heard of each item that blocks work. */
  const told = new Map<string, string>()
  const pending = new Set<string>()
  let newestSeq = ledger.inbox.raisedBefore({}, Number.MAX_SAFE_INTEGER, 1)[0]?.seq ?? 0
  let announcing: NodeJS.Immediate | undefined
  let recounting: NodeJS.Timeout | undefined

  const announce = guarded(report, () => {
    const rows = [...pending].flatMap(id => ledger.inbox.get(id) ?? [])
    pending.clear()
    announcing = undefined
    for (const item of rows.map(viewer(needs))) {
      if (blockingIds.has(item.id)) {
        const json = JSON.stringify(item)
        if (told.get(item.id) === json) continue
        told.set(item.id, json)
      }
      for (const listener of listeners) guarded(report, listener)(item)
    }
  })

  function touch(ids: Iterable<string>): void {
    if (listeners.size === 0) return
    for (const id of ids) pending.add(id)
    announcing ??= setImmediate(announce)
  }

  function recountSoon(): void {
    if (listeners.size === 0 || blockingIds.size === 0) return
    recounting ??= setTimeout(() => {
      recounting = undefined
      touch(blockingIds)
    }, RECOUNT_MS).unref()
  }

  function review(id: string, row: ItemRow | undefined): void {
    if (row && blocksWork(needs, row)) blockingIds.add(id)
    else if (blockingIds.delete(id)) told.delete(id)
    if (row) touch([id])
  }

  function follow(changes: readonly Change[]): void {
    const newestBefore = newestSeq
    for (const { table, id } of changes) {
      if (table === 'relays') recountSoon()
      if (table !== 'inbox') continue
      const row = ledger.inbox.get(id)
      review(id, row)
      if (!row) continue
      newestSeq = Math.max(newestSeq, row.seq)
      if (row.closedAt === null && row.seq > newestBefore) onRaised(row)
    }
  }

  const stops = [
    ledger.onChange(guarded(report, follow)),
    agents.onLocal(
      guarded(report, event => {
        if (event.type !== 'session-changed' || (event.facts.title ?? event.facts.archived) === undefined) return
        for (const row of ledger.inbox.openOf(event.sessionId)) review(row.id, row)
        recountSoon()
      }),
    ),
  ]

  return {
    blockingIds,
    onChange(listener) {
      listeners.add(listener)
      return () => {
        listeners.delete(listener)
        if (listeners.size === 0) told.clear()
      }
    },
    dispose() {
      for (const stop of stops) stop()
      clearImmediate(announcing)
      clearTimeout(recounting)
    },
  }
}
