/** True for a key that belongs to an input method. Safari ends the composition first, and leaves only code 229. */
export const isComposing = (event: KeyboardEvent): boolean => event.isComposing || event.keyCode === 229

/** A key press as hotkeys spell it: `j`, `?`, `enter`, `shift+e`, `mod+k`. */
export function chordOf(event: Pick<KeyboardEvent, 'key' | 'metaKey' | 'ctrlKey' | 'altKey' | 'shiftKey'>): string {
  // Shift is already part of a symbol such as `?`.
  const shifted = event.shiftKey && /^[a-z]/i.test(event.key)
  return [(event.metaKey || event.ctrlKey) && 'mod', event.altKey && 'alt', shifted && 'shift', event.key.toLowerCase()]
    .filter(Boolean)
    .join('+')
}
