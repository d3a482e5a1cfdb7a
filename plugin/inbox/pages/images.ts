import { extname } from 'node:path'
import { unescape as decodePercents } from 'node:querystring'
import { HiveError } from '../../../lib/contract/errors.ts'
import type { ImageSpot } from './markup.ts'
import type { WorkspaceFile } from './workspace.ts'

/** For all of a page's images together, each counted as often as it is used. */
export const IMAGE_BUDGET_BYTES = 5_000_000

const MEDIA_TYPES = new Map([
  ['.png', 'image/png'],
  ['.jpg', 'image/jpeg'],
  ['.jpeg', 'image/jpeg'],
  ['.gif', 'image/gif'],
  ['.webp', 'image/webp'],
  ['.avif', 'image/avif'],
  ['.bmp', 'image/bmp'],
  ['.ico', 'image/x-icon'],
  ['.svg', 'image/svg+xml'],
])

/** The address is the first group. A CSS comment matches without one, so that what it holds is passed over. */
const ADDRESS = {
  url: /^(.+)$/dgs,
  srcset: /([^\s,]\S*?)(?:,\s|\s[^,]*|,?$)/dg,
  css: /\/\*.*?(?:\*\/|$)|url\(\s*(?:["']|(?=[^\s"']))([^"'()]+)/dgis,
}

type Reference = { start: number; end: number; name: string; mediaType: string }

function localImages({ text, syntax }: ImageSpot): Reference[] {
  return [...text.matchAll(ADDRESS[syntax])].flatMap(match => {
    const [start, end] = match.indices?.[1] ?? [0, 0]
    const address = text.slice(start, end).trim()
    // One letter before a colon is a Windows drive, and not a scheme.
    if (/^([a-z][a-z\d+.-]+:|\/\/)/i.test(address)) return []
    const name = decodePercents(address.replace(/[?#].*/s, ''))
    const mediaType = MEDIA_TYPES.get(extname(name).toLowerCase())
    return mediaType ? [{ start, end, name, mediaType }] : []
  })
}

const asAttribute = (name: string, value: string): string =>
  `${name}="${value.replaceAll('&', '&amp;').replaceAll('"', '&quot;')}"`

/** Puts each local image into the page as a `data:` address. Every other byte of the page stays as it is. */
export async function inlineImages(
  html: string,
  spots: ImageSpot[],
  find: (name: string) => Promise<WorkspaceFile>,
): Promise<string> {
  const loaded = new Map<string, { bytes: number; address: string }>()
  let spent = 0

  function spend(name: string, bytes: number): void {
    spent += bytes
    if (spent <= IMAGE_BUDGET_BYTES) return
    const message = `With ${JSON.stringify(name)} (${bytes} bytes), the page's images pass the limit of ${IMAGE_BUDGET_BYTES} bytes (5 MB) in all. Use fewer or smaller ones.`
    throw new HiveError('TOO_LARGE', message)
  }

  async function addressOf({ name, mediaType }: Reference): Promise<string> {
    const known = loaded.get(name)
    if (known) {
      spend(name, known.bytes)
      return known.address
    }
    const file = await find(name)
    spend(name, file.bytes)
    const address = `data:${mediaType};base64,${(await file.read()).toString('base64')}`
    loaded.set(name, { bytes: file.bytes, address })
    return address
  }

  let page = ''
  let copied = 0
  for (const spot of spots) {
    let text = ''
    let from = 0
    for (const reference of localImages(spot)) {
      text += spot.text.slice(from, reference.start) + (await addressOf(reference))
      from = reference.end
    }
    if (!text) continue
    text += spot.text.slice(from)
    page += html.slice(copied, spot.start) + (spot.attribute ? asAttribute(spot.attribute, text) : text)
    copied = spot.end
  }
  return page + html.slice(copied)
}
