import { basename } from 'node:path'
import { HiveError } from '../../../lib/contract/errors.ts'
import { LIMITS } from '../../../lib/contract/vocabulary.ts'
import type { PageRequest } from './types.ts'
import { findInWorkspace } from './workspace.ts'

export type PageSource = { html: string; title: string; asks: boolean }

function checkSize(what: string, bytes: number): void {
  if (bytes <= LIMITS.pageHtmlBytes) return
  const message = `${what} is ${bytes} bytes, over the limit of ${LIMITS.pageHtmlBytes}. Shorten it, and keep images in workspace files, which do not count.`
  throw new HiveError('TOO_LARGE', message)
}

const callsSubmit = (html: string): boolean =>
  /\b(dshSurface|dshRender|openchamber)\b/.test(html) && /submit/.test(html)

/** Turns a request into one self-contained document. */
export async function loadPage(request: PageRequest, workspace: string): Promise<PageSource> {
  let html = request.html ?? ''
  if (request.path === undefined) checkSize('`html`', Buffer.byteLength(html))
  else {
    const file = await findInWorkspace(workspace, workspace, request.path)
    checkSize(JSON.stringify(request.path), file.bytes)
    html = new TextDecoder().decode(await file.read())
  }
  if (!html.trim()) throw new HiveError('INVALID_ARGUMENT', 'The page is empty. Give it some HTML.')
  return { html, title: request.title || basename(request.path ?? 'Page'), asks: callsSubmit(html) }
}
