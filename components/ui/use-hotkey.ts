import { useEffect, useEffectEvent } from 'react'
import { chordOf, isComposing } from './keys.ts'

type Hotkey = { keys: string; label?: string; global?: boolean; run(event: KeyboardEvent): void }

const SEQUENCE_MS = 1500
const TAKES_TEXT = 'input:not([type=checkbox], [type=radio]), textarea, select, [contenteditable]'
const TAKES_ENTER = 'a, button, summary, input'

const hotkeys = new Set<Hotkey>()
let prefix = { chord: '', at: 0 }

const isDialogOpen = (): boolean => document.querySelector('dialog[open]') !== null

function belongsToPage(event: KeyboardEvent, chord: string): boolean {
  if (chord.startsWith('mod+')) return true
  if (isDialogOpen()) return false
  if (!(event.target instanceof Element)) return true
  return !event.target.closest(chord === 'enter' || chord === ' ' ? `${TAKES_TEXT}, ${TAKES_ENTER}` : TAKES_TEXT)
}

function onKeyDown(event: KeyboardEvent): void {
  // Autofill sends key events that have no key.
  if (!event.key || event.defaultPrevented || isComposing(event)) return
  const chord = chordOf(event)
  if (!belongsToPage(event, chord)) return
  const keys = prefix.chord && event.timeStamp - prefix.at < SEQUENCE_MS ? `${prefix.chord} ${chord}` : chord
  const all = [...hotkeys]
  prefix = { chord: all.some(hotkey => hotkey.keys.startsWith(`${keys} `)) ? chord : '', at: event.timeStamp }
  const hotkey = all.findLast(candidate => candidate.keys === keys)
  if (!hotkey || (!hotkey.global && isDialogOpen())) return
  event.preventDefault()
  hotkey.run(event)
}

/**
 * Binds a chord (`j`, `mod+k`) or a sequence (`g i`). Only `mod` chords fire in a field, and only `global` ones of
 * those behind a dialog.
 * A hotkey with a `label` appears in the shortcut sheet while it is bound.
 */
export function useHotkey(
  keys: string,
  handler: (event: KeyboardEvent) => void,
  { label, global, enabled = true }: Pick<Hotkey, 'label' | 'global'> & { enabled?: boolean } = {},
): void {
  const run = useEffectEvent(handler)
  useEffect(() => {
    if (!enabled) return
    const hotkey: Hotkey = { keys, label, global, run: event => run(event) }
    hotkeys.add(hotkey)
    window.addEventListener('keydown', onKeyDown)
    return () => {
      hotkeys.delete(hotkey)
    }
  }, [keys, label, global, enabled])
}

export const labelledHotkeys = (): Hotkey[] => [...hotkeys].filter(hotkey => hotkey.label)
