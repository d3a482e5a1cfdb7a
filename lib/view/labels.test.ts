import { expect, it } from 'vitest'
import { labelOf } from '../contract/text.ts'
import { plainLine, shownLabel } from './labels.ts'

it('marks a label that was cut, and no other', () => {
  expect(shownLabel(labelOf('Audit module 1 for rounding errors in the totals'))).toMatch(/ in th…$/)
  expect(shownLabel(labelOf('Audit module 1'))).toBe('Audit module 1')
})

it('previews Markdown as one plain line, and never as nothing', () => {
  expect(plainLine('## Result\r\n**Two** fail in `a.ts`, see #12')).toBe('Result Two fail in a.ts, see #12')
  expect(plainLine('```')).toBe('```')
})
