import { expect, it } from 'vitest'
import { plainLine } from './labels.ts'

it('previews Markdown as one plain line, and never as nothing', () => {
  expect(plainLine('## Result\r\n**Two** fail in `a.ts`, see #12')).toBe('Result Two fail in a.ts, see #12')
  expect(plainLine('```')).toBe('```')
})
