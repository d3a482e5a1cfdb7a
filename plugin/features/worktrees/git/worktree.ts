// Makes, repairs, moves and removes a worktree. Its folder is the worker's, so nothing in it is trusted.

import { randomBytes } from 'node:crypto'
import { mkdir, readdir, readFile, realpath, rename, rm, writeFile } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { HiveError, messageOf } from '../../../../lib/contract/errors.ts'
import { entryAt, fileAt, makeRealFolder, withIndexCopy } from './files.ts'
import { type Filters, filterExisting, filtersOf, withFilters, writeFilterFolder } from './filters.ts'
import { copyIncluded } from './include.ts'
import { freeBranch, slugOf } from './names.ts'
import { fileClock, type Notes, readNotes, writeNotes } from './notes.ts'
import { assertPresent, branchOf, commitOf, mergeBase, type Origin, openCheckout, refOf } from './repository.ts'
import { asInput, fields, type Git, gitIn, type OpenGit, openGit } from './run.ts'
import { fillSubmodules } from './submodules.ts'

export type Worktree = Origin & { folder: string; branch: string }

/** A worktree that is whole, with git for its folder. */
export type OpenWorktree = Worktree & { git: OpenGit; notes: Notes }

/** Git names it after the folder, whose name is unique. */
export const gitDirOf = ({ checkout, folder }: Worktree): string =>
  join(checkout.commonDir, 'worktrees', basename(folder))

export const cwdOf = ({ folder, subfolder }: Worktree): string => join(folder, subfolder)

const refsOf = ({ folder }: Worktree): string => `refs/hive/worktrees/${basename(folder)}`

/** The commit up to which the folder's content is accounted for. What differs from it is work that no task has yet. */
export const recordedRefOf = (worktree: Worktree): string => `${refsOf(worktree)}/recorded`

/** Keeps a commit from git's garbage collection for as long as the worktree lasts, wherever its branch moves. */
export const keepRefOf = (worktree: Worktree, name: string): string => `${refsOf(worktree)}/${name}`

export const filtersIn = (worktree: Worktree, names: string[]): Filters => ({
  checkout: worktree.checkout,
  folder: join(gitDirOf(worktree), 'session-hive-filters'),
  names,
})

/** Holds the `Move` that is under way, so that one which a kill cut short can be finished. */
const moveFileOf = (worktree: Worktree): string => join(gitDirOf(worktree), 'session-hive-move')

/** Chooses a free branch and folder, and changes nothing in the repository. */
export async function planWorktree(origin: Origin, root: string, title: string): Promise<Worktree> {
  const branches = await gitIn(origin.checkout.folder)(['for-each-ref', '--format=%(refname:strip=2)', 'refs/heads'])
  const branch = freeBranch(title, branches.split('\n'))
  await mkdir(root, { recursive: true, mode: 0o700 }).catch(fault => {
    throw new HiveError(
      'NO_WORKTREE',
      `${root} cannot be made (${messageOf(fault)}). Set worktreeRoot to another folder.`,
    )
  })
  const project = slugOf(basename(origin.checkout.folder))
  const folder = join(await realpath(root), project, `${slugOf(title)}-${randomBytes(3).toString('hex')}`)
  return { ...origin, branch, folder }
}

/** Makes the branch and an empty worktree, which `openWorktree` fills. Git cannot do two of these at once. */
export async function registerWorktree(worktree: Worktree): Promise<void> {
  const { checkout, folder, branch, start } = worktree
  const refs = [refOf(branch), recordedRefOf(worktree)]
  const [git, found] = await Promise.all([
    openCheckout(checkout),
    gitIn(checkout.folder)(['for-each-ref', '--format=%(refname)', ...refs]),
  ])
  const [tip, recorded] = refs.map(ref => (found.split('\n').includes(ref) ? ref : undefined))
  const source = tip ? [folder, branch] : ['--no-track', '-b', branch, folder, recorded ?? start]
  await git(['worktree', 'add', '--quiet', '--force', '--no-checkout', ...source])
}

/** For a worktree that git has forgotten. Git adds none in a folder with files, so those step aside meanwhile. */
async function registerAgain(worktree: Worktree): Promise<void> {
  const { folder } = worktree
  if ((await entryAt(folder)) && !(await entryAt(asideOf(worktree)))) await rename(folder, asideOf(worktree))
  await registerWorktree(worktree)
}

const asideOf = ({ folder }: Worktree): string => `${folder}.kept`

/** Puts `.git` right, whatever the worker made of it, so that a person's git is safe in that folder too. */
async function relink(worktree: Worktree): Promise<void> {
  const path = join(worktree.folder, '.git')
  const link = `gitdir: ${gitDirOf(worktree)}\n`
  const entry = await entryAt(path)
  if (entry?.isFile() && entry.size === Buffer.byteLength(link) && (await readFile(path, 'utf8')) === link) return
  await rm(path, { recursive: true, force: true })
  await writeFile(path, link, { flag: 'wx' })
}

/** Takes the filters, and the attributes that choose among them, from `base`. */
async function takeFiltersFrom(worktree: Worktree, git: OpenGit, base: string): Promise<Filters> {
  const filters = filtersIn(worktree, await filtersOf(git, worktree.checkout, base))
  await writeFilterFolder(git, filters, base)
  return filters
}

const fillSubmodulesOf = (worktree: Worktree, git: Git, commit: string): Promise<string[]> =>
  fillSubmodules(git, commit, {
    source: worktree.checkout.folder,
    folder: worktree.folder,
    indexes: gitDirOf(worktree),
  })

async function recordStart(worktree: Worktree, git: Git): Promise<void> {
  const ref = recordedRefOf(worktree)
  if (!(await commitOf(git, ref))) await git(['update-ref', ref, worktree.start])
}

/** Writes the files that the folder lacks, and leaves those that it has. */
async function fill(worktree: Worktree, plain: OpenGit, known: Notes | null, hasFiles: boolean): Promise<Notes> {
  const { checkout, folder } = worktree
  const gitDir = gitDirOf(worktree)
  const shared = hasFiles ? await mergeBase(plain, worktree.start, refOf(worktree.target)).catch(() => null) : null
  const base = known?.base ?? shared ?? worktree.start
  const isEmpty = (await readdir(folder)).every(name => name === '.git')
  const filters = await takeFiltersFrom(worktree, plain, base)
  const git = withFilters(plain, filters)
  async function writeFiles(index: string): Promise<void> {
    if (hasFiles) return filterExisting(plain, filters, base, index)
    await git(['read-tree', '--reset', ...(isEmpty ? ['-u'] : []), 'HEAD'], { index })
    if (!isEmpty) await git(['checkout-index', '--all', '--quiet', '--index'], { index, mayExitWith1: true })
  }
  return withIndexCopy(gitDir, async index => {
    // No git may still be writing when a failure has the folder removed.
    const jobs = [writeFiles(index), recordStart(worktree, plain)]
    await Promise.allSettled(jobs).then(() => Promise.all(jobs))
    const from = await fileClock(gitDir)
    const included = await copyIncluded(checkout, folder, (args, options) => git(args, { ...options, index }))
    const submodules = await fillSubmodulesOf(worktree, git, 'HEAD')
    const notWork = known?.notWork ?? []
    if (included.length + submodules.length > 0) notWork.push([from, await fileClock(gitDir)])
    const notes = {
      base,
      filters: filters.names,
      submodules,
      nested: known?.nested,
      included: [...new Set([...(known?.included ?? []), ...included])],
      notWork,
    }
    await writeNotes(gitDir, notes)
    return notes
  })
}

async function undoEditsSince({ git, folder }: OpenWorktree, index: string, since: number): Promise<void> {
  const options = { index, encoding: 'latin1' } as const
  const edited: string[] = []
  for (const path of fields(await git(['diff-files', '--name-only', '-z', '--ignore-submodules'], options))) {
    if (((await entryAt(fileAt(folder, path)))?.ctimeMs ?? 0) >= since) edited.push(path)
  }
  if (edited.length > 0)
    await git(['checkout-index', '--force', '--index', '-z', '--stdin'], { ...options, input: asInput(edited) })
}

/**
 * What `write` puts in the folder is not the worker's work: it is never committed, listed or kept, unless the worker
 * changes it later. Commit first, since tracked files that are missing afterwards are put back. With `undoesEdits`
 * so are those that it changed, and the folder is again what was committed.
 */
export async function asNotWork<Result>(
  worktree: OpenWorktree,
  write: () => Promise<Result>,
  { undoesEdits = false } = {},
): Promise<Result> {
  const { git, notes } = worktree
  const gitDir = gitDirOf(worktree)
  const span: Notes['notWork'][number] = [await fileClock(gitDir), null]
  notes.notWork.push(span)
  await writeNotes(gitDir, notes)
  try {
    return await write()
  } finally {
    await withIndexCopy(gitDir, async index => {
      if (undoesEdits) await undoEditsSince(worktree, index, span[0])
      await git(['checkout-index', '--all', '--quiet', '--index'], { index, mayExitWith1: true })
    })
    span[1] = await fileClock(gitDir)
    await writeNotes(gitDir, notes)
  }
}

/**
 * Points the worktree's branch and HEAD at a commit, with the given refs, and leaves the folder as it is.
 * Somebody may have switched the folder to a branch of their own, which never moves.
 */
export async function setBranch(
  worktree: OpenWorktree,
  commit: string,
  refs: Record<string, string> = {},
  current?: string | null,
): Promise<void> {
  const { git, branch } = worktree
  const update = (all: Record<string, string>): Promise<string> =>
    git(['update-ref', '--no-deref', '--stdin'], {
      input: Object.entries(all)
        .map(([ref, id]) => `update ${ref} ${id}\n`)
        .join(''),
    })
  if ((current ?? (await branchOf(git))) === branch) return void (await update({ ...refs, [refOf(branch)]: commit }))
  const found = await git(['for-each-ref', '--format=%(objectname) %(worktreepath)', refOf(branch)])
  const [tip, checkedOutAt] = found.trim().split(' ')
  if (checkedOutAt) return void (await update({ ...refs, HEAD: commit }))
  await update({ ...refs, ...(tip && { [keepRefOf(worktree, tip)]: tip }), [refOf(branch)]: commit })
  await git(['symbolic-ref', 'HEAD', refOf(branch)])
}

export type Move = {
  /** What the folder is to hold. */
  commit: string
  /** The part of that which is not the coming task's own. */
  recorded: string
  /** The commit of the person's on which it is built. */
  base: string
}

/** Sets the branch and the folder to a commit. What is uncommitted there is lost, so take a snapshot first. */
export async function moveWorktree(worktree: OpenWorktree, move: Move): Promise<void> {
  const { commit, recorded, base } = move
  const { notes, folder, subfolder } = worktree
  const gitDir = gitDirOf(worktree)
  const filters =
    base === notes.base ? filtersIn(worktree, notes.filters) : await takeFiltersFrom(worktree, worktree.git, base)
  const git = withFilters(worktree.git, filters)
  await writeFile(moveFileOf(worktree), JSON.stringify(move))
  await withIndexCopy(gitDir, index => git(['read-tree', '--reset', '-u', commit], { index }))
  Object.assign(notes, { base, filters: filters.names })
  const hasSubmodules = await entryAt(join(folder, '.gitmodules'))
  notes.submodules = hasSubmodules ? await asNotWork(worktree, () => fillSubmodulesOf(worktree, git, commit)) : []
  await writeNotes(gitDir, notes)
  await setBranch(worktree, commit, { [recordedRefOf(worktree)]: recorded })
  await rm(moveFileOf(worktree))
  await makeRealFolder(folder, subfolder)
  worktree.git = git
}

/** Opens a worktree, once whatever a kill, the worker or a person has broken in it is whole again. */
export async function openWorktree(worktree: Worktree): Promise<OpenWorktree> {
  const { checkout, folder, subfolder } = worktree
  const gitDir = gitDirOf(worktree)
  assertPresent(checkout)
  await mkdir(dirname(folder), { recursive: true })
  if (!(await entryAt(gitDir))) await registerAgain(worktree)
  if (await entryAt(asideOf(worktree))) {
    await rm(folder, { recursive: true, force: true })
    await rename(asideOf(worktree), folder)
  }
  await makeRealFolder(dirname(folder), basename(folder))
  const [plain, known] = await Promise.all([openGit({ gitDir, folder }), readNotes(gitDir)])
  // Without its `.git`, the folder was deleted by hand. That is not a worker's wish to delete every file.
  const hasFiles = Boolean((await entryAt(join(folder, '.git'))) && (await entryAt(join(gitDir, 'index'))))
  const notes = known && hasFiles ? known : await fill(worktree, plain, known, hasFiles)
  await relink(worktree)
  const opened = { ...worktree, notes, git: withFilters(plain, filtersIn(worktree, notes.filters)) }
  const unfinishedMove = await readFile(moveFileOf(worktree), 'utf8')
    .then(JSON.parse)
    .catch(() => null)
  if (unfinishedMove) await moveWorktree(opened, unfinishedMove)
  await makeRealFolder(folder, subfolder)
  return opened
}

/** Removes the locks that a killed git left, and ends what a kill cut short. Only for the start, when no git of ours runs. */
export async function unlockWorktree(worktree: Worktree): Promise<void> {
  const gitDir = gitDirOf(worktree)
  const refs = join(worktree.checkout.commonDir, refsOf(worktree))
  const locks = [
    join(gitDir, 'HEAD.lock'),
    join(worktree.checkout.commonDir, `${refOf(worktree.branch)}.lock`),
    ...(await readdir(refs).catch(() => [])).map(name => join(refs, name)),
    ...(await readdir(gitDir).catch(() => []))
      .filter(name => name.startsWith('session-hive'))
      .map(name => join(gitDir, name)),
  ]
  // With reftable, `refs/heads` is a file.
  for (const lock of locks) if (lock.endsWith('.lock') && (await entryAt(lock))) await rm(lock)
  const notes = await readNotes(gitDir)
  const unfinished = notes?.notWork.find(([, to]) => to === null)
  if (!notes || !unfinished) return
  unfinished[1] = await fileClock(gitDir)
  await writeNotes(gitDir, notes)
}

export async function removeRefs(worktree: Worktree, git: Git): Promise<void> {
  const input = await git(['for-each-ref', '--format=delete %(refname)', refsOf(worktree)])
  if (input) await git(['update-ref', '--stdin'], { input })
}

/** Removes the folder and the branch, with all that they hold. It may be run again after a kill. */
export async function removeWorktree(worktree: Worktree): Promise<void> {
  const { checkout, folder, branch } = worktree
  const git = await openCheckout(checkout)
  // Not with `git worktree remove`, which on Windows follows a junction and deletes what lies behind it.
  for (const path of [folder, gitDirOf(worktree)]) await rm(path, { recursive: true, force: true })
  await removeRefs(worktree, git)
  if (await commitOf(git, refOf(branch))) await git(['branch', '--quiet', '-D', branch])
}
