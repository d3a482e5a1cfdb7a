import { basename, dirname } from 'node:path'
import { HiveError } from '../../../../lib/contract/errors.ts'
import { clip } from '../../../../lib/contract/text.ts'
import { LIMITS } from '../../../../lib/contract/vocabulary.ts'
import { findInWorkspace, readText } from '../../sessions/workspace.ts'
import { inlineFiles } from './inline.ts'
import type { PageRequest } from './types.ts'
import { type Warning, warningOf } from './warning.ts'

export type PageSource = { html: string; title: string; asks: boolean; warning?: Warning }

function checkSize(what: string, bytes: number): void {
  if (bytes <= LIMITS.pageHtmlBytes) return
  const message = `${what} is ${bytes} bytes, over the limit of ${LIMITS.pageHtmlBytes}. Shorten it, and keep images, styles and scripts in workspace files, which do not count.`
  throw new HiveError('TOO_LARGE', message)
}

const callsSubmit = (html: string): boolean =>
  /\b(dshSurface|dshRender|openchamber)\b/.test(html) && /submit/.test(html)

async function readPage(
  { html = '', path }: PageRequest,
  workspace: string,
  from: string,
): Promise<{ html: string; folder: string }> {
  if (path === undefined) {
    checkSize('html', Buffer.byteLength(html))
    return { html, folder: from }
  }
  const file = await findInWorkspace(workspace, from, path)
  checkSize(JSON.stringify(path), file.bytes)
  return { html: await readText(file, path), folder: dirname(file.path) }
}

/** Turns a request into one self-contained document. */
export async function loadPage(request: PageRequest, workspace: string, from = workspace): Promise<PageSource> {
  const { html, folder } = await readPage(request, workspace, from)
  if (!html.trim()) throw new HiveError('INVALID_ARGUMENT', 'The page is empty. Give it some HTML.')
  // The parser takes over 1 MB, so it waits for the first page.
  const { readMarkup } = await import('./markup.ts')
  const { title, spots } = readMarkup(html)
  const inlined = await inlineFiles(html, spots, { workspace, folder })
  return {
    html: inlined.html,
    title: request.title || clip(title || basename(request.path ?? 'Page'), LIMITS.titleChars - 1),
    asks: callsSubmit([html, ...inlined.scripts].join('\n')),
    warning: warningOf(inlined.unloadable),
  }
}
