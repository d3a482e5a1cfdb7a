// Models write much of what we print. None of it may move the cursor, set the title or reorder a line.

import { oneLine } from '../../lib/contract/text.ts'

/** Controls other than tab and line feed, and the overrides of writing direction. */
const ACTIVE = /[[\p{Cc}--[\t\n]]\u202a-\u202e\u2066-\u2069]/gv
const COLOURS = /\p{Cc}\[[\d;]*m/gu
const CONTROL_PICTURES = 0x2400

/** Drops colours and shows every other control as a symbol, such as ␛. */
export const inert = (text: string): string =>
  text
    .replace(/\r\n/g, '\n')
    .replace(COLOURS, match => (match.startsWith('\x1b') ? '' : match))
    .replace(ACTIVE, control => (control < ' ' ? String.fromCharCode(CONTROL_PICTURES + control.charCodeAt(0)) : '�'))

export const inertLine = (text: string): string => oneLine(inert(text))

/** Escapes the controls that `JSON.stringify` leaves as they are. The value stays the same. */
export const inertJson = (value: unknown, indent?: number): string =>
  JSON.stringify(value, null, indent).replace(
    ACTIVE,
    control => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`,
  )
