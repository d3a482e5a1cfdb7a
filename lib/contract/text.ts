import { LIMITS } from './vocabulary.ts'

/** The first `maxChars` characters, never half of one. */
export function firstChars(text: string, maxChars: number): string {
  return text.length <= maxChars
    ? text
    : Array.from(text.slice(0, maxChars * 2))
        .slice(0, maxChars)
        .join('')
}

/** Shortens visibly: a text that lost its end gains an ellipsis. */
export function clip(text: string, maxChars: number): string {
  const head = firstChars(text, maxChars)
  return head.length === text.length ? text : `${head}…`
}

export const oneLine = (text: string): string => text.replace(/[\s\p{Cc}]+/gu, ' ').trim()

export const titleFits = (title: string): boolean =>
  new TextEncoder().encode(oneLine(title)).length <= LIMITS.titleBytes

/** What a task is called in lists and headings: its beginning, on one line. A link to it needs some text, whatever it holds. */
export const headlineOf = (text: string): string =>
  clip(oneLine(text.trimStart().slice(0, 1000)), LIMITS.titleChars) || (text.trim() && '…')

/** The shorter name that a model knows a task by. */
export const labelOf = (text: string): string => firstChars(headlineOf(text), LIMITS.labelChars).trimEnd()

/** A text as one word of a POSIX shell. */
export const shellWord = (text: string): string =>
  /^[\p{L}\p{N}._/-]+$/u.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`
