import { stripVTControlCharacters as plain } from 'node:util'
import * as fc from 'fast-check'
import stringWidth from 'string-width'
import { expect, test } from 'vitest'
import { inert, inertJson } from './inert.ts'
import { table } from './table.ts'
import { section } from './tones.ts'

const ACTIVE = /(?![\t\n])[\p{Cc}\u202e]/u
const hostile = fc.string({ unit: fc.constantFrom(...'\x1b\x9b\x07\r\n\b\0\x7f\u202e[]0;2mJa你') })

const COLUMNS = [
  { head: 'ID', cell: row => row[0] },
  { head: 'TITLE', cell: row => row[1], maxWidth: 30 },
  { head: 'END', cell: () => '|' },
]
const linesOf = (rows, room) => plain(table(rows, COLUMNS, room)).split('\n')

test.each([
  ['\x1b[2J\x1b[1;1Hgone', '␛[2J␛[1;1Hgone'],
  ['\x1b]0;title\x07', '␛]0;title␇'],
  ['safe\rfake', 'safe␍fake'],
  ['\x9b2J\u202eexe', '�2J�exe'],
  ['\x1b[31mred\x1b[0m', 'red'],
  ['one\r\n\t两 👩‍💻', 'one\n\t两 👩‍💻'],
])('%j is printed as %j', (text, shown) => {
  expect(inert(text)).toBe(shown)
})

test('no text keeps a control character, and JSON keeps its value', async () => {
  await fc.assert(
    fc.property(hostile, text => {
      expect(inert(text)).not.toMatch(ACTIVE)
      expect(inertJson({ text }, 2)).not.toMatch(ACTIVE)
      expect(JSON.parse(inertJson({ text }))).toEqual({ text })
    }),
  )
})

test('columns line up under Chinese text, emoji and line breaks', () => {
  const lines = linesOf(
    [
      ['a', '代码审查'],
      ['b', '👩‍💻 é'],
      ['c', 'two\nlines'],
    ],
    Infinity,
  )
  expect(lines).toEqual(['ID  TITLE      END', 'a   代码审查   |', 'b   👩‍💻 é       |', 'c   two lines  |'])
})

test('a narrow terminal cuts text visibly and never an id', () => {
  const [, row] = linesOf([['relay-0123456789ab', '长'.repeat(10_000)]], 40)
  expect(row).toMatch(/^relay-0123456789ab {2}长+… +\|$/)
  expect(stringWidth(row)).toBeLessThanOrEqual(40)
})

test('a spare column gives way before any text is cut', () => {
  const columns = COLUMNS.with(0, { ...COLUMNS[0], spare: true })
  const rowAt = room => plain(table([['long-id', 'A title']], columns, room)).split('\n')[1]
  expect([rowAt(21), rowAt(20)]).toEqual(['long-id  A title  |', 'A title  |'])
})

test("a reply cannot pass for another session's heading", () => {
  expect(plain(section('Worker', 'Done.\n\nReviewer\n  Approved.'))).toBe(
    'Worker\n  Done.\n\n  Reviewer\n    Approved.',
  )
})
