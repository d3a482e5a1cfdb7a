// Finds the checkout that a folder belongs to, or says why it can have no worktree.

import { stat } from 'node:fs/promises'
import { isAbsolute, resolve } from 'node:path'
import { type ErrorDetails, HiveError, messageOf } from '../../../../lib/contract/errors.ts'
import { type Git, gitIn, gitVersion } from './run.ts'

/** A person's own copy of a repository. */
export type Checkout = {
  folder: string
  gitDir: string
  /** The git directory that all worktrees of the repository share. */
  commonDir: string
}

/** Where a new worktree comes from. */
export type Origin = {
  checkout: Checkout
  /** The branch that its work is merged into. */
  target: string
  /** The commit that it starts at. */
  start: string
  /** The session's folder within it; empty for the top. */
  subfolder: string
}

/** The first with `merge-tree --write-tree`. */
const OLDEST = { major: 2, minor: 38 }

const refusal = (message: string, details?: ErrorDetails): HiveError =>
  new HiveError('NO_WORKTREE', message, { details })

async function assertGit(): Promise<void> {
  const version = (await gitVersion()).trim()
  const [major = 0, minor = 0] = version.match(/\d+/g)?.map(Number) ?? []
  if (major > OLDEST.major || (major === OLDEST.major && minor >= OLDEST.minor)) return
  throw refusal(`Worktrees need git ${OLDEST.major}.${OLDEST.minor} or later, and DSH finds ${version}. Update git.`)
}

/** The commit that a name stands for, or null. */
export async function commitOf(git: Git, name: string): Promise<string | null> {
  return (await git(['rev-parse', '--quiet', '--verify', `${name}^{commit}`], { mayExitWith1: true })).trim() || null
}

export const refOf = (branch: string): string => `refs/heads/${branch}`

/** The branch that is checked out, or null for a detached HEAD. */
export async function branchOf(git: Git): Promise<string | null> {
  const ref = await git(['symbolic-ref', '--quiet', 'HEAD'], { mayExitWith1: true })
  return ref.trim().slice(refOf('').length) || null
}

/** Whether `commit` is `history` or one of its ancestors. */
export async function contains(git: Git, history: string, commit: string): Promise<boolean> {
  return (await git(['rev-list', '--max-count=1', commit, `^${history}`, '--'])) === ''
}

export async function findOrigin(cwd: string): Promise<Origin> {
  if (!isAbsolute(cwd) || !(await stat(cwd).catch(() => null))?.isDirectory()) {
    throw new HiveError('INVALID_ARGUMENT', `There is no folder at ${cwd}. Give the full path of one that exists.`, {
      details: { reason: 'NO_FOLDER', path: cwd },
    })
  }
  await assertGit()
  const git = gitIn(cwd)
  const places = ['--show-toplevel', '--git-dir', '--git-common-dir', '--show-prefix']
  const found = await git(['rev-parse', '--path-format=absolute', ...places]).catch(fault => {
    if (!/not a git repository|must be run in a work tree/.test(messageOf(fault))) throw refusal(messageOf(fault))
    throw refusal(
      `${cwd} is not in a git repository's checkout. Run "git init" and commit there, or use no worktree.`,
      { reason: 'NO_REPOSITORY', path: cwd },
    )
  })
  const [folder = '', gitDir = '', commonDir = '', prefix = ''] = found.split('\n')
  const [target, start] = await Promise.all([branchOf(git), commitOf(git, 'HEAD')])
  if (!start)
    throw refusal(`The repository at ${folder} has no commit yet for a worktree to start from. Commit first.`, {
      reason: 'NO_COMMIT',
      path: folder,
    })
  if (!target) {
    throw refusal(`${folder} has a detached HEAD, so the work would have no branch to go into. Switch to a branch.`, {
      reason: 'DETACHED_HEAD',
      path: folder,
    })
  }
  if (prefix && (await git(['check-ignore', '.'], { mayExitWith1: true }))) {
    throw refusal(
      `${cwd} is ignored by the repository at ${folder}, so a worktree would lack it. Run "git init" there.`,
    )
  }
  const checkout = { folder: resolve(folder), gitDir: resolve(gitDir), commonDir: resolve(commonDir) }
  return { checkout, target, start, subfolder: prefix.replace(/\/$/, '') }
}
