import { renderToStaticMarkup } from 'react-dom/server'
import { expect, it, vi } from 'vitest'
import { MAX_PARSED_CHARS } from '../../../lib/view/markdown.ts'
import { Prose } from './parts.tsx'

vi.mock('../hooks.ts', () => ({ useWords: () => ({}) }))

const html = (text: string) => renderToStaticMarkup(<Prose text={text} />)

it('links only to other sites', () => {
  const text = '[a](src/a.ts) [b](/settings) [c](https://example.com/)'
  expect(html(text).match(/href="[^"]*"/g)).toEqual(['href="https://example.com/"'])
})

it('shows a very long text as it was written', () => {
  expect(html('**bold**')).toContain('<strong>')
  expect(html(`**bold** ${'x'.repeat(MAX_PARSED_CHARS)}`)).toContain('**bold**')
})
