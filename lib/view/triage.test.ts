import { describe, expect, test } from 'vitest'
import { isOnlyNews, nextAfter, steadyRows, stepFrom } from './triage.ts'

/** Rows as letters. A capital is a row that is gone. */
const rowsOf = letters => [...letters].map(each => ({ item: { id: each.toLowerCase() }, gone: each < 'a' }))
const spell = rows => rows.map(({ item, gone }) => (gone ? item.id.toUpperCase() : item.id)).join('')
const shownNext = (shown, ranked, frozen, readingId = null) =>
  spell(
    steadyRows(
      rowsOf(shown),
      [...ranked].map(id => ({ id })),
      frozen,
      readingId,
    ),
  )

describe('the list', () => {
  test('keeps every row in place while it is handled, whatever arrives, closes or rises', () => {
    expect(shownNext('abc', 'nca', true)).toBe('aBcn')
  })

  test('takes the ranking again once it is left alone', () => {
    expect(shownNext('aBcn', 'nca', false)).toBe('nca')
  })

  test('keeps the row that is being read after it closed', () => {
    expect(shownNext('abc', 'ac', false, 'b')).toBe('aBc')
    expect(shownNext('ABcd', 'cd', false, 'b')).toBe('Bcd')
  })

  test('steps over rows that are gone, and stops at either end', () => {
    const rows = rowsOf('aBc')
    expect(stepFrom(rows, 'a', 1).id).toBe('c')
    expect(stepFrom(rows, 'c', -1).id).toBe('a')
    expect(stepFrom(rows, 'c', 1)).toBeUndefined()
    expect(stepFrom(rows, 'a', -1)).toBeUndefined()
    expect(stepFrom(rows, 'unlisted', -1).id).toBe('a')
  })

  test('moves on past all that was just closed, and back from the end', () => {
    expect(nextAfter(rowsOf('abcd'), 'b', ['b', 'c']).id).toBe('d')
    expect(nextAfter(rowsOf('abcd'), 'c', ['c', 'd']).id).toBe('b')
    expect(nextAfter(rowsOf('a'), 'a', ['a'])).toBeUndefined()
  })
})

test.each([
  [true, 0, true],
  [true, 1, false],
  [false, 0, false],
])('an item with dismissible %s that blocks %i is swept up by select-all: %s', (dismissible, blocks, swept) => {
  expect(isOnlyNews({ dismissible, blocks })).toBe(swept)
})
