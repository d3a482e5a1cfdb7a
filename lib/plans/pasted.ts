// Undoes what a chat or a web page adds to a plan. Every line keeps its number.

import { parseDocument, visit } from 'yaml'
import { PlanFileError } from './faults.ts'

const FENCE = /^(```|~~~)/

/** The inside of a Markdown fence. A fence within a task's text is indented, and so is none. */
export function withoutFence(text: string): string {
  const lines = text.split('\n')
  const fences = lines.flatMap((line, index) => (FENCE.test(line) ? index : []))
  const [open, close = lines.length, third] = fences
  if (open === undefined) return text
  const isInside = (index: number): boolean => index > open && index < close
  if (third !== undefined || lines.some((line, index) => !isInside(index) && /^tasks:\s*\[?\s*$/.test(line))) {
    const message =
      'A Markdown fence begins here. Keep one fence around the whole plan, and indent a fence that is part of a text.'
    throw new PlanFileError([{ line: (third ?? open) + 1, message }])
  }
  return lines.map((line, index) => (isInside(index) ? line : '')).join('\n')
}

const ODD_SPACES = /[\u00A0\u2000-\u200A\u202F\u3000]/g

/** Its keys in order, or null where it is not valid. */
function outlineOf(text: string): string | null {
  const document = parseDocument(text, { uniqueKeys: false, prettyErrors: false, logLevel: 'silent' })
  const keys: string[] = []
  visit(document, { Pair: (_place, { key }, path) => void keys.push(`${path.length} ${key}`) })
  return document.errors.length > 0 ? null : keys.join('\n').replace(ODD_SPACES, ' ')
}

/** YAML takes a no-break or wide space for a letter. They become spaces where that decides the plan's structure. */
export function withPlainSpaces(text: string): string {
  const spaced = text.replace(ODD_SPACES, ' ')
  if (spaced === text) return text
  const asTyped = outlineOf(text)
  return asTyped !== null && (outlineOf(spaced) ?? asTyped) === asTyped ? text : spaced
}
