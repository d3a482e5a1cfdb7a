import { fold, searchWords } from '../contract/search.ts'

/** Tests whether some fields hold every word of a search. Quotes and operators are text like any other. */
export function matcher(search: string): (...fields: (string | null | undefined)[]) => boolean {
  const words = searchWords(search)
  return (...fields) => {
    if (words.length === 0) return true
    const text = fold(fields.join('\n'))
    return words.every(word => text.includes(word))
  }
}

/** What follows one of these verbs, if the search begins with it. Chinese needs no space after a word. */
export function afterVerb(search: string, ...verbs: string[]): string | undefined {
  const text = fold(search).trim()
  const verb = verbs
    .map(fold)
    .find(word => text.startsWith(word) && (/\p{sc=Han}$/u.test(word) || /^(\s|$)/.test(text.slice(word.length))))
  return verb && text.slice(verb.length).trim()
}
