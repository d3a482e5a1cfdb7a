// Merges changes into a branch of the person's checkout, as one commit each, or changes nothing and says why.

import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { Obstacles } from '../../../../lib/contract/changes.ts'
import { HiveError } from '../../../../lib/contract/errors.ts'
import { advance } from './advance.ts'
import { type Applied, applyChanges, filesWithMarkers, type Step } from './change.ts'
import { entryAt } from './files.ts'
import { withCheckoutFilters } from './filters.ts'
import { type Branch, branchOf, type Checkout, refOf } from './repository.ts'
import type { Git, OpenGit } from './run.ts'
import { touchedPaths, uncommittedAmong } from './uncommitted.ts'

export type Merge = { checkout: Checkout; into: Branch; steps: Step[] }

/** `commit` is where the branch would be, and `steps` has the result of each change. */
export type Trial = Applied & Pick<Obstacles, 'markers'> & { steps: Applied[] }

const NAMED_FILES = 20

export function nameFiles(files: string[]): string {
  const more = files.length > NAMED_FILES ? ` and ${files.length - NAMED_FILES} more` : ''
  return files.slice(0, NAMED_FILES).join(', ') + more
}

/** What a merge would give, by the commits alone. */
export async function tryMerge(git: Git, { into, steps }: Merge): Promise<Trial> {
  const applied = await applyChanges(git, { branch: into.name, commit: into.tip }, steps)
  const marked = await filesWithMarkers(git, { start: into.tip, end: applied.commit })
  const markers = marked.filter(path => !applied.conflicts.includes(path))
  return { ...applied, markers }
}

/** Also looks at the checkout's files, if it is on that branch. */
export async function obstaclesTo(git: OpenGit, { checkout, into }: Merge, trial: Trial): Promise<Obstacles> {
  const { conflicts, markers, commit } = trial
  const touched = (await branchOf(git)) === into.name ? await touchedPaths(git, into.tip, commit) : []
  if (touched.length === 0) return { conflicts, markers, uncommitted: [] }
  const filtered = await withCheckoutFilters(git, checkout, into.tip)
  return { conflicts, markers, uncommitted: await uncommittedAmong(filtered, checkout.folder, touched) }
}

export function assertNoObstacle(
  { checkout, into: { name: into } }: Merge,
  { conflicts, markers, uncommitted }: Obstacles,
): void {
  if (markers.length > 0) {
    const message = `The work still has conflict markers in ${nameFiles(markers)}. Send it back to have them resolved.`
    throw new HiveError('MERGE_CONFLICT', message)
  }
  if (conflicts.length > 0) {
    const message = `The work conflicts with ${into} in ${nameFiles(conflicts)}. Nothing was changed. Send it back to have that resolved.`
    throw new HiveError('MERGE_CONFLICT', message)
  }
  if (uncommitted.length > 0) {
    const message = `The merge would touch uncommitted work in ${checkout.folder}: ${nameFiles(uncommitted)}. Nothing was changed. Commit, stash or move that work, then merge again.`
    throw new HiveError('CHECKOUT_DIRTY', message)
  }
}

/** Moving a branch under an unfinished git command, or under another checkout, would spoil what is there. */
async function assertBranchIsFree(
  git: Git,
  { checkout, into: { name: into } }: Merge,
  checkedOut: boolean,
): Promise<void> {
  const inGitDir = (name: string): string => join(checkout.gitDir, name)
  const rebased = await Promise.all(
    ['rebase-merge', 'rebase-apply'].map(name => readFile(inGitDir(`${name}/head-name`), 'utf8').catch(() => '')),
  )
  const unfinished = ['MERGE_HEAD', 'CHERRY_PICK_HEAD', 'REVERT_HEAD', 'rebase-apply']
  const found = checkedOut ? await Promise.all(unfinished.map(name => entryAt(inGitDir(name)))) : []
  if (found.some(Boolean) || rebased.includes(`${refOf(into)}\n`)) {
    const message = `A merge, rebase, cherry-pick or revert of ${into} is unfinished in ${checkout.folder}. Finish or abort it, then merge again.`
    throw new HiveError('CHECKOUT_DIRTY', message)
  }
  const holder = checkedOut ? '' : (await git(['for-each-ref', '--format=%(worktreepath)', refOf(into)])).trim()
  if (holder) {
    const message = `${into} is now checked out in ${holder}. Switch to another branch there, or merge there by hand.`
    throw new HiveError('CHECKOUT_DIRTY', message)
  }
}

/** Moves the branch to the trial's commit. Merges of one repository must take turns, each after `repairCheckout`. */
export async function completeMerge(git: OpenGit, merge: Merge, trial: Trial): Promise<void> {
  const { checkout, into } = merge
  assertNoObstacle(merge, await obstaclesTo(git, merge, trial))
  if (trial.commit === into.tip) return
  const checkedOut = (await branchOf(git)) === into.name
  await assertBranchIsFree(git, merge, checkedOut)
  const filtered = checkedOut ? await withCheckoutFilters(git, checkout, into.tip) : git
  await advance(checkout, filtered, { branch: into.name, from: into.tip, to: trial.commit, checkedOut })
}

export const NO_OBSTACLES: Obstacles = { conflicts: [], markers: [], uncommitted: [] }

/**
 * Unless a person names one, only the branch that they are looking at may move. `target` is null where the branch that
 * the work is for is gone, and `own` is the branch that holds the work.
 */
export async function checkedOutTarget(
  git: Git,
  { folder }: Checkout,
  { wanted, target, own }: { wanted: string; target: Branch | null; own?: string },
): Promise<Branch> {
  const current = await branchOf(git)
  if (target && target.name === current) return target
  const choices = [target?.name, current].flatMap(name => (name && name !== own ? `--into ${name}` : []))
  throw new HiveError(
    'OTHER_BRANCH',
    `This work is for ${target ? `${target.name}, but` : `${wanted}, which is gone, and`} ${folder} is on ${current ?? 'a detached HEAD'}. Nothing was changed. Say which branch to move: ${choices.join(' or ') || '--into <branch>'}.`,
  )
}
