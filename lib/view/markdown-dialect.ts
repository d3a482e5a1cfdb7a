// Markdown as models write it, which is not quite as the standard reads it.

import type { Options } from 'react-markdown'
import remarkCjkFriendly from 'remark-cjk-friendly'
import remarkGfm from 'remark-gfm'

const PATH_STARTS = [
  /(?<=\b[A-Za-z]:|%\w{1,40}%|~|(?<![\p{L}\p{N}.])\.{1,2})\\/u, // D:\ or %TEMP%\ or ..\
  /(?<=\p{L})\\(?=[\p{L}\p{N}.])/u, // src\lib
  /\\\\(?=\w)/u, // \\server
]
/** In a table, `\|` stays an escape. */
const NAMES = /(?:[^\s\\|`]|\\(?!\|))*/u.source
/** The last group takes in folders such as `Program Files (x86)`. */
const WINDOWS_PATH = new RegExp(
  `(?:${PATH_STARTS.map(start => start.source).join('|')})${NAMES}(?:(?: [^\\s\\\\]{1,40}){1,2}\\\\(?!\\|)${NAMES})*`,
  'gu',
)

// Unicode sets these characters aside for a program's own use, and Markdown gives them no meaning.
const BACKSLASH = '\ufdd0'
const UNDERSCORE = '\ufdd1'

const hidePathMarks = (text: string): string =>
  text.replace(WINDOWS_PATH, path => path.replaceAll('\\', BACKSLASH).replaceAll('_', UNDERSCORE))

type SyntaxNode = { children?: SyntaxNode[] } & Record<string, unknown>

function restorePathMarks(node: SyntaxNode): void {
  for (const [field, value] of Object.entries(node)) {
    if (typeof value === 'string') node[field] = value.replaceAll(BACKSLASH, '\\').replaceAll(UNDERSCORE, '_')
  }
  node.children?.forEach(restorePathMarks)
}

const PLUGINS: Options['remarkPlugins'] = [
  // One tilde is a range, as in "3~5 days".
  [remarkGfm, { singleTilde: false }],
  remarkCjkFriendly,
  () => restorePathMarks,
]

/** The props that make `react-markdown` read a text as its writer meant it. */
export const asMeant = (text: string): Options => ({ children: hidePathMarks(text), remarkPlugins: PLUGINS })
