// What models and people read about landing.

import type { Config } from '../../../lib/contract/config.ts'
import type { Objection } from '../../core/public.ts'
import { quoted } from '../../core/wording.ts'
import type { RunResult } from '../verify/runner.ts'
import { failureSummary, failureText } from '../verify/wording.ts'
import { nameFiles } from '../worktrees/git/merge.ts'

export const landingNote = (branch: string, earlierCommit?: string | null): string =>
  [
    `[Session Hive] Your work then lands on the branch ${branch}, with that of other tasks. If it conflicts with theirs, or a check fails on the two together, it comes back to you.`,
    earlierCommit &&
      `Your folder holds an earlier version of this task (git show ${earlierCommit.slice(0, 12)}). Rework it, and remove what the task no longer asks for.`,
  ]
    .filter(Boolean)
    .join(' ')

const mergedIn = (branch: string): string =>
  `The work of other tasks on ${branch} is merged into your folder for your next attempt. If it changed the dependencies, see that they are installed.`

export function conflictObjection(branch: string, conflicts: string[], markers: string[]): Objection {
  const files = nameFiles([...new Set([...conflicts, ...markers])])
  const cause = conflicts.length > 0 ? `conflicts with ${branch}` : 'still has conflict markers'
  return {
    code: 'MERGE_CONFLICT',
    summary: `It ${cause} in ${files}`,
    reasons: `The work ${cause} in:\n${quoted(files)}`,
    advice: `${mergedIn(branch)} Resolve each conflict so that both sides' intent is kept, and remove the markers. A file that is binary, or that one side deleted, has none: check that the right version is there.`,
  }
}

export const checkObjection = (branch: string, failed: RunResult, config: Config): Objection => ({
  code: 'CHECK_FAILED',
  summary: `On ${branch}, ${failureSummary(failed, config)}`,
  reasons: `The work fails in a clean copy of ${branch}, which has no file that git ignores. ${failureText(failed, config)}`,
  advice: mergedIn(branch),
})

/** No attempt can mend it: a folder keeps the filters of the commit that the plan began at. */
export const unencryptedObjection = (branch: string, files: string[]): Objection => ({
  code: 'CHECK_FAILED',
  summary: `It would put ${nameFiles(files)} on ${branch} unencrypted`,
  reasons: `A rule in .gitattributes that is newer than this plan's base encrypts ${nameFiles(files)}, which would be on ${branch} in plain text. The work is kept. Merge the plan, then run it again.`,
  final: true,
})

export const checkedOutText = (branch: string, folder: string): string =>
  `The branch ${branch} is checked out in ${folder}, and the hive moves no branch under a checkout. Switch to another branch there. To keep looking at it, run: git switch --detach`

type NamedTasks = Record<'failed' | 'broken' | 'outdated', string[]>

export const reviewExcerpt = (landed: number, { failed, broken, outdated }: NamedTasks): string =>
  [
    `${landed} ${landed === 1 ? 'task has' : 'tasks have'} landed.`,
    failed.length > 0 &&
      `${failed.length} failed or ${failed.length === 1 ? 'was' : 'were'} cancelled: ${failed.join(', ')}.`,
    broken.length > 0 && `A task's own check no longer passes on the branch: ${broken.join(', ')}.`,
    outdated.length > 0 && `The branch also holds work from an earlier version of the plan: ${outdated.join(', ')}.`,
  ]
    .filter(Boolean)
    .join(' ')
