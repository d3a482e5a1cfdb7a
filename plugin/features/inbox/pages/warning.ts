// What a model is told of the parts of its page that cannot work.

import { clip } from '../../../../lib/contract/text.ts'

/** `breaks`: the page may be useless, so the call does not wait for its answer. */
export type Warning = { text: string; breaks: boolean }

const NAMED = 10
const ADDRESS_CHARS = 200
/** Without a web font, the browser takes another. */
const FONT = /^(https?:)?\/\/fonts\.|\.(woff2?|[ot]tf)([?#]|$)/i

export function warningOf(unloadable: string[]): Warning | undefined {
  if (unloadable.length === 0) return undefined
  const named = unloadable.slice(0, NAMED).map(address => clip(address, ADDRESS_CHARS))
  const rest = unloadable.length > NAMED ? ` and ${unloadable.length - NAMED} more` : ''
  const list = `These cannot load or run in a page: ${named.join(', ')}${rest}.`
  if (unloadable.every(address => FONT.test(address))) return { text: `${list} Other fonts were used.`, breaks: false }
  return {
    text: `${list} A page has no network. Write the code and data into it, or link workspace files by relative path in src or href. It is shown without them, and this call did not wait. Render a fixed version with this pageId now.`,
    breaks: true,
  }
}
