import { renderToStaticMarkup } from 'react-dom/server'
import { expect, it, vi } from 'vitest'
import { DSH_WORDS } from '../../../lib/messages/dsh.ts'
import { MAX_PARSED_CHARS } from '../../../lib/view/markdown.ts'
import { Failure, Prose, RelayState } from './parts.tsx'

vi.mock('../hooks.ts', () => ({ useWords: () => DSH_WORDS.zh }))

const html = (text: string) => renderToStaticMarkup(<Prose text={text} />)

it('links only to other sites', () => {
  const text = '[a](src/a.ts) [b](/settings) [c](https://example.com/)'
  expect(html(text).match(/href="[^"]*"/g)).toEqual(['href="https://example.com/"'])
})

it('shows a very long text as it was written', () => {
  expect(html('**bold**')).toContain('<strong>')
  expect(html(`**bold** ${'x'.repeat(MAX_PARSED_CHARS)}`)).toContain('**bold**')
})

it("words a failure by its code, and quotes only a worker's own words", () => {
  const said = (code, message) => renderToStaticMarkup(<Failure error={{ code, message }} />)
  expect(said('CANCELLED', 'Do not send it again.')).toContain(DSH_WORDS.zh.ended.CANCELLED)
  expect(said('TASK_FAILED', 'No $& in {cause}')).toMatch(/\p{Script=Han}.*No \$&amp; in \{cause\}/u)
  expect(said('FROM_A_LATER_RELEASE', 'As it was said')).toContain('As it was said')
})

it('says of a reply that nothing checked it', () => {
  const relay = { state: 'replied', kind: 'request', via: 'api', verification: null }
  expect(renderToStaticMarkup(<RelayState relay={relay} />)).toContain(DSH_WORDS.zh.state.unchecked)
})
