// Makes, repairs, moves and removes a worktree. Its folder is the worker's, so nothing in it is trusted.

import { randomBytes } from 'node:crypto'
import { mkdir, readdir, readFile, realpath, rename, rm, writeFile } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { HiveError, messageOf } from '../../../../lib/contract/errors.ts'
import { entryAt, makeRealFolder, withIndexCopy } from './files.ts'
import { copyIncluded } from './include.ts'
import { freeBranch, slugOf } from './names.ts'
import { type Checkout, commitOf, type Origin, refOf } from './repository.ts'
import { type Git, gitIn, openGit } from './run.ts'

export type Worktree = Origin & { folder: string; branch: string }

/** Git names it after the folder, whose name is unique. */
export const gitDirOf = ({ checkout, folder }: Worktree): string =>
  join(checkout.commonDir, 'worktrees', basename(folder))

export const cwdOf = ({ folder, subfolder }: Worktree): string => join(folder, subfolder)

/** Holds the commit that the folder is being set to, so that a move which a kill cut short can be finished. */
const moveFileOf = (worktree: Worktree): string => join(gitDirOf(worktree), 'session-hive-move')

export async function openCheckout(checkout: Checkout): Promise<Git> {
  if (await entryAt(checkout.gitDir)) return openGit(checkout)
  throw new HiveError('GIT_FAILED', `The repository at ${checkout.folder} is gone. Put it back there, then try again.`)
}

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
  const git = await openCheckout(checkout)
  const source = (await commitOf(git, refOf(branch))) ? [folder, branch] : ['--no-track', '-b', branch, folder, start]
  await git(['worktree', 'add', '--quiet', '--force', '--no-checkout', ...source])
}

/** For a worktree that git has forgotten. Git adds none in a folder with files, so those step aside meanwhile. */
async function registerAgain(worktree: Worktree): Promise<void> {
  const { folder } = worktree
  const aside = `${folder}.kept`
  if ((await entryAt(folder)) && !(await entryAt(aside))) await rename(folder, aside)
  await registerWorktree(worktree)
  if (!(await entryAt(aside))) return
  await rm(folder, { recursive: true })
  await rename(aside, folder)
}

/** Puts `.git` right, whatever the worker made of it, so that a person's git is safe in that folder too. */
async function relink(worktree: Worktree): Promise<void> {
  const path = join(worktree.folder, '.git')
  const link = `gitdir: ${gitDirOf(worktree)}\n`
  const entry = await entryAt(path)
  if (entry?.isFile() && entry.size === Buffer.byteLength(link) && (await readFile(path, 'utf8')) === link) return
  await rm(path, { recursive: true, force: true })
  await writeFile(path, link, { flag: 'wx' })
}

/** Writes the files that the folder lacks, and leaves those that it has. */
async function fill(worktree: Worktree, git: Git, isEmpty: boolean): Promise<void> {
  const { checkout, folder, branch } = worktree
  await withIndexCopy(gitDirOf(worktree), async index => {
    await git(['read-tree', '--reset', ...(isEmpty ? ['-u'] : []), refOf(branch)], { index })
    if (!isEmpty) await git(['checkout-index', '--all', '--quiet', '--index'], { index, mayExitWith1: true })
    await copyIncluded(checkout, folder, (args, options) => git(args, { ...options, index }))
  })
}

/** Sets the branch and the folder to a commit. What is uncommitted there is lost, so commit first. */
export async function moveWorktree(worktree: Worktree, git: Git, commit: string): Promise<void> {
  await writeFile(moveFileOf(worktree), commit)
  await withIndexCopy(gitDirOf(worktree), index => git(['read-tree', '--reset', '-u', commit], { index }))
  await git(['update-ref', refOf(worktree.branch), commit])
  await rm(moveFileOf(worktree))
  await makeRealFolder(worktree.folder, worktree.subfolder)
}

/** Gives git for a worktree, once whatever a kill, the worker or a person has broken in it is whole again. */
export async function openWorktree(worktree: Worktree): Promise<Git> {
  const { folder, subfolder } = worktree
  const gitDir = gitDirOf(worktree)
  await mkdir(dirname(folder), { recursive: true })
  if (!(await entryAt(gitDir))) await registerAgain(worktree)
  await makeRealFolder(dirname(folder), basename(folder))
  const git = await openGit({ gitDir, folder })
  // Without its `.git`, the folder was deleted by hand. That is not a worker's wish to delete every file.
  const whole = (await entryAt(join(folder, '.git'))) && (await entryAt(join(gitDir, 'index')))
  if (!whole)
    await fill(
      worktree,
      git,
      (await readdir(folder)).every(name => name === '.git'),
    )
  await relink(worktree)
  const unfinishedMove = await readFile(moveFileOf(worktree), 'utf8').catch(() => '')
  if (unfinishedMove) await moveWorktree(worktree, git, unfinishedMove)
  await makeRealFolder(folder, subfolder)
  return git
}

/** Removes the locks that a killed git left. Only for the start, when no git of ours runs. */
export async function unlockWorktree(worktree: Worktree): Promise<void> {
  const locks = [join(gitDirOf(worktree), 'HEAD'), join(worktree.checkout.commonDir, refOf(worktree.branch))]
  await Promise.all(locks.map(file => rm(`${file}.lock`, { force: true })))
}

/** Removes the folder and the branch, with all that they hold. It may be run again after a kill. */
export async function removeWorktree(worktree: Worktree): Promise<void> {
  const { checkout, folder, branch } = worktree
  const git = await openCheckout(checkout)
  if ((await entryAt(folder))?.isDirectory() && (await entryAt(gitDirOf(worktree)))) {
    await relink(worktree)
    await git(['worktree', 'remove', '--force', '--force', folder])
  }
  await Promise.all([folder, gitDirOf(worktree)].map(path => rm(path, { recursive: true, force: true })))
  if (await commitOf(git, refOf(branch))) await git(['branch', '--quiet', '-D', branch])
}
