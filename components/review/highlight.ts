// Colours the lines of a diff by their language, and marks the words that changed.

import { type ChangeData, type HunkData, type HunkTokens, markEdits, tokenize } from 'react-diff-view'
import { refractor } from 'refractor'
import docker from 'refractor/docker'
import jsx from 'refractor/jsx'
import toml from 'refractor/toml'
import tsx from 'refractor/tsx'

for (const language of [docker, jsx, toml, tsx]) refractor.register(language)

/** File endings that the highlighter does not know by themselves. */
const LANGUAGES = new Map(
  Object.entries({
    javascript: ['mjs', 'cjs'],
    typescript: ['mts', 'cts'],
    rust: ['rs'],
    c: ['h'],
    cpp: ['cc', 'hpp'],
    json: ['jsonc'],
    markup: ['vue', 'svelte'],
    bash: ['zsh'],
  }).flatMap(([language, endings]) => endings.map(ending => [ending, language])),
)

/** Past these, highlighting can freeze the page. */
const MAX = { lines: 3000, lineChars: 1000, lineNumber: 50_000 }

// The diff library expects the list of nodes that older versions of the highlighter gave.
const highlighter = { highlight: (text: string, language: string) => refractor.highlight(text, language).children }

/** Where as many lines were added as removed, each is the new form of one. Elsewhere, marked words would mislead. */
function pairedLines(hunk: HunkData): HunkData {
  const blocks: ChangeData[][] = [[]]
  for (const line of hunk.changes) line.type === 'normal' ? blocks.push([]) : blocks.at(-1)?.push(line)
  const changes = blocks.flatMap(block => {
    const { delete: removed = [], insert: added = [] } = Object.groupBy(block, line => line.type)
    return removed.length === added.length ? removed.flatMap((line, at) => [line, added[at] as ChangeData]) : []
  })
  return { ...hunk, changes }
}

export function highlight(hunks: HunkData[], path: string): HunkTokens | null {
  const lines = hunks.flatMap(hunk => hunk.changes)
  if (lines.length > MAX.lines || lines.some(line => line.content.length > MAX.lineChars)) return null
  if (hunks.some(hunk => Math.max(hunk.oldStart, hunk.newStart) > MAX.lineNumber)) return null
  const ending = path.toLowerCase().split(/[./]/).at(-1) ?? ''
  const language = LANGUAGES.get(ending) ?? ending
  const enhancers = [markEdits(hunks.map(pairedLines), { type: 'line' })]
  if (!refractor.registered(language)) return tokenize(hunks, { enhancers })
  return tokenize(hunks, { enhancers, highlight: true, language, refractor: highlighter as never })
}
