// Merges commits in git's object store alone, without touching a folder.

import { makeCommit } from './commit.ts'
import { contains } from './repository.ts'
import { fields, type Git, PLAIN_LABEL } from './run.ts'

/** A commit, and the branch that a person knows it by. */
export type Side = { branch: string; commit: string }

export type Combined = { commit: string; conflicts: string[] }

/** Git reads this form, that of `git describe`, as the commit, and writes it on the conflict markers. */
const labelOf = ({ branch, commit }: Side): string => `${branch}-0-g${commit}`

/** Matches only markers with such a label, so a file that is about conflicts can still be merged. */
const OUR_MARKER = `^(<{7,}|>{7,}) (.+-0-g[0-9a-f]{40}|${PLAIN_LABEL}:)`

/** The merged files, where those that conflict hold markers. */
export async function mergeTrees(git: Git, ours: Side, theirs: Side): Promise<{ tree: string; conflicts: string[] }> {
  const args = ['merge-tree', '--write-tree', '-z', '--name-only', '--no-messages', labelOf(ours), labelOf(theirs)]
  const [tree = '', ...conflicts] = fields(await git(args, { mayExitWith1: true }))
  return { tree, conflicts }
}

/** A commit that holds both sides, markers and all. It is one of the two where that holds the other already. */
export async function combine(git: Git, ours: Side, theirs: Side, message: string): Promise<Combined> {
  if (await contains(git, ours.commit, theirs.commit)) return { commit: ours.commit, conflicts: [] }
  if (await contains(git, theirs.commit, ours.commit)) return { commit: theirs.commit, conflicts: [] }
  const { tree, conflicts } = await mergeTrees(git, ours, theirs)
  return { commit: await makeCommit(git, tree, [ours.commit, theirs.commit], message), conflicts }
}

export async function combineAll(git: Git, ours: Side, others: Side[]): Promise<Combined> {
  let { commit } = ours
  const conflicts: string[] = []
  for (const other of others) {
    const next = await combine(git, { ...ours, commit }, other, `Merge ${other.branch} into ${ours.branch}`)
    commit = next.commit
    conflicts.push(...next.conflicts)
  }
  return { commit, conflicts: [...new Set(conflicts)] }
}

/** The files that have gained markers of ours since `base`. */
export async function filesWithMarkers(git: Git, base: string, head: string): Promise<string[]> {
  const search = ['diff-tree', '-r', '-z', '--name-only', '--text', '--no-textconv', `-G${OUR_MARKER}`, base, head]
  const gainedOrLost = fields(await git(search))
  if (gainedOrLost.length === 0) return []
  const grep = ['--literal-pathspecs', 'grep', '-lzE', '--no-color', OUR_MARKER, head, '--', ...gainedOrLost]
  return fields(await git(grep, { mayExitWith1: true })).map(hit => hit.slice(`${head}:`.length))
}
