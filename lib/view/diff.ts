// Cuts a patch into its files, and decides how each is shown.

import type { Diff, DiffFile } from '../contract/changes.ts'

/** Why a file shows no lines, or shows them only on request. */
export type Fold = 'binary' | 'tooLarge' | 'noLines' | 'large' | 'deleted' | 'generated' | 'many'

export type Section = { file: DiffFile; patches: string[]; fold: Fold | null }

const LARGE = { lines: 400, chars: 40_000 }
/** Lines drawn before the reader asks for any. More make the page slow. */
const OPEN_LINES = 1500
const GENERATED = /(^|\/)(package-lock\.json|pnpm-lock\.yaml|go\.sum|[^/]+\.(lock|min\.js|min\.css|map))$/

export const canUnfold = (fold: Fold): boolean => fold !== 'binary' && fold !== 'tooLarge' && fold !== 'noLines'

/** Signs that change the direction of writing can make code read as something other than what runs. */
export const withDirectionShown = (text: string): string =>
  text.replace(/[\u202a-\u202e\u2066-\u2069]/g, sign => `\\u{${sign.charCodeAt(0).toString(16)}}`)

/** A file that became a link has two patches under one heading: a deletion, then an addition. */
function patchesByFile(patch: string): string[][] {
  const patches = patch.split(/(?<=^|\n)(?=diff --git )/)
  return [...Map.groupBy(patches, each => each.slice(0, each.indexOf('\n'))).values()]
}

function foldOf({ binary, additions, deletions, status, path }: DiffFile, text: string): Fold | null {
  if (binary) return 'binary'
  if (additions + deletions === 0) return 'noLines'
  if (!text.includes('\n@@ ')) return 'tooLarge'
  if (status === 'deleted') return 'deleted'
  if (GENERATED.test(path)) return 'generated'
  return additions + deletions > LARGE.lines || text.length > LARGE.chars ? 'large' : null
}

type LineCounts = Pick<DiffFile, 'additions' | 'deletions'>

export const sumOfLines = (parts: LineCounts[]): LineCounts => ({
  additions: parts.reduce((sum, part) => sum + part.additions, 0),
  deletions: parts.reduce((sum, part) => sum + part.deletions, 0),
})

/** The branches that a merge can move: the one that the work is for, and the one that is checked out. */
export const mergeTargetsOf = ({ into, intoExists, checkedOut }: Diff): string[] =>
  [...new Set([intoExists ? into : null, checkedOut])].filter(branch => branch !== null)

/** Git lists the files and prints their patches in the same order. */
export function sectionsOf({ files, patch }: { files: DiffFile[]; patch: string }): Section[] {
  const byFile = patchesByFile(patch)
  let drawn = 0
  return files.map((file, at) => {
    const patches = byFile[at] ?? []
    const text = patches.join('')
    const fold = foldOf(file, text)
    if (!fold) drawn += text.split('\n').length
    return { file, patches, fold: fold ?? (drawn > OPEN_LINES ? 'many' : null) }
  })
}
