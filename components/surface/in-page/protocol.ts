// What a page and its viewer say to each other.
// The functions in this folder run in the page from their source text, so each may use nothing outside itself.

import type { PageAnswer } from '../../../lib/contract/inbox.ts'

/** `otherThemeCss` is the theme of the opposite scheme, for a page that is illegible in this one. */
export type PageState = { themeCss: string; otherThemeCss: string; answer: PageAnswer | null }

/** One stretch of editing in one field. Replayed in order, a page's edits bring its fields back. */
export type Edit = {
  id: string
  /** A hash of the field, of what it held before, and of what the page said around it. */
  context: string
  value: string | boolean | string[]
  /** What the field was called, for where the text is offered beside the page. */
  label: string
  /** The id of the edit whose text this one went on from. */
  follows?: string
}

/** What outlasts a run of the page. `storage` is JSON that only the page reads. */
export type Memory = { edits: Edit[]; storage: string | null }

export type ToPage =
  | { type: 'state'; state: PageState }
  | { type: 'accepted'; id: number; answer: PageAnswer }
  | { type: 'refused'; id: number; error: string }
  /** To a `confirm` or a `prompt`. Null is Cancel. */
  | { type: 'reply'; text: string | null }

export type FromPage =
  | { type: 'hello' }
  | { type: 'size'; content: number; viewport: number; width: number; overlay: boolean }
  | { type: 'submit'; id: number; data: unknown; summary: unknown }
  /** A submit that could not even be sent. */
  | { type: 'unsendable'; id: number; error: string }
  | { type: 'threw'; error: string }
  | { type: 'link'; address: string }
  | { type: 'escape' }
  /** `edits` are those made in this run. `unplaced` has the ids of kept texts that no field has taken. */
  | { type: 'edits' | 'unplaced' | 'storage'; json: string }
  | { type: 'alert' | 'confirm'; text: string }
  | { type: 'prompt'; text: string; initial: string }

export type Tell = (message: FromPage) => void
export type Hear = (listener: (message: ToPage) => void) => void
/** Gives a function to call after each change. It sends what `read` gives, at a pace that is no flood. */
export type Keeper = (type: Extract<FromPage, { json: string }>['type'], read: () => unknown) => () => void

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
