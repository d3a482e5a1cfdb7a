// Finds the checkout that a folder belongs to, or says why it can have no worktree.

import { existsSync, readFileSync } from 'node:fs'
import { stat } from 'node:fs/promises'
import { isAbsolute, join, resolve } from 'node:path'
import { type ErrorDetails, HiveError, messageOf } from '../../../../lib/contract/errors.ts'
import { clip } from '../../../../lib/contract/text.ts'
import { LIMITS } from '../../../../lib/contract/vocabulary.ts'
import { askGitSync, type Git, gitIn, gitVersion, type OpenGit, openGit } from './run.ts'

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

export const isPresent = ({ gitDir }: Checkout): boolean => existsSync(join(gitDir, 'HEAD'))

export function assertPresent(checkout: Checkout): void {
  if (isPresent(checkout)) return
  throw new HiveError('GIT_FAILED', `The repository at ${checkout.folder} is gone. Put it back there, then try again.`)
}

/** Git in the person's checkout, with no filter. */
export async function openCheckout(checkout: Checkout): Promise<OpenGit> {
  assertPresent(checkout)
  return openGit(checkout)
}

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
  return commit === history || (await git(['rev-list', '--max-count=1', commit, `^${history}`, '--'])) === ''
}

/** Null where the two share no commit. */
export async function mergeBase(git: Git, one: string, other: string): Promise<string | null> {
  return (await git(['merge-base', one, other], { mayExitWith1: true })).trim() || null
}

export type Branch = { name: string; tip: string }

/** The branch that has this name, or had it before it was renamed. Null where it was deleted. */
export async function findBranch(git: Git, name: string): Promise<Branch | null> {
  const tip = await commitOf(git, refOf(name))
  if (tip) return { name, tip }
  const renamed = `--grep-reflog=renamed ${refOf(name)} to `
  const entry = await git(['log', '-g', '--branches', '-1', '--no-show-signature', '--format=%gD', '-F', renamed])
  const newName = entry.trim().replace(/^refs\/heads\/|@\{.*$/g, '')
  const newTip = newName && (await commitOf(git, refOf(newName)))
  return newTip ? { name: newName, tip: newTip } : null
}

/** By its exact name, so that no revision such as `main~1` passes for a branch. */
export async function namedBranch(git: Git, name: string): Promise<Branch> {
  const lines = (await git(['for-each-ref', '--format=%(objectname) %(refname:strip=2)', 'refs/heads'])).split('\n')
  const tip = lines.map(line => line.split(' ')).find(([, each]) => each === name)?.[0]
  if (tip) return { name, tip }
  throw new HiveError(
    'NOT_FOUND',
    `There is no branch "${clip(name, LIMITS.titleChars)}". Create it first: git branch <name>`,
  )
}

const detachedHead = (path: string): HiveError =>
  refusal(`${path} has a detached HEAD, so the work would have no branch to go into. Switch to a branch.`, {
    reason: 'DETACHED_HEAD',
    path,
  })

const LOCATE = [
  'rev-parse',
  '--path-format=absolute',
  '--show-toplevel',
  '--git-dir',
  '--git-common-dir',
  '--show-prefix',
]

function readLocation(lines: string[]): Pick<Origin, 'checkout' | 'subfolder'> {
  const [folder = '', gitDir = '', commonDir = '', prefix = ''] = lines
  const checkout = { folder: resolve(folder), gitDir: resolve(gitDir), commonDir: resolve(commonDir) }
  return { checkout, subfolder: prefix.replace(/\/$/, '') }
}

/** As `findOrigin`, at this instant. A branch that is being rebased counts as checked out. Null where there is no checkout. */
export function findOriginSync(cwd: string): Origin | null {
  const lines = askGitSync(cwd, [...LOCATE, 'HEAD', '--symbolic-full-name', 'HEAD']).split('\n')
  const [start, head = ''] = lines.slice(4)
  if (!start) return null
  const { checkout, subfolder } = readLocation(lines)
  const rebased = ['rebase-merge', 'rebase-apply']
    .map(name => join(checkout.gitDir, name, 'head-name'))
    .find(existsSync)
  const ref = rebased ? readFileSync(rebased, 'utf8').trim() : head
  if (!ref.startsWith(refOf(''))) throw detachedHead(checkout.folder)
  return { checkout, subfolder, start, target: ref.slice(refOf('').length) }
}

/** Each defaults to the branch that the checkout is on. */
export type OriginChoice = {
  target?: string
  /** A branch or a commit. */
  start?: string
}

export async function findOrigin(cwd: string, choice: OriginChoice = {}): Promise<Origin> {
  if (!isAbsolute(cwd) || !(await stat(cwd).catch(() => null))?.isDirectory()) {
    throw new HiveError('INVALID_ARGUMENT', `There is no folder at ${cwd}. Give the full path of one that exists.`, {
      details: { reason: 'NO_FOLDER', path: cwd },
    })
  }
  const git = gitIn(cwd)
  const questions = [
    assertGit(),
    git(LOCATE),
    Promise.all([choice.target ?? branchOf(git), commitOf(git, choice.start ?? 'HEAD')]),
  ] as const
  // They are asked side by side, and the first that fails gives the reason.
  await Promise.allSettled(questions)
  const [supported, location, head] = questions
  await supported
  const found = await location.catch(fault => {
    if (!/not a git repository|must be run in a work tree/.test(messageOf(fault))) throw refusal(messageOf(fault))
    throw refusal(
      `${cwd} is not in a git repository's checkout. Run "git init" and commit there, or use no worktree.`,
      { reason: 'NO_REPOSITORY', path: cwd },
    )
  })
  const { checkout, subfolder } = readLocation(found.split('\n'))
  const { folder } = checkout
  const [target, start] = await head
  if (!start && choice.start) throw refusal(`The repository at ${folder} has no branch or commit ${choice.start}.`)
  if (!start)
    throw refusal(`The repository at ${folder} has no commit yet for a worktree to start from. Commit first.`, {
      reason: 'NO_COMMIT',
      path: folder,
    })
  if (!target) throw detachedHead(folder)
  if (subfolder && (await git(['check-ignore', '.'], { mayExitWith1: true }))) {
    throw refusal(
      `${cwd} is ignored by the repository at ${folder}, so a worktree would lack it. Run "git init" there.`,
    )
  }
  return { checkout, target, start, subfolder }
}
