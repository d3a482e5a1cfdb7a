// The guard: a static document between the viewer and a page. The page inherits its policy and cannot reach into it.

import { BASE_PATH } from './vocabulary.ts'

export const PAGE_FRAME_PATH = `${BASE_PATH}/frame`

export const PAGE_SANDBOX = 'allow-scripts allow-forms'

/** Keeps a page from taking the keyboard, and with it a gesture that was meant for something else. */
export const PAGE_PERMISSIONS = "focus-without-user-activation 'none'"

export type ToGuard =
  { type: 'open'; html: string } | { type: 'scheme'; scheme: 'light' | 'dark' } | { type: 'forward'; message: unknown }

export type FromGuard =
  | { type: 'ready' }
  /** `text` is whatever the page chose to say. `gesture` is the guard's own word. */
  | { type: 'page'; text: string; gesture: boolean }
  | { type: 'left' }

/** Runs in the guard from its source text, so it may use nothing outside itself. */
function guard(sandbox: string, permissions: string): void {
  const longestMessage = 200_000
  const page = document.createElement('iframe')
  const tell = (message: FromGuard): void => parent.postMessage(message, '*')
  page.setAttribute('sandbox', sandbox)
  page.allow = permissions
  page.title = 'Page'

  addEventListener('message', ({ source, data }) => {
    if (source !== parent) {
      // A gesture activates its own frame and those above it. One in the viewer does not reach down to this origin.
      const gesture = navigator.userActivation?.isActive === true
      tell({ type: 'page', text: typeof data === 'string' && data.length <= longestMessage ? data : '', gesture })
      return
    }
    const message = data as ToGuard
    if (message.type === 'forward') page.contentWindow?.postMessage(message.message, '*')
    if (message.type === 'scheme') document.documentElement.style.colorScheme = message.scheme
    if (message.type === 'open') {
      page.srcdoc = message.html
      document.body.append(page)
    }
  })
  addEventListener('securitypolicyviolation', () => tell({ type: 'left' }))
  tell({ type: 'ready' })
}

export const PAGE_FRAME_HTML = `<!doctype html>
<html lang="en"><meta charset="utf-8"><title>Page</title>
<style>html,body,iframe{display:block;width:100%;height:100%;margin:0;border:0;overflow:hidden}</style>
<body><script>(${guard})(${JSON.stringify(PAGE_SANDBOX)},${JSON.stringify(PAGE_PERMISSIONS)})</script></body></html>`

const POLICY = [
  "default-src 'none'",
  "script-src 'unsafe-inline' 'unsafe-eval'",
  "style-src 'unsafe-inline'",
  'img-src data: blob:',
  'font-src data: blob:',
  'media-src data: blob:',
  // Where a frame may navigate is decided by its parent's policy. This is why the guard exists.
  "frame-src 'none'",
  "form-action 'none'",
  "base-uri 'none'",
  "frame-ancestors 'self'",
  `sandbox ${PAGE_SANDBOX}`,
]

export const PAGE_FRAME_HEADERS = {
  'content-type': 'text/html; charset=utf-8',
  'content-security-policy': POLICY.join('; '),
  // Covers what a content policy does not, such as preconnect and WebRTC, in the browsers that know it.
  'connection-allowlist': '()',
  'x-dns-prefetch-control': 'off',
  'referrer-policy': 'no-referrer',
  'cache-control': 'no-cache',
} as const
