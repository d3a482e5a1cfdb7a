// A command's output, of which the beginning and the end are kept, however much it prints.

import { stripVTControlCharacters } from 'node:util'
import { LIMITS } from '../../../lib/contract/vocabulary.ts'

const HEAD_CHARS = 500_000
const TAIL_CHARS = 1_500_000
const GAP = '\n[… Session Hive left out a part of this output …]\n'

/** `length` counts all that was printed, so an offset means the same however much has been dropped since. */
export type Log = { head: string; tail: string; length: number }

export const emptyLog = (): Log => ({ head: '', tail: '', length: 0 })

export function append(log: Log, printed: string, afterGap = false): void {
  // SQLite's text ends at a NUL.
  const text = (afterGap ? GAP : '') + printed.replaceAll('\0', '\uFFFD')
  const room = Math.max(HEAD_CHARS - log.head.length, 0)
  log.head += text.slice(0, room)
  log.tail = (log.tail + text.slice(room)).slice(-TAIL_CHARS)
  log.length += text.length
}

export function textFrom({ head, tail, length }: Log, offset: number): string {
  const tailStart = length - tail.length
  if (offset >= tailStart) return tail.slice(offset - tailStart).toWellFormed()
  return (head.slice(offset) + (tailStart > head.length ? GAP : '') + tail).toWellFormed()
}

export const endOf = (log: Log, chars: number = LIMITS.checkTailChars): string =>
  textFrom(log, Math.max(log.length - chars, 0))

/** The end as a model or a notification should have it: with no colours, and no other control characters. */
export function plainEndOf(log: Log): string {
  const plain = stripVTControlCharacters(endOf(log, 4 * LIMITS.checkTailChars))
    .replace(/\r\n?/g, '\n')
    .replace(/(?![\n\t])\p{Cc}/gu, '')
    .trimEnd()
  const isCut = plain.length > LIMITS.checkTailChars || log.length > 4 * LIMITS.checkTailChars
  return `${isCut ? '…' : ''}${plain.slice(-LIMITS.checkTailChars).toWellFormed()}`
}
