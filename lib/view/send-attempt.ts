// What the browser remembers of a send that the host may or may not have taken.

/** `content` is what was sent under this key, or null once that has been more than one thing. */
export type Attempt = { key: string; content: string | null }

/** A field that was touched and left empty, or a choice that was undone and made again, is no change. */
export const contentOf = (draft: unknown): string =>
  JSON.stringify(draft, (_name, value) => {
    if (Array.isArray(value)) return value.length > 0 ? value.map(contentOf).sort() : undefined
    if (!value || typeof value !== 'object') return value || undefined
    return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
  }) ?? ''

/** The key stays until the host is known to have taken it, so the host, not the form, judges what is a repeat. */
export function nextAttempt(earlier: Attempt | null, content: string): Attempt {
  if (earlier) return { key: earlier.key, content: earlier.content === content ? content : null }
  // `randomUUID` is missing on plain HTTP.
  return { key: crypto.getRandomValues(new Uint32Array(4)).join('-'), content }
}
