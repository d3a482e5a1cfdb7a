// What a browser may do with our responses.

import { createHash } from 'node:crypto'

export const POLICY_HEADER = 'content-security-policy'

const NOTHING_LOADS = ["default-src 'none'", "base-uri 'none'", "frame-ancestors 'self'"]

/** On every response, unless it sets its own. */
export const COMMON_HEADERS = new Map([
  [POLICY_HEADER, NOTHING_LOADS.join('; ')],
  ['cache-control', 'no-store'],
  ['cross-origin-resource-policy', 'same-origin'],
  // With `no-referrer`, the sign-in form would be posted from the origin `null`.
  ['referrer-policy', 'same-origin'],
  ['x-content-type-options', 'nosniff'],
  ['x-frame-options', 'SAMEORIGIN'],
])

// The graph and the popups are positioned by inline styles.
const PAGE_RULES = [...NOTHING_LOADS, "style-src 'self' 'unsafe-inline'", "img-src 'self' data:", "form-action 'self'"]

export const SIGN_IN_POLICY = PAGE_RULES.join('; ')

/** Lets a page of the export run the inline scripts that it was built with, and reach its own origin alone. */
export function dashboardPolicy(html: string): string {
  const hashes = Array.from(
    html.matchAll(/<script\b[^>]*>(.*?)<\/script>/gs),
    ([, code]) => code && `'sha256-${createHash('sha256').update(code).digest('base64')}'`,
  )
  return [
    ...PAGE_RULES,
    ["script-src 'self'", ...new Set(hashes.filter(Boolean))].join(' '),
    "font-src 'self' data:",
    ...['connect', 'frame', 'manifest', 'worker'].map(kind => `${kind}-src 'self'`),
  ].join('; ')
}
