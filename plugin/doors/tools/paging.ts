// DSH cuts a tool's result at 50,000 bytes, and Codex at about 40,000. Ours stays below both, and says how to get the rest.

import { firstChars } from '../../../lib/contract/text.ts'
import { quoted } from '../../core/wording.ts'

/** Leaves room for a receipt and a note around a page. */
const PAGE_BYTES = 32_000

/** Builds a page of `size` entries, or of fewer where its text would be cut. */
export function fitPage<Page>(size: number, build: (size: number) => Page, render: (page: Page) => string): Page {
  const page = build(size)
  const bytes = Buffer.byteLength(render(page))
  if (bytes <= PAGE_BYTES || size === 1) return page
  return fitPage(Math.max(1, Math.floor((size * PAGE_BYTES) / bytes)), build, render)
}

export type TextPage = { text: string; nextOffset?: number }

/** The part of `whole` that starts at `offset` and still fits once it is quoted: for DSH, or as JSON for an MCP client. */
export function textPage(whole: string, offset: number): TextPage {
  const rest = whole.slice(offset)
  const text = fitPage(
    PAGE_BYTES,
    size => firstChars(rest, size),
    part => JSON.stringify(quoted(part)),
  )
  return text.length < rest.length ? { text, nextOffset: offset + text.length } : { text }
}

/** A receipt, then another session's words, fenced so that they cannot pass for ours. */
export function renderQuoting(receipt: { relayId: string }, { text, nextOffset }: TextPage): string {
  const shown = `${JSON.stringify(receipt)}\n${quoted(text)}`
  if (nextOffset === undefined) return shown
  return `${shown}\nThe text goes on. Read on with list_relays(relayId="${receipt.relayId}", offset=${nextOffset}).`
}
