import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { fold, searchWords } from '../contract/search.ts'
import { SEEDED } from '../testing/seeded.ts'
import { highlighted } from './highlight.ts'
import { matcher } from './search.ts'

const letters = fc.array(fc.constantFrom(...'abAB1 \n"*.([\\$|发票éİΣςßﬁＡ㍿😀', 'e\u0301', 'ｶﾞ'), { maxLength: 20 })
const texts = letters.map(each => each.join(''))
const marked = (text, search) => highlighted(text, search).filter(piece => piece.found)

test('the words of a search are the same when they are searched for again', async () => {
  await fc.assert(
    fc.property(fc.oneof(texts, fc.string({ unit: 'grapheme' })), text => {
      expect(searchWords(searchWords(text).join(' '))).toEqual(searchWords(text))
    }),
    SEEDED,
  )
})

test('any part of a text finds it, and is marked in it', async () => {
  await fc.assert(
    fc.property(letters, fc.nat(19), fc.nat(5), (all, at, length) => {
      const [text, part] = [all.join(''), all.slice(at, at + length).join('')]
      expect(matcher(part)(text)).toBe(true)
      expect(marked(text, part).length > 0).toBe(searchWords(part).length > 0)
    }),
    SEEDED,
  )
})

test('a word that is found is marked, also where it is only a part of what one sign stands for', async () => {
  await fc.assert(
    fc.property(texts, fc.nat(), (text, at) => {
      const signs = [...fold(text).replace(/\s/g, '')]
      fc.pre(signs.length > 0)
      expect(marked(text, signs[at % signs.length])).not.toEqual([])
    }),
    SEEDED,
  )
})

test('marking changes no text', async () => {
  await fc.assert(
    fc.property(texts, texts, (text, search) => {
      const parts = highlighted(text, search).map(piece => piece.part)
      expect(parts.join('')).toBe(text)
      expect(parts.every(part => part.isWellFormed())).toBe(true)
    }),
    SEEDED,
  )
})
