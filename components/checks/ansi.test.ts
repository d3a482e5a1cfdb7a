import { expect, test } from 'vitest'
import { spansOf } from './ansi.ts'

test('colours become styles, and all else that a terminal would obey is dropped', () => {
  const link = '\x1b]8;;https://example.com\x07docs\x1b]8;;\x07'
  const spans = spansOf(`10%\r100%\r\n\x1b[2K\x1b[1;31m<b>失败</b>\x1b[0m ${link}\x07\x1b[38;2;1;2;3m!`)
  expect(spans.map(({ text }) => text).join('')).toBe('100%\n<b>失败</b> docs!')
  expect(spans.find(({ text }) => text.includes('失败')).style).toMatchObject({
    color: 'var(--color-danger)',
    fontWeight: 700,
  })
  expect(spans.at(-1).style.color).toContain('rgb(1, 2, 3)')
})
