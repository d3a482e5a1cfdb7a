// What models read about worktrees.

import { nameFiles } from './git/merge.ts'
import type { CommitRow, WorktreeRow } from './tables.ts'

/** A worker chose the name, so one with a line break must not pass for our words. */
const shown = (path: string): string => (/\p{Cc}/u.test(path) ? JSON.stringify(path) : path)

export function worktreeNote({ branch }: WorktreeRow, { start }: CommitRow): string {
  const { brought = [], conflicts = [] } = start ?? {}
  return [
    `[Session Hive] Your folder is a git worktree on the branch ${branch}. Do not commit: that is done for you when this task ends.`,
    'You can read with git (status, diff, log, show), but its commands that write (add, restore, mv, rm, stash, switch) may be denied. Use plain mv and rm, and undo an edit with: git show HEAD:./FILE > FILE',
    brought.length > 0 && `The work of ${brought.join(', ')} has been merged into it.`,
    conflicts.length > 0 &&
      `That left conflict markers in ${nameFiles(conflicts.map(shown))}. Resolve each conflict so that both sides' intent is kept, and remove the markers. A file that is binary, or that one side deleted, has none: check that the right version is there.`,
  ]
    .filter(Boolean)
    .join(' ')
}

const LISTED_FILES = 10

export function changesNote({ branch }: WorktreeRow, { files, fileCount }: NonNullable<CommitRow['summary']>): string {
  const listed = files.slice(0, LISTED_FILES).map(file => `${shown(file.path)} (+${file.additions} -${file.deletions})`)
  const more = fileCount > listed.length ? ` and ${fileCount - listed.length} more` : ''
  return `Committed on the branch ${branch}, which only a person merges: ${listed.join(', ')}${more}.`
}

export function ignoredNote(paths: string[]): string {
  const more = paths.length > LISTED_FILES ? ` and ${paths.length - LISTED_FILES} more` : ''
  return `Not committed, as git does not take them, but kept for the person: ${paths.slice(0, LISTED_FILES).map(shown).join(', ')}${more}.`
}

export const sendBackText = (label: string, text: string | undefined): string =>
  text ? `${text}\n\n(A person sent back your changes for: ${label})` : `Bring up to date: ${label}`
