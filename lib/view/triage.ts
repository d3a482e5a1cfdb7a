// The inbox list's rules: what is mere news, which row comes next, and how rows hold still.

import type { InboxItem } from '../contract/inbox.ts'

/** `gone` marks a row that has left the list, and is kept so that nothing shifts. */
export type Row = { item: InboxItem; gone: boolean }

/** Dismissing it loses nothing: no session waits for it, and it keeps no mail. */
export const isOnlyNews = (item: InboxItem): boolean => item.dismissible && item.blocks === 0

/** Dismissing it drops that mail for good, so no bare key does. */
export const keepsMail = (item: InboxItem): boolean =>
  item.kind === 'attention' && item.detail.retryMailId !== undefined

/**
 * The rows to show after the ranking changed. While `frozen`, every row keeps its place and arrivals go last.
 * Otherwise the ranking rules, but the row that is being read stays even when it is gone.
 */
export function steadyRows(shown: Row[], ranked: InboxItem[], frozen: boolean, readingId: string | null): Row[] {
  if (frozen) {
    const arrivals = new Map(ranked.map(item => [item.id, item]))
    const kept = shown.map(row => {
      const item = arrivals.get(row.item.id)
      arrivals.delete(row.item.id)
      return { item: item ?? row.item, gone: !item }
    })
    return [...kept, ...[...arrivals.values()].map(item => ({ item, gone: false }))]
  }
  const rows = ranked.map(item => ({ item, gone: false }))
  const place = shown.findIndex(row => row.item.id === readingId)
  const reading = shown[place]
  if (!reading || ranked.some(item => item.id === readingId)) return rows
  // It stays ahead of every row that came after it, or Next would skip those.
  const later = new Set(shown.slice(place + 1).map(row => row.item.id))
  const ahead = ranked.findIndex(item => later.has(item.id))
  return rows.toSpliced(ahead < 0 ? place : ahead, 0, { item: reading.item, gone: true })
}

/** The nearest row in that direction that is still there. From no row, the first. */
export function stepFrom(rows: Row[], id: string | null, direction: 1 | -1): InboxItem | undefined {
  const place = rows.findIndex(row => row.item.id === id)
  const ahead = direction === 1 || place < 0 ? rows.slice(place + 1) : rows.slice(0, place).reverse()
  return ahead.find(row => !row.gone)?.item
}

/** What to read once `id` and all of `closed` are dealt with: the next row or, at the end, the one before. */
export function nextAfter(rows: Row[], id: string, closed: string[]): InboxItem | undefined {
  const left = rows.map(row => (closed.includes(row.item.id) ? { ...row, gone: true } : row))
  return stepFrom(left, id, 1) ?? stepFrom(left, id, -1)
}
