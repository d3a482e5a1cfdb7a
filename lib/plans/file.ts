// Reads a plan file, YAML or JSON. What its values mean is the host's to check; this finds their lines.

import type { Pair, Scalar, YAMLError, YAMLMap } from 'yaml'
import { type Document, isMap, isNode, isPair, isScalar, isSeq, LineCounter, parseDocument, visit } from 'yaml'
import { type Fault, messageOf } from '../contract/errors.ts'
import { clip } from '../contract/text.ts'
import { LIMITS } from '../contract/vocabulary.ts'
import { type LineFault, type PlanFile, PlanFileError } from './faults.ts'
import { isSplitSentence, misreadingOf } from './misreadings.ts'
import { withoutFence, withPlainSpaces } from './pasted.ts'

const QUOTE = 'Put a text that holds ": ", " #" or a leading sign in quotes.'
const ALIGN = 'Line up the keys of each task, and close every quote and bracket.'
const FIXES: Partial<Record<YAMLError['code'], string>> = {
  TAB_AS_INDENT: 'Indent with spaces.',
  MULTIPLE_DOCS: 'Keep one plan in each file.',
  BAD_DQ_ESCAPE: "Put a text with backslashes in 'single quotes'.",
  BAD_INDENT: ALIGN,
  MISSING_CHAR: ALIGN,
  MULTILINE_IMPLICIT_KEY: `Write each line as "key: value", with a space after the colon. ${ALIGN}`,
}

/** What a line can hold that the parser's own error does not name. */
const HINTS: [RegExp, string][] = [
  [/^[\s-]*\w+：/, 'This line has a full-width colon. Write ": " after each key.'],
  [
    /\{.*，\s*(id|to|text|after|check|cwd|size|worktree|setup|protect): /,
    'This line has a full-width comma between two keys. Write ", " there.',
  ],
  [/^\s*- \[[ xX]\] /, 'This line has a Markdown checkbox. Begin each task with "- " alone.'],
  [/^\s*\* /, 'YAML has other bullets than Markdown. Begin each task with "- ".'],
  [/^\s*\/[/*]/, 'A comment begins with "# " here. Change this line, or remove it.'],
  [/\{[^{}]* #\S/, 'YAML takes what follows " #" as a comment. Put the text in quotes.'],
]

const NUMBER_KEYS = ['budget', 'size', 'attempts']
const FLAG_KEYS = ['worktree', 'again']
const FLAGS = new Map([
  ...['true', 'yes', 'on'].map(word => [word, true] as const),
  ...['false', 'no', 'off'].map(word => [word, false] as const),
])

const keyOf = (pair: Pair): string => (isScalar(pair.key) ? String(pair.key.source).trim() : '')

/** YAML would make 1.10 and 1.1 one id, so a scalar is the text that was typed unless its key asks for another type. */
function meaningOf({ value, source = '' }: Scalar, key: string, isJson: boolean): unknown {
  // An empty budget is more likely a slip than the wish for none, so the host refuses it.
  if (value === null && source === '' && NUMBER_KEYS.includes(key)) return source
  if (value === null && (isJson || source === '' || source === '~' || key !== 'id')) return null
  if (NUMBER_KEYS.includes(key)) return /^\s*-?\d*\.?\d+\s*$/.test(source) ? Number(source) : source
  if (FLAG_KEYS.includes(key)) return FLAGS.get(source.toLowerCase()) ?? source
  return key === 'approvals' ? source.toLowerCase() : source
}

/** Settles types and the letter case of keys in place, and refuses what YAML would misread without a word. */
function tidy(document: Document, text: string, refuse: (node: unknown, message: string) => void): void {
  const isJson = /^\s*\{\s*"/.test(text)
  const anchors = new Set<string>()
  const aliases = new Set<string>()
  visit(document, {
    Value: (_place, { anchor }) => void (anchor && anchors.add(anchor)),
    Alias(_place, alias) {
      aliases.add(alias.source)
      if (!anchors.has(alias.source)) refuse(alias, 'YAML takes a leading * as a reference. Put the text in quotes.')
    },
  })

  function tidyKeys(map: YAMLMap, areNames: boolean): void {
    const seen = new Set<string>()
    for (const pair of map.items) {
      const key = areNames ? keyOf(pair) : keyOf(pair).toLowerCase()
      if (!isScalar(pair.key) || !key) refuse(pair.key, `This is no key. ${QUOTE}`)
      else if (key === '<<') continue
      else if (pair.value === null)
        refuse(pair.key, `"${clip(key, 40)}" has no value. Within { }, put a text that holds a comma in quotes.`)
      else if (seen.has(key)) {
        refuse(pair.key, `"${clip(key, 40)}" is given twice. Remove one, or begin the next task with "- ".`)
      } else Object.assign(pair.key, { value: key, source: key })
      seen.add(key)
    }
  }

  visit(document, {
    Map(_place, map, path) {
      const owner = path.at(-1)
      const list = path.at(-2)
      if (path.length === 4 && isPair(list) && keyOf(list) === 'tasks' && isSplitSentence(map)) {
        refuse(map, 'YAML takes what comes before ": " as a key. Put the text of this task in quotes.')
      }
      tidyKeys(map, path.length === 3 && isPair(owner) && keyOf(owner) === 'pools')
    },
    Scalar(place, scalar, path) {
      if (place === 'key') return
      const owner = path.at(-1)
      const key = isPair(owner) ? keyOf(owner) : 'id'
      scalar.value = meaningOf(scalar, key, isJson)
      const isText = !NUMBER_KEYS.includes(key) && !FLAG_KEYS.includes(key)
      const field = path.findLast(isPair)
      const misreading = isText && misreadingOf(scalar, { text, isJson, aliases, key: field ? keyOf(field) : '' })
      if (misreading) refuse(scalar, misreading)
    },
  })
}

/** The node at a path or, where that is absent, the nearest one above it. For a map's entry it is the key. */
function nodeAt(document: Document, path: Fault['path']): unknown {
  let found: unknown = document.contents
  let inside: unknown = found
  for (const step of path) {
    const pair = isMap(inside) ? inside.items.find(item => keyOf(item) === String(step)) : undefined
    const item = isSeq(inside) ? inside.items[Number(step)] : pair?.key
    if (!item) break
    found = item
    inside = pair ? pair.value : item
  }
  return found
}

/** Throws a `PlanFileError`. */
export function readPlanFile(given: string): PlanFile {
  if (given.includes('\0')) {
    throw new PlanFileError([{ line: 1, message: 'It holds zero bytes, as UTF-16 does. Save it as UTF-8.' }])
  }
  const text = withPlainSpaces(withoutFence(given.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n')))
  const lineCounter = new LineCounter()
  const lineAt = (offset: number): number => Math.max(1, lineCounter.linePos(offset).line)
  const lineOf = (node: unknown): number => lineAt((isNode(node) && node.range?.[0]) || 0)
  // The library's own check for repeated keys takes quadratic time.
  const options = { lineCounter, merge: true, uniqueKeys: false, prettyErrors: false, logLevel: 'error' } as const
  const document = parseDocument(text, options)

  // A warning is a tag, such as `!important`, which would vanish from its text. Errors after the first follow from it.
  const [error] = [...document.errors, ...document.warnings]
  if (error) {
    const lines = text.split('\n')
    // The parser may notice only a line later.
    const near = [lineAt(error.pos[0]) - 1, lineAt(error.pos[0])]
    for (const line of near) {
      const hint = HINTS.find(([sign]) => sign.test(lines[line - 1] ?? ''))
      if (hint) throw new PlanFileError([{ line, message: hint[1] }])
    }
    const cause = error.code === 'MULTIPLE_DOCS' ? 'A second document begins' : clip(error.message, 200)
    throw new PlanFileError([{ line: lineAt(error.pos[0]), message: `${cause}. ${FIXES[error.code] ?? QUOTE}` }])
  }
  if (document.contents === null) {
    throw new PlanFileError([
      { line: 1, message: 'It is empty. Save the plan, or start one with "session-hive init".' },
    ])
  }
  if (!isMap(document.contents)) {
    const message = 'This is no plan. Write "name: …" and "tasks:", with a plain colon and a space after each key.'
    throw new PlanFileError([{ line: lineOf(document.contents), message }])
  }

  const faults: LineFault[] = []
  const refuse = (node: unknown, message: string): void => void faults.push({ line: lineOf(node), message })
  tidy(document, text, refuse)
  if (faults.length > 0) throw new PlanFileError(faults)

  const locate: PlanFile['locate'] = found =>
    new PlanFileError(found.map(({ path, message }) => ({ line: lineOf(nodeAt(document, path)), message })))
  try {
    // The copy is what the host will get, and it cannot hold itself.
    return { plan: JSON.parse(JSON.stringify(document.toJS({ maxAliasCount: 2 * LIMITS.planTasks }))), locate }
  } catch (cause) {
    const message = `Its references cannot be followed (${messageOf(cause).split('\n')[0]}). Write the values out.`
    throw locate([{ path: [], message }])
  }
}
