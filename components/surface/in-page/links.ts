import type { Tell } from './protocol.ts'

/** The guard would stop a navigation anyway, but at the cost of the page. A download goes to the viewer as a file. */
export function handleLinks(tell: Tell): void {
  // The content policy lets no script read a `blob:` address, so each is noted as it is made.
  const blobs = new Map<string, Blob | MediaSource>()
  const { createObjectURL, revokeObjectURL } = URL
  URL.createObjectURL = blob => {
    const address = createObjectURL(blob)
    blobs.set(address, blob)
    return address
  }
  URL.revokeObjectURL = address => {
    blobs.delete(address)
    revokeObjectURL(address)
  }

  function decode(address: string): Blob {
    const [, type = '', content = ''] = /^data:([^,]*),(.*)/is.exec(address) ?? []
    // `unescape` gives one character for each byte, and lets a stray percent sign pass.
    const bytes = unescape(content.replace(/[^\0-~]+/g, encodeURIComponent))
    return new Blob([Uint8Array.from(/;base64$/i.test(type) ? atob(bytes) : bytes, byte => byte.charCodeAt(0))])
  }

  function follow(address: string, saveAs?: string | null): void {
    const blob = /^data:/i.test(address) ? decode(address) : blobs.get(address)
    if (blob) {
      const name = saveAs || decodeURIComponent(/^[^,]*;name=([^;,]*)/.exec(address)?.[1] ?? 'download')
      parent.postMessage({ name, blob }, '*')
    } else if (address.startsWith('#')) {
      location.replace(`about:srcdoc${address}`)
      document.querySelector(':target')?.scrollIntoView()
    } else if (address) tell({ type: 'link', address: address.slice(0, 1000) })
  }

  function onClick(event: Event): void {
    const link = event.composedPath().find(node => node instanceof Element && node.matches('a[href], area[href]'))
    if (!(link instanceof Element) || event.defaultPrevented) return
    const address = link.getAttribute('href')?.trim() ?? ''
    if (/^javascript:/i.test(address)) return
    event.preventDefault()
    follow(address, link.getAttribute('download'))
  }
  addEventListener('click', onClick)

  // A script often clicks a link that it never put in the document, and no such click reaches the window.
  for (const method of ['click', 'dispatchEvent'] as const) {
    const native = HTMLAnchorElement.prototype[method]
    Reflect.set(HTMLAnchorElement.prototype, method, function (this: HTMLAnchorElement, ...args: unknown[]) {
      if (!this.isConnected) this.addEventListener('click', onClick, { once: true })
      return Reflect.apply(native, this, args)
    })
  }

  window.open = address => {
    follow(String(address ?? ''))
    return null
  }

  const posts = ({ target, submitter }: SubmitEvent): boolean =>
    (submitter?.getAttribute('formmethod') ?? (target as Element).getAttribute('method'))?.toLowerCase() !== 'dialog'
  addEventListener('submit', event => posts(event) && event.preventDefault(), true)
}
