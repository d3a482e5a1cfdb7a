// What pages have asked to keep. It shares the browser's storage with DSH and the dashboard, so it has a budget.

import type { Memory } from './in-page/protocol.ts'

/** Form fields belong to one version of a page. Its storage passes on to the next version. */
export type MemoryIds = Record<keyof Memory, string>

const INDEX = 'session-hive:pages'
export const ENTRY_CHARS = 100_000
export const TOTAL_CHARS = 1_000_000
const ENTRIES = 200

const keyOf = (ids: MemoryIds, part: keyof Memory): string => `${INDEX}:${ids[part]}:${part}`

export function recall(ids: MemoryIds): Memory {
  try {
    return { fields: localStorage.getItem(keyOf(ids, 'fields')), storage: localStorage.getItem(keyOf(ids, 'storage')) }
  } catch {
    // Storage is turned off.
    return { fields: null, storage: null }
  }
}

/** Null forgets. What was written longest ago makes room. */
export function remember(ids: MemoryIds, part: keyof Memory, json: string | null): void {
  if (json && json.length > ENTRY_CHARS) return
  const key = keyOf(ids, part)
  try {
    const before: [key: string, chars: number][] = JSON.parse(localStorage.getItem(INDEX) ?? '[]')
    const index = before.filter(([other]) => other !== key)
    if (json) index.unshift([key, json.length])
    let total = 0
    const kept = index.filter(([other, chars], place) => {
      total += chars
      const fits = total <= TOTAL_CHARS && place < ENTRIES
      if (!fits) localStorage.removeItem(other)
      return fits
    })
    localStorage.setItem(INDEX, JSON.stringify(kept))
    if (json) localStorage.setItem(key, json)
    else localStorage.removeItem(key)
  } catch {
    // Storage is full or turned off: the page keeps its input for as long as it runs.
  }
}
