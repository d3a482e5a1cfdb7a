import { expect, it } from 'vitest'
import { contentOf, nextAttempt } from './send-attempt.ts'

it('takes a form that was touched but not changed for the same', () => {
  const sent = contentOf({ to: ['a', 'b'], text: 'Go' })
  expect(contentOf({ budget: '', files: [], text: 'Go', temporary: false, to: ['b', 'a'] })).toBe(sent)
  expect(contentOf({ to: ['a', 'b'], text: 'Go', budget: '5' })).not.toBe(sent)
  expect(contentOf({ to: ['a', 'b', 'b'], text: 'Go' })).not.toBe(sent)
})

it('keeps its key through edits, and from then on no longer knows what the host may have', () => {
  const first = nextAttempt(null, 'A')
  expect(nextAttempt(first, 'A')).toEqual(first)
  expect(nextAttempt(nextAttempt(first, 'B'), 'B')).toEqual({ key: first.key, content: null })
  expect(nextAttempt(null, 'A').key).not.toBe(first.key)
})
