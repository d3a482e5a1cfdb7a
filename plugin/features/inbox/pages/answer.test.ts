import { expect, test } from 'vitest'
import { checkAnswer } from './answer.ts'

test('an answer at both limits is kept whole', () => {
  const answer = { data: 'x'.repeat(16 * 1024 - 2), summary: '🐝'.repeat(500) }
  expect(checkAnswer(answer)).toEqual(answer)
})

test('missing data is null, and a summary loses its outer spaces', () => {
  expect(checkAnswer({ summary: ' 同意\r\n' })).toEqual({ data: null, summary: '同意' })
})

test.each([
  ['nothing', null, /\{ data, summary \}/],
  ["another kind's answer", { decision: 'allow' }, /\{ data, summary \}/],
  ['a blank summary', { data: 1, summary: ' ' }, /\{ data, summary \}/],
  ['a long summary', { data: 1, summary: 'x'.repeat(501) }, /500 characters/],
  ['data that is large in bytes', { data: '字'.repeat(5461), summary: 'a' }, /16385 bytes.*16384/],
  ['a BigInt', { data: 1n, summary: 'a' }, /not JSON/],
  ['a function', { data: () => 1, summary: 'a' }, /not JSON/],
])('refuses %s', (_, answer, message) => {
  expect(() => checkAnswer(answer)).toThrow(message)
})
