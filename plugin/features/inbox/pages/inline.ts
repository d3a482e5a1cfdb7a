import { basename, dirname, extname } from 'node:path'
import { unescape as decodePercents } from 'node:querystring'
import { HiveError } from '../../../../lib/contract/errors.ts'
import { findInWorkspace, readText, type WorkspaceFile } from '../../sessions/workspace.ts'
import { IMAGE_BUDGET_BYTES, IMAGE_TYPES } from './images.ts'
import type { Spot } from './markup.ts'
import { type Reference, referencesIn, type Syntax, type Use } from './references.ts'

/** Browsers tell these apart by their content, so they need no exact media type. */
const FONT_SOUND_OR_FILM = /\.(woff2?|[ot]tf|mp[34]|m4a|wav|ogg|webm)$/i

const CODE: Partial<Record<Use, { type: string; syntax: Syntax }>> = {
  style: { type: 'text/css', syntax: 'css' },
  script: { type: 'text/javascript', syntax: 'js' },
}

const IN_THE_PAGE = /^($|#|(data|blob|about):)/i
/** One letter before a colon is a Windows drive, and not a scheme. */
const REMOTE = /^([a-z][a-z\d+.-]+:|\/\/)/i

const asAttribute = (name: string, value: string): string =>
  `${name}="${value.replaceAll('&', '&amp;').replaceAll('"', '&quot;')}"`

/**
 * Puts each workspace file that the page names into it as a `data:` address. Every other byte stays as it is.
 * `scripts` are the texts of the linked scripts, and `unloadable` names what the page will have to do without.
 */
export async function inlineFiles(
  html: string,
  spots: Spot[],
  place: { workspace: string; folder: string },
): Promise<{ html: string; scripts: string[]; unloadable: string[] }> {
  const unloadable = new Set<string>()
  const scripts: string[] = []
  let spent = 0

  function spend(name: string, bytes: number): void {
    if (spent + bytes > IMAGE_BUDGET_BYTES) {
      const message = `With ${JSON.stringify(name)} (${bytes} bytes), the page's images and other files pass the limit of ${IMAGE_BUDGET_BYTES} bytes (5 MB) in all. Use fewer or smaller ones.`
      throw new HiveError('TOO_LARGE', message)
    }
    spent += bytes
  }

  /** `trail` holds the files that led here, the nearest first. */
  async function encode(file: WorkspaceFile, name: string, use: Use, trail: string[]): Promise<string> {
    const code = CODE[use]
    if (code) {
      const text = await rewrite(await readText(file, name), code.syntax, [file.path, ...trail])
      if (use === 'script') scripts.push(text)
      return `data:${code.type};charset=utf-8;base64,${Buffer.from(text).toString('base64')}`
    }
    const type = IMAGE_TYPES.get(extname(name).toLowerCase()) ?? 'application/octet-stream'
    const saveAs = use === 'download' ? `;name=${encodeURIComponent(basename(name))}` : ''
    return `data:${type}${saveAs};base64,${(await file.read()).toString('base64')}`
  }

  async function addressOf({ address, use }: Reference, trail: string[]): Promise<string | undefined> {
    if (IN_THE_PAGE.test(address)) return undefined
    if (use === 'blocked' || REMOTE.test(address)) {
      unloadable.add(address)
      return undefined
    }
    const name = decodePercents(address.replace(/[?#].*/s, ''))
    const isImage = IMAGE_TYPES.has(extname(name).toLowerCase())
    if (use === 'media' && !isImage && !FONT_SOUND_OR_FILM.test(name)) return undefined
    try {
      const file = await findInWorkspace(place.workspace, trail[0] ? dirname(trail[0]) : place.folder, name)
      if (trail.includes(file.path)) throw new HiveError('INVALID_ARGUMENT', `${JSON.stringify(name)} imports itself.`)
      spend(name, file.bytes)
      return await encode(file, name, use, trail)
    } catch (refusal) {
      const isEssential = trail.length === 0 && (use === 'media' ? isImage : use !== 'download')
      if (isEssential || !(refusal instanceof HiveError)) throw refusal
      unloadable.add(address)
      return undefined
    }
  }

  async function rewrite(text: string, syntax: Syntax, trail: string[]): Promise<string> {
    let result = ''
    let from = 0
    for (const reference of referencesIn(text, syntax)) {
      // A library names calls that the page may never make.
      if (reference.use === 'blocked' && trail[0]?.endsWith('.min.js')) continue
      const address = await addressOf(reference, trail)
      if (!address) continue
      result += text.slice(from, reference.start) + address
      from = reference.end
    }
    return result + text.slice(from)
  }

  let page = ''
  let copied = 0
  for (const spot of spots) {
    const text = await rewrite(spot.text, spot.syntax, [])
    if (text === spot.text) continue
    page += html.slice(copied, spot.start) + (spot.attribute ? asAttribute(spot.attribute, text) : text)
    copied = spot.end
  }
  return { html: page + html.slice(copied), scripts, unloadable: [...unloadable] }
}
