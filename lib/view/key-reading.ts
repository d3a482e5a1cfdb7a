// Tells shortcuts from text that was meant for a field and missed it.

/** After this long without a key, the person has stopped typing. */
export const PAUSE_MS = 1500

/** A key that decides acts only once this has passed with no key after it, as it may be the start of a word. */
export const ALONE_MS = 400

/** `maybe` follows one key that was no shortcut, or typing in a field. `yes` follows more than that. */
export type Typing = 'no' | 'maybe' | 'yes'

/** What a key is bound to. `stray` is a character that is bound to nothing. */
export type KeyRole = 'decides' | 'moves' | 'acts' | 'stray'

/** Whether the key does its job, and how things stand for the key after it. */
export function readKey(typing: Typing, role: KeyRole): { obeyed: boolean; typing: Typing } {
  // Moving to another row is harmless, and shows that the person knows where their keys go.
  const obeyed = role === 'moves' ? typing !== 'yes' : role !== 'stray' && typing === 'no'
  if (obeyed) return { obeyed, typing: 'no' }
  return { obeyed, typing: typing === 'no' ? 'maybe' : 'yes' }
}
