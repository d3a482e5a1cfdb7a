// What a page and its viewer say to each other.
// The functions in this folder run in the page from their source text, so each may use nothing outside itself.

import type { PageAnswer } from '../../../lib/contract/inbox.ts'

/** `otherThemeCss` is the theme of the opposite scheme, for a page that is illegible in this one. */
export type PageState = { themeCss: string; otherThemeCss: string; answer: PageAnswer | null }

/** What outlasts a run of the page. Each is JSON that only the page reads. */
export type Memory = { fields: string | null; storage: string | null }

export type ToPage =
  | { type: 'state'; state: PageState }
  | { type: 'accepted'; id: number; answer: PageAnswer }
  | { type: 'refused'; id: number; error: string }
  /** To a `confirm` or a `prompt`. Null is Cancel. */
  | { type: 'reply'; text: string | null }

export type FromPage =
  | { type: 'hello' }
  | { type: 'size'; content: number; viewport: number; width: number }
  | { type: 'submit'; id: number; data: unknown; summary: unknown }
  /** A submit that could not even be sent. */
  | { type: 'unsendable'; id: number; error: string }
  | { type: 'threw'; error: string }
  | { type: 'link'; address: string }
  | { type: 'escape' }
  | { type: 'fields' | 'storage'; json: string }
  | { type: 'alert' | 'confirm'; text: string }
  | { type: 'prompt'; text: string; initial: string }

export type Tell = (message: FromPage) => void
export type Hear = (listener: (message: ToPage) => void) => void
/** Gives a function to call after each change. It sends what `read` gives, at a pace that is no flood. */
export type Keeper = (type: keyof Memory, read: () => unknown) => () => void

export function tellViewer(message: FromPage): void {
  parent.postMessage(JSON.stringify(message), '*')
}

/** The page's own listeners never see the viewer's messages. */
export function hearViewer(): Hear {
  const listeners: ((message: ToPage) => void)[] = []
  addEventListener('message', event => {
    if (event.source !== parent) return
    event.stopImmediatePropagation()
    for (const listener of listeners) listener(event.data)
  })
  return listener => void listeners.push(listener)
}

export function keeperFor(tell: Tell): Keeper {
  const gapMs = 40
  return (type, read) => {
    let due = false
    let sentAt = -gapMs
    function send(): void {
      due = false
      sentAt = performance.now()
      tell({ type, json: JSON.stringify(read()) })
    }
    return () => {
      if (!due) setTimeout(send, sentAt + gapMs - performance.now())
      due = true
    }
  }
}
