// Finds the addresses in an attribute, a style sheet or a script.

/** `media` is an image, a font, a sound or a film. What is `blocked` cannot work, wherever it is kept. */
export type Use = 'media' | 'style' | 'script' | 'download' | 'blocked'

/** A `Use` stands for a text that is one address. */
export type Syntax = Use | 'srcset' | 'css' | 'js' | 'importmap'

export type Reference = { start: number; end: number; address: string; use: Use }

// Each group is named for the use of what it captures. Comments and strings match with no group, to be passed over.
const SRCSET = /(?<media>[^\s,]\S*?)(?:,\s|\s[^,]*|,?$)/g
/** Within quotes it may hold brackets and the other quote, as in "photo (1).png". */
const CSS_ADDRESS = /(?<=")[^"]+|(?<=')[^']+|[^\s"'();][^"'()\n]*/.source
const CSS = new RegExp(
  [
    /\/\*.*?(?:\*\/|$)|\\.|"(?:[^"\\\n]+|\\.)*"?|'(?:[^'\\\n]+|\\.)*'?/.source,
    String.raw`@import\s*(?:url\(\s*)?["']?(?<style>${CSS_ADDRESS})["']?`,
    String.raw`url\(\s*["']?(?<media>${CSS_ADDRESS})["']?`,
  ].join('|'),
  'gis',
)
const IMPORT_MAP = /"(?<blocked>(?:https?:|\.*\/)[^"]+)"/g
/** Only the imports that a script begins with. Further down, the same words may be code that the page displays. */
const IMPORTS =
  /(?:\s|\/\/.*\r?\n|\/\*(?:[^*]|\*(?!\/))*\*\/)*(?:import|export)[\w$*{},\s]*["'](?:(?<script>(?:https?:|\.*\/)[^"']+)|[^"']*)["'];?/gy
const BLOCKED_CALLS = new RegExp(
  [
    /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|"(?:[^"\\\n]+|\\.)*"?|'(?:[^'\\\n]+|\\.)*'?|`(?:[^`\\]+|\\[\s\S])*`?/,
    /(?<![\w$.])(?:window\.)?(?:fetch|import|WebSocket|EventSource)\(\s*["'`](?<blocked>[^"'`]+)["'`]/,
    /\b(?<api>indexedDB\.open|XMLHttpRequest|new Worker|window\.print)\b/,
  ]
    .map(part => part.source)
    .join('|'),
  'g',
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
  const references: Reference[] = []
  for (const pattern of patterns) {
    for (const { 0: whole, index, groups = {} } of text.matchAll(pattern)) {
      for (const name in groups) {
        const found = groups[name]
        if (!found) continue
        const start = index + whole.lastIndexOf(found)
        const use = name === 'api' ? 'blocked' : (name as Use)
        references.push({ start, end: start + found.length, address: found.trim(), use })
      }
    }
  }
  return references
}
