// A change is the difference between two commits. It can be applied to any other commit, without touching a folder.

import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setEntries, type TreeEntry, treeChanges } from './diff.ts'
import { fields, type Git, PLAIN_LABEL, readable } from './run.ts'

export type Change = { start: string; end: string }

export type Step = Change & {
  /** Of the commit that it becomes. */
  message: string
  /** What its side of a conflict is called. */
  branch: string
  /** Files to leave as they are, because a later step brings them with their conflicts resolved. */
  resolved?: string[]
}

/** A commit, and the branch that a person knows it by. */
export type Side = { branch: string; commit: string }

export type Applied = {
  /** The commit that it was applied to, where that holds the change already. */
  commit: string
  conflicts: string[]
}

/** Never signed, since signing may ask for a passphrase when nobody is there. */
export async function makeCommit(git: Git, tree: string, parent: string, message: string): Promise<string> {
  const input = `${message.replaceAll('\0', '')}\n`
  return (await git(['commit-tree', '--no-gpg-sign', '-p', parent, tree], { input })).trim()
}

/** With these, asking the same question again stores no new object. */
const FIXED_DATES = { GIT_AUTHOR_DATE: '@1000000000 +0000', GIT_COMMITTER_DATE: '@1000000000 +0000' }

/** The files of `commit` as a child of `parent`. It sets a merge's base, for which git has an option only from 2.40. */
async function graft(git: Git, commit: string, parent: string): Promise<string> {
  const args = ['commit-tree', '--no-gpg-sign', '-m', 'Trial', '-p', parent, `${commit}^{tree}`]
  return (await git(args, { env: FIXED_DATES })).trim()
}

/** Git reads this form, that of `git describe`, as the commit, and writes it on the conflict markers. */
const labelOf = (branch: string, commit: string): string => `${branch}-0-g${commit}`

/** Matches only markers with such a label, so a file that is about conflicts can still be merged. */
const OUR_MARKER = `^(<{7,}|>{7,}) (.+-0-g[0-9a-f]{40}|${PLAIN_LABEL}:)`

async function mergeTrees(git: Git, onto: Side, step: Step): Promise<{ tree: string; conflicts: string[] }> {
  const [ours, theirs] = await Promise.all([graft(git, onto.commit, step.start), graft(git, step.end, step.start)])
  const sides = [labelOf(onto.branch, ours), labelOf(step.branch, theirs)]
  const args = ['merge-tree', '--write-tree', '-z', '--name-only', '--no-messages', ...sides]
  const [tree = '', ...conflicts] = fields(await git(args, { mayExitWith1: true }))
  return { tree, conflicts }
}

/** Gives a tree with these entries changed. */
export async function editTree(git: Git, tree: string, entries: TreeEntry[]): Promise<string> {
  const scratch = await mkdtemp(join(tmpdir(), 'session-hive-'))
  const index = join(scratch, 'index')
  try {
    await git(['read-tree', tree], { index })
    await setEntries(git, index, entries)
    return (await git(['write-tree'], { index })).trim()
  } finally {
    await rm(scratch, { recursive: true })
  }
}

/** `tree`, with these paths as they are in `source`. */
async function restorePaths(git: Git, tree: string, source: string, paths: string[]): Promise<string> {
  if (paths.length === 0) return tree
  const wanted = new Set(paths)
  const entries = (await treeChanges(git, source, tree)).map(({ before }) => before)
  return editTree(
    git,
    tree,
    entries.filter(({ path }) => wanted.has(readable(path))),
  )
}

/** Applies a change as one commit. A file that conflicts gets markers or, with `skip`, stays as it is. */
export async function applyChange(
  git: Git,
  onto: Side,
  step: Step,
  onConflict: 'mark' | 'skip' = 'mark',
): Promise<Applied> {
  const { start, end, message, resolved = [] } = step
  const ids = await git(['rev-parse', `${onto.commit}^{tree}`, `${end}^{tree}`, `${end}^@`])
  const [ontoTree, endTree = '', ...parents] = ids.trim().split('\n')
  const merged = onto.commit === start ? { tree: endTree, conflicts: [] } : await mergeTrees(git, onto, step)
  const conflicts = merged.conflicts.filter(path => !resolved.includes(path))
  const skipped = onConflict === 'skip' ? [...resolved, ...conflicts] : resolved
  const tree = await restorePaths(git, merged.tree, onto.commit, skipped)
  if (tree === ontoTree) return { commit: onto.commit, conflicts }
  if (tree === endTree && parents.join() === onto.commit) return { commit: end, conflicts }
  return { commit: await makeCommit(git, tree, onto.commit, message), conflicts }
}

/** Applies changes in order, as one commit each. `steps` has the result of each. */
export async function applyChanges(
  git: Git,
  onto: Side,
  steps: Step[],
  onConflict: 'mark' | 'skip' = 'mark',
): Promise<Applied & { steps: Applied[] }> {
  let { commit } = onto
  const results: Applied[] = []
  for (const step of steps) {
    const applied = await applyChange(git, { ...onto, commit }, step, onConflict)
    commit = applied.commit
    results.push(applied)
  }
  return { commit, conflicts: [...new Set(results.flatMap(({ conflicts }) => conflicts))], steps: results }
}

/** Whether a commit with the same patch has come into `tip` since the change began, as by a squash or a cherry-pick. */
export async function wasPicked(git: Git, tip: string, { start, end }: Change): Promise<boolean> {
  const own = await graft(git, end, start)
  const marks = await git(['rev-list', '--cherry-mark', '--right-only', `${tip}...${own}`, '--'])
  return marks.includes(`=${own}`)
}

/** The files that gain conflict markers of ours. */
export async function filesWithMarkers(git: Git, { start, end }: Change): Promise<string[]> {
  const search = ['diff-tree', '-r', '-z', '--name-only', '--text', '--no-textconv', `-G${OUR_MARKER}`, start, end]
  const gainedOrLost = fields(await git(search))
  if (gainedOrLost.length === 0) return []
  const grep = ['--literal-pathspecs', 'grep', '-lzE', '--no-color', OUR_MARKER, end, '--', ...gainedOrLost]
  return fields(await git(grep, { mayExitWith1: true })).map(hit => hit.slice(`${end}:`.length))
}
