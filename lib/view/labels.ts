import { firstChars, oneLine } from '../contract/text.ts'
import { LIMITS } from '../contract/vocabulary.ts'

/** A relay's label is the start of its task, cut without a mark. One of full length gains an ellipsis. */
export const shownLabel = (label: string): string => (label.length >= LIMITS.labelChars - 1 ? `${label}…` : label)

/** Markdown as one line of a list, without its loudest marks. */
export const plainLine = (text: string): string => {
  const line = oneLine(firstChars(text, LIMITS.briefChars + 1))
  return line.replace(/\*\*|`|(^| )#+(?= )/g, '$1').trim() || line
}
