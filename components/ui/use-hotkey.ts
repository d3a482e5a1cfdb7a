import { useEffectEvent, useLayoutEffect, useSyncExternalStore } from 'react'
import { ALONE_MS, type KeyRole, PAUSE_MS, readKey, type Typing } from '@/lib/view/key-reading.ts'
import { chordOf, isComposing } from './keys.ts'

type Hotkey = {
  keys: string
  label?: string
  global?: boolean
  role: KeyRole
  isReady(): boolean
  run(event: KeyboardEvent): void
}

/**
 * For whatever allows, continues or merges. No guess at the pace of typing makes a letter safe for that, and nor is
 * Ctrl+Enter, with which a person sends the text that they think they have typed.
 */
export const ALLOW_KEYS = { once: 'mod+y', always: 'mod+shift+y' } as const

/** For whatever denies or stops at once, which cannot be undone either. Ctrl+D alone is how people bookmark a page. */
export const DENY_KEYS = 'mod+shift+d'

const SEQUENCE_MS = 1500
const TAKES_TEXT = 'input:not([type=checkbox], [type=radio]), textarea, select, [contenteditable]'
const TAKES_ENTER = 'a, button, summary, input'

const hotkeys = new Set<Hotkey>()
const typingWatchers = new Set<() => void>()
let prefix = { chord: '', at: 0 }
let typing: Typing = 'no'
let lastLetterAt = Number.NEGATIVE_INFINITY
let pauseTimer: number | undefined
/** Runs while a key that decides waits to see whether a word follows. */
let decisionTimer: number | undefined

const isDialogOpen = (): boolean => document.querySelector('dialog[open], [role=dialog]') !== null

const isWithin = (event: Event, selector: string): boolean =>
  event.target instanceof Element && event.target.closest(selector) !== null

function setTyping(next: Typing): void {
  typing = next
  clearTimeout(pauseTimer)
  if (next !== 'no') pauseTimer = window.setTimeout(() => setTyping('no'), PAUSE_MS)
  for (const watcher of typingWatchers) watcher()
}

function dropDecision(): void {
  clearTimeout(decisionTimer)
  decisionTimer = undefined
}

function startAfresh(): void {
  dropDecision()
  setTyping('no')
}

function decideIfAlone(hotkey: Hotkey, event: KeyboardEvent): void {
  const wasReady = hotkey.isReady()
  decisionTimer = window.setTimeout(() => {
    dropDecision()
    if (wasReady && hotkeys.has(hotkey) && hotkey.isReady()) hotkey.run(event)
  }, ALONE_MS)
}

/** Sees each key first, wherever it goes. Text that missed its field presses no button that has the focus. */
function followTyping(event: KeyboardEvent): void {
  if (event.repeat || event.key === 'Shift') return
  if (event.key === 'Escape' || event.key === 'Tab') {
    startAfresh()
    return
  }
  if (decisionTimer !== undefined) {
    dropDecision()
    setTyping('yes')
  }
  if (isWithin(event, TAKES_TEXT)) {
    // Enter ends a search, but a message may well go on after it.
    setTyping(isWithin(event, 'textarea') || (event.key !== 'Enter' && !isWithin(event, 'select')) ? 'maybe' : 'no')
  } else if (
    isWithin(event, TAKES_ENTER) &&
    (event.key === ' ' ? typing !== 'no' : event.key === 'Enter' && typing === 'yes')
  ) {
    event.preventDefault()
    setTyping('yes')
  } else if (event.key === ' ' && typing === 'no' && event.timeStamp - lastLetterAt < PAUSE_MS) {
    // A word can consist of shortcuts, as "Ok" does.
    setTyping('maybe')
  }
}

function onKeyDown(event: KeyboardEvent): void {
  // Autofill sends key events that have no key.
  if (!event.key || event.defaultPrevented || isComposing(event)) return
  const chord = chordOf(event)
  const modified = chord.startsWith('mod+')
  const pressesControl = (chord === 'enter' || chord === ' ') && isWithin(event, TAKES_ENTER)
  if (!modified && (pressesControl || isWithin(event, TAKES_TEXT))) return

  const keys = prefix.chord && event.timeStamp - prefix.at < SEQUENCE_MS ? `${prefix.chord} ${chord}` : chord
  const bound = [...hotkeys].filter(hotkey => !isDialogOpen() || (modified && hotkey.global))
  const hotkey = bound.findLast(candidate => candidate.keys === keys)
  const beginsSequence = bound.some(candidate => candidate.keys.startsWith(`${keys} `))
  prefix = { chord: '', at: event.timeStamp }
  // In a field, a chord that decides is meant for the text, as Ctrl+Y redoes.
  if (hotkey?.role === 'decides' && (event.repeat || isWithin(event, TAKES_TEXT))) return

  if (!modified && /^\S$/u.test(event.key)) {
    const reading = readKey(typing, hotkey?.role ?? (beginsSequence ? 'acts' : 'stray'))
    setTyping(reading.typing)
    lastLetterAt = event.timeStamp
    if (!reading.obeyed) return
  }
  if (beginsSequence) prefix.chord = chord
  if (!hotkey) return
  event.preventDefault()
  if (hotkey.role === 'decides' && !modified) decideIfAlone(hotkey, event)
  else if (hotkey.isReady()) hotkey.run(event)
}

type HotkeyOptions = Pick<Hotkey, 'label' | 'global'> & {
  /** Give `decides` to every key that dismisses something, and to `ALLOW_KEYS` and `DENY_KEYS`. */
  role?: Exclude<KeyRole, 'stray'>
  /** A key that decides does nothing if it was pressed while this was false. */
  ready?: boolean
  enabled?: boolean
}

/**
 * Binds a chord (`j`, `mod+k`) or a sequence (`g i`). Only `mod` chords fire in a field, and only `global` ones of
 * those behind a dialog. No letter fires while the person seems to be typing.
 * A hotkey with a `label` appears in the shortcut sheet while it is bound.
 */
export function useHotkey(
  keys: string,
  handler: (event: KeyboardEvent) => void,
  { label, global, role = 'acts', ready = true, enabled = true }: HotkeyOptions = {},
): void {
  const run = useEffectEvent(handler)
  const isReady = useEffectEvent(() => ready)
  // Bound before the paint, or a key pressed as soon as its panel shows would be lost.
  useLayoutEffect(() => {
    if (!enabled) return
    const hotkey: Hotkey = { keys, label, global, role, isReady: () => isReady(), run: event => run(event) }
    hotkeys.add(hotkey)
    window.addEventListener('keydown', followTyping, { capture: true })
    window.addEventListener('keydown', onKeyDown)
    window.addEventListener('pointerdown', startAfresh, { capture: true })
    // A click into a page's frame shows here only as a loss of the focus.
    window.addEventListener('blur', dropDecision)
    return () => {
      hotkeys.delete(hotkey)
    }
  }, [keys, label, global, role, enabled])
}

export const labelledHotkeys = (): Hotkey[] => [...hotkeys].filter(hotkey => hotkey.label)

function watchTyping(watcher: () => void): () => void {
  typingWatchers.add(watcher)
  return () => typingWatchers.delete(watcher)
}

/** True while the keys that are pressed are taken for text that reaches no field. */
export const useIsTypingAstray = (): boolean => useSyncExternalStore(watchTyping, () => typing === 'yes')
