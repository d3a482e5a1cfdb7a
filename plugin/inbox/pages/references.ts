// Finds the addresses in an attribute, a style sheet or a script.

/** `media` is an image, a font, a sound or a film. What is `blocked` cannot work, wherever it is kept. */
export type Use = 'media' | 'style' | 'script' | 'download' | 'blocked'

/** A `Use` stands for a text that is one address. */
export type Syntax = Use | 'srcset' | 'css' | 'js' | 'importmap'

export type Reference = { start: number; end: number; address: string; use: Use }

// Each group is named for the use of what it captures. Comments and strings match with no group, to be passed over.
const SRCSET = /(?<media>[^\s,]\S*?)(?:,\s|\s[^,]*|,?$)/dg
const CSS =
  /\/\*.*?(?:\*\/|$)|@import\s*(?:url\(\s*)?["']?(?<style>[^\s"'();][^"'()\n]*)|url\(\s*(?:["']|(?=[^\s"']))(?<media>[^"'()]+)/dgis
const IMPORT_MAP = /"(?<blocked>(?:https?:|\.*\/)[^"]+)"/dg
/** Only the imports that a script begins with. Further down, the same words may be code that the page displays. */
const IMPORTS =
  /(?:\s|\/\/.*\r?\n|\/\*(?:[^*]|\*(?!\/))*\*\/)*(?:import|export)[\w$*{},\s]*["'](?:(?<script>(?:https?:|\.*\/)[^"']+)|[^"']*)["'];?/dgy
const BLOCKED_CALLS = new RegExp(
  [
    /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?|`(?:\\[\s\S]|[^`\\])*`?/,
    /(?<![\w$.])(?:window\.)?(?:fetch|import|WebSocket|EventSource)\(\s*["'`](?<blocked>[^"'`]+)["'`]/,
    /\b(?<api>indexedDB\.open|XMLHttpRequest|new Worker|window\.print)\b/,
  ]
    .map(part => part.source)
    .join('|'),
  'dg',
)

const PATTERNS: Partial<Record<Syntax, RegExp[]>> = {
  srcset: [SRCSET],
  css: [CSS],
  js: [IMPORTS, BLOCKED_CALLS],
  importmap: [IMPORT_MAP],
}

export function referencesIn(text: string, syntax: Syntax): Reference[] {
  const patterns = PATTERNS[syntax]
  if (!patterns) return [{ start: 0, end: text.length, address: text.trim(), use: syntax as Use }]
  const groups = patterns.flatMap(pattern =>
    [...text.matchAll(pattern)].flatMap(match => Object.entries(match.indices?.groups ?? {})),
  )
  return groups.flatMap(([name, range]) => {
    if (!range) return []
    const [start, end] = range
    return { start, end, address: text.slice(start, end).trim(), use: name === 'api' ? 'blocked' : (name as Use) }
  })
}
