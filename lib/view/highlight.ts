import { fold, searchWords } from '../contract/search.ts'

type Piece = { at: number; part: string; found: boolean }

/** A search for one letter must not turn a long text into endless marks. */
const MOST_MARKS = 500

/** The text as a search compares it, and for each of its places the place in the text as written. */
function foldedWithPlaces(text: string): { folded: string; places: number[] } {
  let folded = ''
  const places: number[] = []
  for (const { 0: letter, index } of text.matchAll(/.\p{M}*/gsu)) {
    folded += fold(letter)
    while (places.length < folded.length) places.push(index)
  }
  return { folded, places }
}

/** Cuts a text into the parts that are words of the search, and the parts between them. */
export function highlighted(text: string, search: string): Piece[] {
  const words = searchWords(search).sort((a, b) => b.length - a.length)
  if (words.length === 0) return [{ at: 0, part: text, found: false }]
  const anyWord = new RegExp(words.map(word => word.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')).join('|'), 'g')
  const { folded, places } = foldedWithPlaces(text)
  const edges = [...folded.matchAll(anyWord)]
    .slice(0, MOST_MARKS)
    .flatMap(({ 0: word, index }) => [places[index], places[index + word.length]])
    .map(place => place ?? text.length)
  return [0, ...edges]
    .map((start, at) => ({ at, part: text.slice(start, edges[at]), found: at % 2 === 1 }))
    .filter(piece => piece.part)
}
