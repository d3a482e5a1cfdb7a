// The guard: a static document between the viewer and a page. The page inherits its policy and cannot reach into it.

import { BASE_PATH } from './vocabulary.ts'

export const PAGE_FRAME_PATH = `${BASE_PATH}/frame`

export const PAGE_SANDBOX = 'allow-scripts allow-forms'

export type ToGuard =
  | { type: 'open'; html: string }
  | { type: 'scheme'; scheme: 'light' | 'dark' }
  | { type: 'forward'; message: unknown }
  | { type: 'check-focus' }

export type FromGuard =
  | { type: 'ready' }
  /** `text` is whatever the page chose to say. `gesture` is the guard's own word. */
  | { type: 'page'; text: string; gesture: boolean }
  /** A download that the page asks for. */
  | { type: 'file'; name: string; blob: Blob; gesture: boolean }
  /** The keyboard has gone to the page. Without a gesture, it came by the Tab key or the page took it. */
  | { type: 'focused'; gesture: boolean }
  | { type: 'left' }

/** Runs in the guard from its source text, so it may use nothing outside itself. */
function guard(sandbox: string): void {
  const longestMessage = 200_000
  const page = document.createElement('iframe')
  const tell = (message: FromGuard): void => parent.postMessage(message, '*')
  page.setAttribute('sandbox', sandbox)
  page.title = 'Page'

  // A gesture activates its own frame and those above it. One in the viewer does not reach down to this origin.
  const hasGesture = (): boolean => navigator.userActivation?.isActive === true

  let focused = false
  function checkFocus(): void {
    const now = document.activeElement === page
    if (now && !focused) tell({ type: 'focused', gesture: hasGesture() })
    focused = now
  }
  // No event fires here when focus passes straight through to the page.
  setInterval(checkFocus, 250)

  addEventListener('message', ({ source, data }) => {
    if (source !== parent) {
      const text = typeof data === 'string' && data.length <= longestMessage ? data : ''
      checkFocus()
      const gesture = hasGesture()
      if (data?.blob instanceof Blob) tell({ type: 'file', name: String(data.name), blob: data.blob, gesture })
      else tell({ type: 'page', text, gesture })
      return
    }
    const message = data as ToGuard
    if (message.type === 'forward') page.contentWindow?.postMessage(message.message, '*')
    if (message.type === 'check-focus') checkFocus()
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
<body><script>(${guard})(${JSON.stringify(PAGE_SANDBOX)})</script></body></html>`

const POLICY = [
  "default-src 'none'",
  // Linked workspace files arrive as `data:` addresses.
  "script-src 'unsafe-inline' 'unsafe-eval' data:",
  "style-src 'unsafe-inline' data:",
  "worker-src 'none'",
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
