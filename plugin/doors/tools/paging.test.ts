import { expect, test } from 'vitest'
import { fitPage, renderQuoting, textPage } from './paging.ts'

const HOST_CUT_BYTES = 50_000

test.each([
  ['plain text', 'word '.repeat(40_000)],
  ['blank lines', `a${'\n'.repeat(100_000)}z`],
  ['Chinese', '汉字'.repeat(40_000)],
  ['emoji', `a${'🐝'.repeat(50_000)}`],
])('the pages of %s fit under the host’s cut and add up to the whole', (_, whole) => {
  const pages = [textPage(whole, 0)]
  while (pages.at(-1).nextOffset) pages.push(textPage(whole, pages.at(-1).nextOffset))
  expect(pages.length).toBeGreaterThan(1)
  expect(pages.map(page => page.text).join('') === whole).toBe(true)
  for (const page of pages) {
    expect(page.text.isWellFormed()).toBe(true)
    expect(Buffer.byteLength(renderQuoting({ relayId: 'r-1' }, page))).toBeLessThan(HOST_CUT_BYTES)
  }
})

test('a short text is one page, with no word of reading on', () => {
  expect(renderQuoting({ relayId: 'r-1' }, textPage('Done.', 0))).not.toContain('list_relays')
})

test('a list of large entries is shortened until it fits', () => {
  const page = fitPage(60, size => Array(size).fill('x'.repeat(2000)), JSON.stringify)
  expect(page).toHaveLength(15)
})
