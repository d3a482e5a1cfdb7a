import { Parser } from 'htmlparser2'
import { oneLine } from '../../../../lib/contract/text.ts'
import type { Syntax } from './references.ts'

/** A stretch of the source that may name files: one attribute, or the text of a `<style>` or a `<script>`. */
export type Spot = {
  start: number
  end: number
  attribute: string | null
  /** The text, with entities decoded. */
  text: string
  syntax: Syntax
}

export type Markup = { title: string; spots: Spot[] }

const MEDIA = /^((img|input|video|audio|source) src|video poster|image (xlink:)?href)$/
const EMBEDDED = /^((iframe|embed) src|object data)$/

function syntaxOf(tag: string, attribute: string, all: Record<string, string>): Syntax | undefined {
  const place = `${tag} ${attribute}`
  if (attribute === 'style') return 'css'
  if (attribute === 'srcset') return 'srcset'
  if (place === 'script src') return 'script'
  if (place === 'link href' && /\bstylesheet\b/i.test(all.rel ?? '')) return 'style'
  if (place === 'a href' && 'download' in all) return 'download'
  if (EMBEDDED.test(place)) return 'blocked'
  return MEDIA.test(place) ? 'media' : undefined
}

function syntaxInside(tag: string, type = ''): Syntax | undefined {
  if (tag === 'style') return 'css'
  if (tag !== 'script') return undefined
  if (type === 'importmap') return type
  return /^(module)?$|javascript/i.test(type) ? 'js' : undefined
}

/** The title is the page's `<title>`, or else its first heading. Comments and text name no files. */
export function readMarkup(html: string): Markup {
  const spots: Spot[] = []
  const titles = { title: '', heading: '' }
  let reading: keyof typeof titles | undefined
  let attributes: (Omit<Spot, 'syntax'> & { attribute: string })[] = []
  let code: Pick<Spot, 'start' | 'syntax'> | undefined
  let svgDepth = 0

  const titleKind = (name: string): typeof reading => {
    if (name === 'title') return svgDepth > 0 ? undefined : 'title'
    return /^h[1-3]$/.test(name) ? 'heading' : undefined
  }

  const parser: Parser = new Parser({
    onattribute(attribute, text) {
      attributes.push({ start: parser.startIndex, end: parser.endIndex, attribute, text })
    },
    onopentag(name, all) {
      for (const spot of attributes) {
        const syntax = syntaxOf(name, spot.attribute, all)
        if (syntax) spots.push({ ...spot, syntax })
      }
      attributes = []
      const kind = titleKind(name)
      if (kind && !titles[kind]) reading = kind
      if (name === 'svg') svgDepth++
      const syntax = syntaxInside(name, all.type)
      code = syntax && { start: parser.endIndex + 1, syntax }
    },
    ontext(text) {
      if (reading) titles[reading] += text
    },
    onclosetag(name, implied) {
      if (titleKind(name)) reading = undefined
      if (name === 'svg') svgDepth--
      const end = parser.startIndex
      if (code && !implied) spots.push({ ...code, end, attribute: null, text: html.slice(code.start, end) })
      code = undefined
    },
  })
  parser.end(html)
  return { title: oneLine(titles.title) || oneLine(titles.heading), spots }
}
