import type { Keeper } from './protocol.ts'

type Entries = [string, string][]

/** In a sandbox these all throw, which ends the page's script. The page gets stores of its own in their place. */
export function installStorage(keeper: Keeper, kept: string | null): void {
  const before: Record<string, Entries> = JSON.parse(kept ?? '{}')
  const [local, session, cookies] = [new Map(before.local), new Map(before.session), new Map(before.cookies)]
  const changed = keeper('storage', () => ({ local: [...local], session: [...session], cookies: [...cookies] }))

  function storageOn(items: Map<string, string>): object {
    const methods = {
      get length(): number {
        return items.size
      },
      key: (index: number) => [...items.keys()][index] ?? null,
      getItem: (key: unknown) => items.get(String(key)) ?? null,
      setItem(key: unknown, value: unknown): void {
        items.set(String(key), String(value))
        changed()
      },
      removeItem(key: unknown): void {
        items.delete(String(key))
        changed()
      },
      clear(): void {
        items.clear()
        changed()
      },
    }
    // Items are also properties, as in `localStorage.draft = text`.
    return new Proxy(methods, {
      get: (_, key) => (key in methods ? Reflect.get(methods, key) : items.get(key as string)),
      has: (_, key) => key in methods || items.has(key as string),
      set(_, key, value) {
        methods.setItem(key, value)
        return true
      },
      deleteProperty(_, key) {
        methods.removeItem(key)
        return true
      },
      ownKeys: () => [...items.keys()],
      getOwnPropertyDescriptor: (_, key: string) =>
        items.has(key) ? { value: items.get(key), enumerable: true, configurable: true, writable: true } : undefined,
    })
  }

  function setCookie(cookie: string): void {
    const [, name = '', value = ''] = /^\s*([^=;]*?)\s*=([^;]*)/.exec(cookie) ?? []
    const expires = Date.parse(/;\s*expires=([^;]*)/i.exec(cookie)?.[1] ?? '')
    if (expires < Date.now() || /;\s*max-age=(0|-)/i.test(cookie)) cookies.delete(name)
    else if (name) cookies.set(name, value.trim())
    changed()
  }

  /** IndexedDB is not offered. It fails as where a browser has it turned off, so that the script goes on. */
  function failingRequest(): EventTarget {
    const error = new DOMException('A page has no IndexedDB. Use localStorage.', 'InvalidStateError')
    const request = Object.assign(new EventTarget(), { error, onerror: null as EventListener | null })
    request.addEventListener('error', event => request.onerror?.(event))
    setTimeout(() => request.dispatchEvent(new Event('error')))
    return request
  }

  const replaceState = history.replaceState.bind(history)
  // A page has no address to change, and the Back button is not its to fill.
  history.pushState = history.replaceState = (state, unused, url) =>
    replaceState(state, unused, String(url).startsWith('#') ? `about:srcdoc${url}` : undefined)

  Object.defineProperties(window, {
    localStorage: { value: storageOn(local), configurable: true },
    sessionStorage: { value: storageOn(session), configurable: true },
    indexedDB: { value: { open: failingRequest, deleteDatabase: failingRequest }, configurable: true },
  })
  Object.defineProperty(document, 'cookie', {
    get: () => [...cookies].map(pair => pair.join('=')).join('; '),
    set: setCookie,
  })
  // Pages ask whether these exist before they use them.
  Reflect.deleteProperty(window, 'caches')
  Reflect.deleteProperty(Navigator.prototype, 'serviceWorker')
}
