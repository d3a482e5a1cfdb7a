import { fold, searchWords } from '../contract/search.ts'

type Piece = { at: number; part: string; found: boolean }

/** A search for one letter must not turn a long text into endless marks. */
const MOST_MARKS = 500

/** Half-width kana have their voicing marks as letters of their own. */
const LETTER = /.[\p{M}\uff9e\uff9f]*/gsu

/** The text as a search compares it, and for each of its places where that letter starts and ends as written. */
function foldedWithPlaces(text: string): { folded: string; starts: number[]; ends: number[] } {
  let folded = ''
  const starts: number[] = []
  const ends: number[] = []
  for (const { 0: letter, index } of text.matchAll(LETTER)) {
    folded += fold(letter)
    while (starts.length < folded.length) {
      starts.push(index)
      ends.push(index + letter.length)
    }
  }
  return { folded, starts, ends }
}

/** Cuts a text into the parts that are words of the search, and the parts between them. */
export function highlighted(text: string, search: string): Piece[] {
  const words = searchWords(search).sort((a, b) => b.length - a.length)
  if (words.length === 0) return [{ at: 0, part: text, found: false }]
  const anyWord = new RegExp(words.map(word => word.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')).join('|'), 'g')
  const { folded, starts, ends } = foldedWithPlaces(text)
  const edges: number[] = []
  for (const { 0: word, index } of [...folded.matchAll(anyWord)].slice(0, MOST_MARKS)) {
    // One letter as written, such as a ligature, can hold two words.
    edges.push(Math.max(starts[index] ?? 0, edges.at(-1) ?? 0), ends[index + word.length - 1] ?? text.length)
  }
  return [0, ...edges]
    .map((start, at) => ({ at, part: text.slice(start, edges[at]), found: at % 2 === 1 }))
    .filter(piece => piece.part)
}
