import { searchWords } from '../contract/search.ts'

type Piece = { at: number; part: string; found: boolean }

/** Cuts a text into the parts that are words of the search, and the parts between them. */
export function highlighted(text: string, search: string): Piece[] {
  const words = [...new Set([...searchWords(search), ...search.split(/\s+/).filter(Boolean)])]
  if (words.length === 0) return [{ at: 0, part: text, found: false }]
  const literals = words.sort((a, b) => b.length - a.length).map(word => word.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'))
  return text
    .split(new RegExp(`(${literals.join('|')})`, 'iu'))
    .map((part, at) => ({ at, part, found: at % 2 === 1 }))
    .filter(piece => piece.part)
}
