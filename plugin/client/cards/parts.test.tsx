import { renderToStaticMarkup } from 'react-dom/server'
import { expect, it, vi } from 'vitest'
import { DSH_WORDS } from '../../../lib/messages/dsh.ts'
import { MAX_PARSED_CHARS } from '../../../lib/view/markdown.ts'
import { Failure, JumpButton, Prose, RelayState } from './parts.tsx'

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

it('jumps to a session of DSH, and links to the dashboard for a pool or another agent', () => {
  const hrefOf = id => /href="([^"]*)"/.exec(renderToStaticMarkup(<JumpButton sessionId={id} label="Jump" />))?.[1]
  expect(['session-1', 'pool:coders', 'acp-0123456789ab', 'agent-0123456789ab'].map(hrefOf)).toEqual([
    undefined,
    '/hive/pools/',
    '/hive/session/?id=acp-0123456789ab',
    '/hive/session/?id=agent-0123456789ab',
  ])
})
