import { firstChars, oneLine } from '../contract/text.ts'
import { LIMITS } from '../contract/vocabulary.ts'

/** Markdown as one line of a list, without its loudest marks. */
export const plainLine = (text: string): string => {
  const line = oneLine(firstChars(text, LIMITS.briefChars + 1))
  return line.replace(/\*\*|`|(^| )#+(?= )/g, '$1').trim() || line
}
