import { Parser } from 'htmlparser2'
import { oneLine } from '../../../lib/contract/text.ts'

/** A stretch of the source that may name images: one attribute, or the text of a `<style>`. */
export type ImageSpot = {
  start: number
  end: number
  attribute: string | null
  /** With entities decoded. */
  text: string
  syntax: 'url' | 'srcset' | 'css'
}

export type Markup = { title: string; spots: ImageSpot[] }

const URL_ATTRIBUTES = new Set(['img src', 'input src', 'video poster', 'image href', 'image xlink:href'])

function syntaxOf(tag: string, attribute: string): ImageSpot['syntax'] | undefined {
  if (attribute === 'style') return 'css'
  if (attribute === 'srcset') return 'srcset'
  return URL_ATTRIBUTES.has(`${tag} ${attribute}`) ? 'url' : undefined
}

/** The title is the page's `<title>`, or else its first heading. Scripts, comments and text name no images. */
export function readMarkup(html: string): Markup {
  const spots: ImageSpot[] = []
  const titles = { title: '', heading: '' }
  let reading: keyof typeof titles | undefined
  let tag = ''
  let styleStart = 0
  let svgDepth = 0

  const titleKind = (name: string): typeof reading => {
    if (name === 'title') return svgDepth > 0 ? undefined : 'title'
    return /^h[1-3]$/.test(name) ? 'heading' : undefined
  }

  const parser: Parser = new Parser({
    onopentagname(name) {
      tag = name
    },
    onattribute(attribute, text) {
      const syntax = syntaxOf(tag, attribute)
      if (syntax) spots.push({ start: parser.startIndex, end: parser.endIndex, attribute, text, syntax })
    },
    onopentag(name) {
      const kind = titleKind(name)
      if (kind && !titles[kind]) reading = kind
      if (name === 'svg') svgDepth++
      if (name === 'style') styleStart = parser.endIndex + 1
    },
    ontext(text) {
      if (reading) titles[reading] += text
    },
    onclosetag(name, implied) {
      if (titleKind(name)) reading = undefined
      if (name === 'svg') svgDepth--
      if (name !== 'style' || implied) return
      const [start, end] = [styleStart, parser.startIndex]
      spots.push({ start, end, attribute: null, text: html.slice(start, end), syntax: 'css' })
    },
  })
  parser.end(html)
  return { title: oneLine(titles.title) || oneLine(titles.heading), spots }
}
