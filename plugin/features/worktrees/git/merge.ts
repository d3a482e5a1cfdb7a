// Merges one commit into a branch of the person's checkout, or changes nothing and says why.

import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { Obstacles } from '../../../../lib/contract/changes.ts'
import { HiveError } from '../../../../lib/contract/errors.ts'
import { advance, repairCheckout } from './advance.ts'
import { combine, filesWithMarkers, mergeTrees, type Side } from './combine.ts'
import { mergeBase } from './diff.ts'
import { entryAt } from './files.ts'
import { branchOf, type Checkout, commitOf, refOf } from './repository.ts'
import type { Git } from './run.ts'
import { touchedPaths, uncommittedAmong } from './uncommitted.ts'
import { openCheckout } from './worktree.ts'

export type Merge = { checkout: Checkout; into: string; work: Side }

type Meeting = {
  /** Where the branch `into` is now. */
  tip: string
  /** The last commit that both have. It is the work's own once that is merged. */
  base: string
}

type Trial = Meeting & Pick<Obstacles, 'conflicts' | 'markers'> & { tree: string }

type Preview = Meeting & { checkedOut: boolean; obstacles: Obstacles }

const NAMED_FILES = 20

export function nameFiles(files: string[]): string {
  const more = files.length > NAMED_FILES ? ` and ${files.length - NAMED_FILES} more` : ''
  return files.slice(0, NAMED_FILES).join(', ') + more
}

export async function tipOf(git: Git, into: string): Promise<string> {
  const tip = await commitOf(git, refOf(into))
  if (tip) return tip
  throw new HiveError('MERGE_CONFLICT', `The branch ${into} is gone. Create it again, or merge the work by hand.`)
}

/** What a merge would give, by the commits alone. */
export async function tryMerge(git: Git, { into, work }: Merge): Promise<Trial> {
  const tip = await tipOf(git, into)
  const base = await mergeBase(git, tip, work.commit)
  if (!base)
    throw new HiveError('MERGE_CONFLICT', `${into} no longer shares a commit with ${work.branch}. Merge by hand.`)
  const [merged, markers] = await Promise.all([
    mergeTrees(git, { branch: into, commit: tip }, work),
    filesWithMarkers(git, base, work.commit),
  ])
  return { tip, base, ...merged, markers }
}

/** Also looks at the checkout's files. */
export async function previewMerge(git: Git, merge: Merge): Promise<Preview> {
  const [{ tip, base, tree, conflicts, markers }, current] = await Promise.all([tryMerge(git, merge), branchOf(git)])
  const checkedOut = current === merge.into
  const touched = checkedOut ? await touchedPaths(git, tip, tree) : []
  const uncommitted = touched.length > 0 ? await uncommittedAmong(git, merge.checkout.folder, touched) : []
  return { tip, base, checkedOut, obstacles: { conflicts, markers, uncommitted } }
}

function assertNoObstacle({ checkout, into }: Merge, { conflicts, markers, uncommitted }: Obstacles): void {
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
async function assertBranchIsFree(git: Git, { checkout, into }: Merge, checkedOut: boolean): Promise<void> {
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

/** Gives the branch's new last commit, and the base of what it gained. Merges of one repository must take turns. */
export async function mergeWork(merge: Merge, message: string): Promise<{ commit: string; base: string }> {
  const { checkout, into, work } = merge
  const git = await openCheckout(checkout)
  await repairCheckout(checkout)
  const { tip, base, checkedOut, obstacles } = await previewMerge(git, merge)
  if (base === work.commit) return { commit: tip, base }
  assertNoObstacle(merge, obstacles)
  await assertBranchIsFree(git, merge, checkedOut)
  const { commit } = await combine(git, { branch: into, commit: tip }, work, message)
  await advance(checkout, git, { branch: into, from: tip, to: commit, checkedOut })
  return { commit, base }
}
