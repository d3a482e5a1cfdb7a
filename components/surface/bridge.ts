// The page API. It runs beside the page's own scripts, so it is a convenience: the guard and the viewer enforce.

import type { PageAnswer } from '../../lib/contract/inbox.ts'
import { LIMITS } from '../../lib/contract/vocabulary.ts'

export type PageState = { themeCss: string; answer: PageAnswer | null }

export type ToPage =
  | { type: 'state'; state: PageState }
  | { type: 'accepted'; id: number; answer: PageAnswer }
  | { type: 'refused'; id: number; error: string }

export type FromPage =
  | { type: 'hello' }
  | { type: 'size'; content: number; viewport: number; width: number }
  | { type: 'submit'; id: number; data: unknown; summary: unknown }
  /** A submit that could not even be sent. */
  | { type: 'unsendable'; id: number; error: string }
  | { type: 'threw'; error: string }
  | { type: 'link'; address: string }
  | { type: 'escape' }

const tellViewer = (message: FromPage): void => parent.postMessage(JSON.stringify(message), '*')

type Tell = typeof tellViewer

// Each function below runs in the page from its source text, so it may use nothing outside itself.

function installApi(tell: Tell, initial: PageState, limits: { dataBytes: number; summaryChars: number }): void {
  const theme = document.head.appendChild(document.createElement('style'))
  const pending = new Map<number, { resolve(answer: PageAnswer): void; reject(error: Error): void }>()
  let answer = initial.answer ?? undefined
  let announced = false
  let lastId = 0
  theme.textContent = initial.themeCss

  const announce = (detail: object): boolean => dispatchEvent(new CustomEvent('dsh-surface:result', { detail }))

  function accept(accepted: PageAnswer): void {
    answer = accepted
    if (announced || document.readyState !== 'complete') return
    announced = true
    announce({ ok: true, answer })
  }

  function send(id: number, data: unknown, summary: unknown): void {
    const unsendable = (error: string): void => tell({ type: 'unsendable', id, error })
    let json: string | undefined
    try {
      json = JSON.stringify(data ?? null)
    } catch {
      // A cycle or a BigInt: refused below like any other value that JSON cannot hold.
    }
    if (json === undefined) unsendable('`data` is not JSON. Send only objects, arrays, text, numbers and booleans.')
    else if (json.length > limits.dataBytes)
      unsendable(`\`data\` is over the limit of ${limits.dataBytes} bytes (16 KB).`)
    else {
      // Far past the limit, a summary is still refused for its length, and the message stays small.
      const line = typeof summary === 'string' ? summary.trim().slice(0, limits.summaryChars * 4) : null
      tell({ type: 'submit', id, data: JSON.parse(json), summary: line })
    }
  }

  const api = {
    submit(data: unknown, summary: unknown): Promise<PageAnswer> {
      const id = ++lastId
      const outcome = new Promise<PageAnswer>((resolve, reject) => pending.set(id, { resolve, reject }))
      // The viewer shows a refusal, so a page need not catch it.
      outcome.catch(() => {})
      send(id, data, summary)
      return outcome
    },
    get answered(): boolean {
      return answer !== undefined
    },
    get answer(): PageAnswer | undefined {
      return answer
    },
  }
  Object.assign(window, { dshSurface: api, dshRender: api, openchamber: api })

  addEventListener('message', event => {
    if (event.source !== parent) return
    event.stopImmediatePropagation()
    const message = event.data as ToPage
    if (message.type === 'state') {
      theme.textContent = message.state.themeCss
      if (message.state.answer) accept(message.state.answer)
      return
    }
    const waiter = pending.get(message.id)
    pending.delete(message.id)
    if (message.type === 'accepted') {
      accept(message.answer)
      waiter?.resolve(message.answer)
    } else {
      announce({ ok: false, error: message.error })
      waiter?.reject(Object.assign(new Error(message.error), { name: 'AnswerRefused' }))
    }
  })
  addEventListener('load', () => setTimeout(() => answer && accept(answer)))
  tell({ type: 'hello' })
}

function reportSize(tell: Tell): void {
  const root = document.documentElement
  let last = ''
  let quiet: ReturnType<typeof setTimeout> | undefined

  function measure(): void {
    const overflow = root.scrollHeight > root.clientHeight ? root.scrollHeight : 0
    const scrollbar = innerHeight - root.clientHeight
    const content = Math.ceil(Math.max(root.getBoundingClientRect().height, overflow)) + scrollbar
    const size = { type: 'size', content, viewport: innerHeight, width: innerWidth } as const
    const key = JSON.stringify(size)
    if (key === last || innerWidth === 0) return
    // The first size goes at once. Later ones wait for a pause, so that an animation counts as one change.
    clearTimeout(quiet)
    quiet = setTimeout(() => tell(size), last ? 40 : 0)
    last = key
  }

  addEventListener('DOMContentLoaded', () => {
    new ResizeObserver(measure).observe(root)
    new MutationObserver(() => requestAnimationFrame(measure)).observe(root, {
      subtree: true,
      childList: true,
      attributes: true,
    })
    for (const type of ['resize', 'load', 'transitionend']) addEventListener(type, measure, true)
    measure()
  })
}

function reportEvents(tell: Tell): void {
  let told = false
  function threw(error: unknown): void {
    if (told || (error as Error | null)?.name === 'AnswerRefused') return
    told = true
    tell({ type: 'threw', error: String(error).slice(0, 1000) })
  }
  addEventListener('error', event => threw(event.error ?? event.message))
  addEventListener('unhandledrejection', event => threw(event.reason))

  addEventListener('keydown', event => {
    if (event.key === 'Escape' && !event.defaultPrevented && !event.isComposing) tell({ type: 'escape' })
  })

  // The guard would stop these two navigations anyway, but at the cost of the page and all that was typed in it.
  const posts = ({ target, submitter }: SubmitEvent): boolean =>
    (submitter?.getAttribute('formmethod') ?? (target as Element).getAttribute('method'))?.toLowerCase() !== 'dialog'
  addEventListener('submit', event => posts(event) && event.preventDefault(), true)
  addEventListener('click', event => {
    const link = event.composedPath().find(node => node instanceof Element && node.matches('a[href], area[href]'))
    const address = (link as Element | undefined)?.getAttribute('href')?.trim()
    if (address === undefined || event.defaultPrevented || /^javascript:/i.test(address)) return
    event.preventDefault()
    if (address.startsWith('#')) {
      location.replace(`about:srcdoc${address}`)
      document.querySelector(':target')?.scrollIntoView()
    } else if (address) tell({ type: 'link', address: address.slice(0, 1000) })
  })
}

function restrain(): void {
  // A page that focuses a field as it loads would take the keys that are meant for the inbox or the composer.
  const { focus } = HTMLElement.prototype
  HTMLElement.prototype.focus = function (options) {
    if (document.hasFocus() || navigator.userActivation?.isActive) focus.call(this, options)
  }
  // No content policy covers WebRTC, and Chromium enforces the guard's allowlist by ending the frame's process.
  for (const name of ['RTCPeerConnection', 'webkitRTCPeerConnection']) Reflect.deleteProperty(window, name)
}

/** The page's own doctype and `<html>` tag may follow ours: a parser merges them. */
export function pageDocument(html: string, state: PageState): string {
  const limits = { dataBytes: LIMITS.pageDataBytes, summaryChars: LIMITS.pageSummaryChars }
  const settings = JSON.stringify([state, limits]).replaceAll('<', '\\u003c')
  const script = `(tell=>{(${installApi})(tell,...${settings});(${reportSize})(tell);(${reportEvents})(tell);(${restrain})()})(${tellViewer})`
  return `<!doctype html><script>${script}</script>${html}`
}
