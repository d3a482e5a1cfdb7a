// The tokens of the relay index. Text is cut into short runs of characters, not words, so that any part of any text
// can be found in any script. The index only narrows the search: each candidate is then checked against its text.

/** Past either, indexing one relay would block the host. Such a relay is a candidate in every search instead. */
const MAX_GRAMS = 20_000
const MAX_DISTINCT_CHARS = 100_000
const MAX_QUERY_GRAMS = 32
const LONG_GRAM = 4
const UNINDEXED_TEXT = 'unindexedtext'

/** Letters that are not ASCII are selective enough in pairs. */
const isAscii = (gram: string): boolean => !/[^!-~！-～]/.test(gram)

/** SQLite would split at ASCII punctuation. Folded text holds no full-width forms, so these are free to stand in. */
const asToken = (word: string): string =>
  word.replace(/[^a-z0-9\P{ASCII}]/gu, mark => String.fromCharCode(mark.charCodeAt(0) + 0xfee0))

export const facetToken = (name: string, value: string): string => Buffer.from(`${name}:${value}`).toString('hex')

export function textTokens(words: readonly string[]): string[] {
  const distinct = [...new Set(words)]
  if (distinct.reduce((sum, word) => sum + word.length, 0) > MAX_DISTINCT_CHARS) return [UNINDEXED_TEXT]
  const grams = new Set<string>()
  for (const word of distinct) {
    const token = asToken(word)
    const allAscii = isAscii(token)
    for (let at = 0; at < token.length; at++) {
      grams.add(token.charAt(at)).add(token.slice(at, at + 2))
      const long = token.slice(at, at + LONG_GRAM)
      if (long.length === LONG_GRAM && (allAscii || isAscii(long))) grams.add(long)
      if (grams.size > MAX_GRAMS) return [UNINDEXED_TEXT]
    }
  }
  return [...grams]
}

function gramsToFind(word: string): string[] {
  const token = asToken(word)
  if (token.length === 1) return [token]
  const size = token.length >= LONG_GRAM && isAscii(token) ? LONG_GRAM : 2
  return Array.from({ length: token.length - size + 1 }, (_, at) => token.slice(at, at + size))
}

/** The full-text expression for relays that may hold every one of `words`. */
export function textExpression(words: readonly string[]): string {
  const grams = [...new Set(words.flatMap(gramsToFind))].slice(0, MAX_QUERY_GRAMS)
  return `(${grams.map(gram => `"${gram}"`).join(' AND ')}) OR ${UNINDEXED_TEXT}`
}
