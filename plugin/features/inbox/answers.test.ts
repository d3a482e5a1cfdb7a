import { describe, expect, test } from 'vitest'
import { approvalAnswer, holdAnswer, questionAnswer, textAnswer } from './answers.ts'

const questions = [
  { id: 'db', question: 'Which?', options: [{ label: 'SQLite' }, { label: '云数据库' }], multiSelect: false },
  { id: 'os', question: 'Where?', options: [{ label: 'Linux' }, { label: 'macOS' }], multiSelect: true },
]
const skipped = id => ({ id, selected: [] })

describe('a question', () => {
  test('takes its parts in any order, with repeats and stray spaces', () => {
    const answers = [
      { id: 'os', selected: ['Linux', 'Linux', 'macOS'], custom: ' BSD\r\n' },
      { id: 'db', selected: ['云数据库'], custom: '  ' },
    ]
    expect(questionAnswer({ answers }, questions).answers).toEqual([
      { id: 'db', selected: ['云数据库'] },
      { id: 'os', selected: ['Linux', 'macOS'], custom: 'BSD' },
    ])
  })

  test('may have every part skipped', () => {
    const answers = [skipped('db'), skipped('os')]
    expect(questionAnswer({ answers }, questions)).toEqual({ answers })
  })

  test.each([
    [[skipped('db')], /one answer for each of "db", "os"/],
    [[skipped('db'), skipped('os'), skipped('db')], /one answer for each/],
    [[{ id: 'db', selected: ['Redis'] }, skipped('os')], /no option "Redis". Choose from "SQLite", "云数据库"/],
    [[{ id: 'db', selected: ['SQLite', '云数据库'] }, skipped('os')], /takes one option/],
    [[{ id: 'db', selected: ['SQLite'], custom: 'both' }, skipped('os')], /takes one option/],
    [[{ id: 'db', selected: 'SQLite' }], /answers\.0\.selected/],
  ])('refuses %j, naming the fault', (answers, message) => {
    expect(() => questionAnswer({ answers }, questions)).toThrow(message)
  })
})

test('an approval cannot be allowed always', () => {
  expect(approvalAnswer({ decision: 'deny' })).toEqual({ decision: 'deny' })
  expect(() => approvalAnswer({ decision: 'always' })).toThrow(/An approval takes/)
})

test('a hold takes only a decision', () => {
  expect(holdAnswer({ decision: 'always' })).toEqual({ decision: 'always' })
  expect(() => holdAnswer({ text: 'Go on' })).toThrow(/A hold takes/)
})

describe('a result or an attention item', () => {
  test('sends nothing on for blank text or no body', () => {
    expect(textAnswer({ text: ' \n' }, false)).toEqual({})
    expect(textAnswer(undefined, false)).toEqual({})
  })

  test("refuses another kind's answer", () => {
    expect(() => textAnswer({ decision: 'allow' }, false)).toThrow(/This item takes/)
  })

  test('retries only where mail was kept', () => {
    expect(textAnswer({ retry: true }, true)).toEqual({ retry: true })
    expect(() => textAnswer({ retry: true }, false)).toThrow(/kept no mail/)
  })
})
