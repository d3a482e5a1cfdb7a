// Valid YAML that means something else than its writer typed.

import { isMap, isScalar, type Scalar } from 'yaml'

const IN_QUOTES = 'Put the text in quotes.'

/** `C:\temp`. After "Plan B:" or before a list, `\n` is a line break. */
const DRIVE_PATH = /(?<![\w\\])[c-z]:\\(n[a-z]|[^nu"])/i
/** Control characters that no task means, and a tab or return in the middle of a word, as in `src\test`. */
const ODD_ESCAPE = /\\[abefv0NLP_]|(?<!\\)[\w.]\\[tr][a-zA-Z]/

/** `#2`, `#urgent` or `# 12`. A comment that is meant as one begins with "# " and a word. */
const CUT_OFF = /[ \t]*#(\S|[ \t]+\d+[ \t]*$)/my

type Surroundings = {
  /** The whole file. */
  text: string
  /** A program wrote it, and escaped what needs it. */
  isJson: boolean
  /** The anchors that something refers to. */
  aliases: ReadonlySet<string>
  /** The key that it stands under, alone or in a list. */
  key: string
}

/** Mistakes that leave a valid plan, in which a task is swallowed, a command is not run or a file is not protected. */
function slipOf(scalar: Scalar, typed: string, key: string): string | undefined {
  const value = String(scalar.value)
  const isPlain = scalar.type === 'PLAIN'
  const isProse = key === 'text' || key === 'tasks' || key === 'role'
  if (isPlain && key === 'tasks' && /\n\s*-/.test(typed)) {
    return 'YAML would join this task and the next line into one. Line up the dashes of all tasks, with a space after each.'
  }
  if (
    isPlain &&
    (key === 'setup' || key === 'check') &&
    /\n(?!\s*(&&|\|\||-))/.test(typed.replace(/(&&|\|)\s*\n/g, ''))
  ) {
    return 'YAML would join these lines into one command. Put && between commands.'
  }
  if (isPlain && !isProse && /^[“‘].*[”’]$/.test(value))
    return 'These quotes are curly, so YAML would keep them. Use straight ones.'
  if (key !== 'protect') return undefined
  if (/[,，、]|\*\s|\s\S*\*/.test(value.replace(/\{.*\}/, ''))) {
    return 'This would be read as one path. Put several in brackets, with plain commas: [package.json, "test/**"].'
  }
  return /\w\\[\w*]/.test(value) ? 'Write the paths under "protect" with forward slashes.' : undefined
}

/** The cause and the fix, where YAML would change this text without a word. */
export function misreadingOf(scalar: Scalar, { text, isJson, aliases, key }: Surroundings): string | undefined {
  const [start, end] = scalar.range ?? [0, 0]
  if (scalar.tag === '!') return `YAML takes a leading ! as a tag, and would drop it. ${IN_QUOTES}`
  if (scalar.anchor && !aliases.has(scalar.anchor)) {
    return `YAML takes a leading & as a label, and would drop "&${scalar.anchor}". ${IN_QUOTES}`
  }
  CUT_OFF.lastIndex = end
  if (scalar.type === 'PLAIN' && CUT_OFF.test(text)) {
    return `YAML takes what follows " #" as a comment, which would cut this text. Put the text in quotes, or a space after a comment's #.`
  }
  const escapes = scalar.type === 'QUOTE_DOUBLE' ? text.slice(start, end).replaceAll('\\\\', '/') : ''
  if (DRIVE_PATH.test(escapes) || (!isJson && ODD_ESCAPE.test(escapes))) {
    const fix = isJson
      ? 'Write each backslash twice.'
      : "Put the text in 'single quotes', or write each backslash twice."
    return `In double quotes a backslash begins an escape, such as \\t for a tab, which would change this text. ${fix}`
  }
  return slipOf(scalar, text.slice(start, end), key)
}

/** Whether a task is a sentence such as `- Fix this: it crashes`, which YAML takes as a key and its value. */
export function isSplitSentence(task: unknown): boolean {
  if (!isMap(task) || task.flow || task.items.length !== 1) return false
  const key = task.items[0]?.key
  return isScalar(key) && !/^(id|to|text|<<)$/i.test(String(key.source).trim())
}
