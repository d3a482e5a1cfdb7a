// What pages have asked to keep. It shares the browser's storage with DSH and the dashboard, so it has a budget.

/** `edits` and `storage` are kept under a page's id, so they pass on to its next version. `unsent` is one version's. */
type Part = 'edits' | 'storage' | 'unsent'

const INDEX = 'session-hive:pages'
export const ENTRY_CHARS = 100_000
export const TOTAL_CHARS = 1_000_000
const ENTRIES = 200

const keyOf = (id: string, part: Part): string => `${INDEX}:${id}:${part}`

export function recall(id: string, part: Part): string | null {
  try {
    return localStorage.getItem(keyOf(id, part))
  } catch {
    // Storage is turned off.
    return null
  }
}

/** Null forgets. What was written longest ago makes room. */
export function remember(id: string, part: Part, json: string | null): void {
  if (json && json.length > ENTRY_CHARS) return
  const key = keyOf(id, part)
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
