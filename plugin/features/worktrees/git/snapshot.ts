// Stores the work that is in a worktree's folder, as a tree.
// Not with `git add`: that runs git inside any nested repository, under that repository's config.

import { realpath } from 'node:fs/promises'
import { join, sep } from 'node:path'
import { rawChanges, setEntries } from './diff.ts'
import { entryAt, fileAt, linkTest, stepsOf, withIndexCopy } from './files.ts'
import { canEncrypt, refilter } from './filters.ts'
import { isWork, writeNotes } from './notes.ts'
import { openCheckout } from './repository.ts'
import { asBytes, asInput, fields, readable } from './run.ts'
import { gitlinksIn } from './submodules.ts'
import { filtersIn, gitDirOf, type OpenWorktree } from './worktree.ts'

/** Each entry is two letters, a space and a path. The second letter compares the folder with the index. */
export const STATUS = [
  'status',
  '--porcelain',
  '-z',
  '--untracked-files=all',
  '--ignored=matching',
  '--no-renames',
  '--ignore-submodules=all',
]

export type Snapshot = {
  tree: string
  /** The files and folders that git does not take, read as `latin1`. Not all that they hold is work. */
  untaken: string[]
}

/** A link to the checkout, or one that stands for an ignored folder, as a worker makes to borrow `node_modules`. */
async function isBorrowed({ checkout, folder }: OpenWorktree, path: string): Promise<boolean> {
  const target = (await realpath(fileAt(folder, path)).catch(() => '')) + sep
  if (target.startsWith(folder + sep)) return false
  if (target.startsWith(checkout.folder + sep)) return true
  const git = await openCheckout(checkout)
  return Boolean(await git(['check-ignore', `./${readable(path)}/`], { mayExitWith1: true }).catch(() => ''))
}

/** Once a nested repository's files are committed, git no longer tells of it. Its history is work all the same. */
async function noteNested(worktree: OpenWorktree, folders: string[]): Promise<void> {
  const { notes } = worktree
  if (folders.length === 0) return
  notes.nested = [...new Set([...(notes.nested ?? []), ...folders.map(folder => `${folder}.git`)])]
  await writeNotes(gitDirOf(worktree), notes)
}

/** Git lists a nested repository's files as plain ones once the index has any entry in it. That entry is then dropped. */
async function statusOf(worktree: OpenWorktree, index: string): Promise<string[]> {
  const { git, start } = worktree
  const entered = new Set<string>()
  for (;;) {
    const entries = fields(await git(STATUS, { index, encoding: 'latin1' })).filter(entry => entry[1] !== ' ')
    const nested = entries.filter(entry => entry[1] === '?' && entry.endsWith('/') && !entered.has(entry))
    if (nested.length === 0) return entries
    for (const entry of nested) entered.add(entry)
    await noteNested(
      worktree,
      nested.map(entry => entry.slice(3)),
    )
    const placeholders = nested.map(entry => ({
      mode: '100644',
      id: start,
      path: `${entry.slice(3)}.session-hive-placeholder`,
    }))
    await setEntries(git, index, placeholders)
  }
}

/**
 * Gives a test of whether a path is one of the `deleted` files, in a folder that the worker has moved.
 * A move changes the folder's time and not those of its files, so they may still look like the hive's.
 */
function moveTest({ folder, notes }: OpenWorktree, deleted: string[]): (path: string) => Promise<boolean> {
  const endings = new Set(
    deleted.flatMap(path =>
      stepsOf(path)
        .slice(0, -1)
        .map(step => path.slice(step.length)),
    ),
  )
  return async path => {
    for (const step of stepsOf(path).slice(0, -1)) {
      const entry = endings.has(path.slice(step.length)) && (await entryAt(fileAt(folder, step)))
      if (entry && isWork(notes, entry)) return true
    }
    return false
  }
}

/** Gives what it left out. */
async function stage(worktree: OpenWorktree, index: string): Promise<string[]> {
  const { git, folder, notes } = worktree
  const included = new Set(notes.included.map(asBytes))
  const isBehindLink = linkTest(folder)
  const status = await statusOf(worktree, index)
  const wasMoved = moveTest(
    worktree,
    status.flatMap(entry => (entry[1] === 'D' ? entry.slice(3) : [])),
  )
  const paths = { add: [] as string[], remove: [] as string[], untaken: [] as string[] }

  async function sort(state: string | undefined, path: string): Promise<keyof typeof paths | null> {
    if (state === 'D' || (await isBehindLink(path))) return 'remove'
    if (state === '!' || stepsOf(path).some(step => included.has(step))) return 'untaken'
    const entry = await entryAt(fileAt(folder, path))
    if (path.endsWith('/') || (entry && !isWork(notes, entry) && !(await wasMoved(path)))) return null
    return state === '?' && entry?.isSymbolicLink() && (await isBorrowed(worktree, path)) ? null : 'add'
  }

  await Promise.all(
    status.map(async entry => {
      const kind = await sort(entry[1], entry.slice(3))
      if (kind) paths[kind].push(entry.slice(3).replace(/\/$/, ''))
    }),
  )
  for (const path of notes.submodules) {
    paths[(await entryAt(join(folder, path)))?.isDirectory() ? 'untaken' : 'remove'].push(asBytes(path))
  }
  for (const path of notes.nested ?? []) if (!(await isBehindLink(path))) paths.untaken.push(path)
  const update = async (flags: string[], list: string[]): Promise<unknown> =>
    list.length > 0 &&
    git(['update-index', '-z', ...flags, '--stdin'], { index, encoding: 'latin1', input: asInput(list) })
  await update(['--force-remove'], paths.remove)
  await update(['--add', '--remove', '--replace'], paths.add)
  return paths.untaken
}

/** Takes back what must not be committed as it was staged, whether by us or by a trusted worker's own git. Gives what it left out. */
async function correct(worktree: OpenWorktree, index: string, start: string): Promise<string[]> {
  const { git, folder, notes } = worktree
  if (notes.included.length + notes.filters.length === 0 && !canEncrypt(git)) return []
  const changes = rawChanges(await git(['diff-index', '--cached', '-z', start, '--'], { index, encoding: 'latin1' }))
  const staged = changes.map(({ after }) => after)
  const { stored, withheld } = await refilter({ git, folder, index }, filtersIn(worktree, notes.filters), staged)
  const secret = new Set([...notes.included.map(asBytes), ...withheld])
  const reverted = changes
    .map(({ before }) => before)
    .filter(({ path }) => stepsOf(path).some(step => secret.has(step)))
  await setEntries(git, index, [...stored, ...reverted])
  return reverted.map(({ path }) => path)
}

/** `start` is the commit from which the work began. */
export function takeSnapshot(worktree: OpenWorktree, start: string): Promise<Snapshot> {
  return withIndexCopy(gitDirOf(worktree), async index => {
    const untaken = [...(await stage(worktree, index)), ...(await correct(worktree, index, start))]
    return { tree: (await worktree.git(['write-tree'], { index })).trim(), untaken }
  })
}

/** All that a snapshot lacks. Git looks into no folder for which the tree has a gitlink, so each of those is among it. */
export async function untakenBy({ git, folder }: OpenWorktree, { tree, untaken }: Snapshot): Promise<string[]> {
  const isBehindLink = linkTest(folder)
  const all = new Set(untaken)
  for (const { path } of await gitlinksIn(git, tree, 'latin1')) if (!(await isBehindLink(path))) all.add(path)
  return [...all]
    .filter(
      path =>
        !stepsOf(path)
          .slice(0, -1)
          .some(step => all.has(step)),
    )
    .sort()
}
