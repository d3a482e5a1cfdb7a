// Turns what is in a worktree's folder into one commit on its start, whatever was done there with git meanwhile.

import { applyChange, makeCommit, type Step } from './change.ts'
import { branchOf, commitOf, contains, findBranch, mergeBase, refOf } from './repository.ts'
import { takeSnapshot, untakenBy } from './snapshot.ts'
import { keepRefOf, type OpenWorktree, recordedRefOf, setBranch } from './worktree.ts'

export type Work = {
  /** Where the work began. It moves if the target was merged in, or the folder was reset, rebased or switched. */
  start: string
  /** A child of `start` or, where nothing changed, `start` itself. */
  end: string
  /** The branch that the folder is on. Null for a detached HEAD. */
  branch: string | null
  untaken: string[]
}

export type WorkRequest = {
  start: string
  message: string
  /** The unmerged changes that `start` holds. */
  builtOn?: Step[]
}

const branchIn = (ref: string): string | null => (ref.startsWith(refOf('')) ? ref.slice(refOf('').length) : null)

/** Where work that began at `start` now begins, given that the folder's history has moved to `head`. */
async function movedStart(worktree: OpenWorktree, head: string, tree: string, request: WorkRequest): Promise<string> {
  const { git, target, branch } = worktree
  const { start, builtOn = [] } = request
  const tip = (await findBranch(git, target))?.tip
  const shared = tip && (await mergeBase(git, head, tip))
  const gainedTarget = shared && !(await contains(git, start, shared))
  if (!gainedTarget && (await contains(git, head, recordedRefOf(worktree)))) return start
  let commit = gainedTarget ? shared : ((await mergeBase(git, head, start)) ?? head)
  const folder = { branch, commit: await makeCommit(git, tree, head, request.message) }
  for (const step of builtOn) {
    // A change that applies anew is no longer in the folder.
    const trial = await applyChange(git, folder, step)
    if (trial.commit !== folder.commit && trial.conflicts.length === 0) continue
    commit = (await applyChange(git, { branch, commit }, step, 'skip')).commit
  }
  return commit
}

/** What `rev-parse` says of the folder's HEAD, and of the start of the work. */
function askPosition(worktree: OpenWorktree, request: WorkRequest): Promise<string> {
  const { git } = worktree
  const commits = ['HEAD', recordedRefOf(worktree), 'HEAD^{tree}', `${request.start}^{tree}`, 'HEAD^@']
  const question = [...commits, '--symbolic-full-name', 'HEAD']
  // HEAD names no commit once its branch has been deleted.
  return git(['rev-parse', ...question]).catch(async fault => {
    if (await commitOf(git, 'HEAD')) throw fault
    await setBranch(worktree, recordedRefOf(worktree), {})
    return git(['rev-parse', ...question])
  })
}

async function commitTree(
  worktree: OpenWorktree,
  request: WorkRequest,
  tree: string,
  position: string,
): Promise<Omit<Work, 'untaken'>> {
  const { git } = worktree
  const [head = '', recorded, headTree, startTree, ...parents] = position.trim().split('\n')
  const branch = branchIn(parents.pop() ?? '')
  const start = head === recorded ? request.start : await movedStart(worktree, head, tree, request)
  const before = start === request.start ? startTree : (await git(['rev-parse', `${start}^{tree}`])).trim()
  if (tree === before) return { start, end: start, branch }
  const subjectOf = (message: string): string | undefined => message.split('\n', 1)[0]
  const isCommitted =
    tree === headTree &&
    parents.join() === start &&
    subjectOf(await git(['log', '-1', '--no-show-signature', '--format=%B', head])) === subjectOf(request.message)
  return { start, end: isCommitted ? head : await makeCommit(git, tree, start, request.message), branch }
}

/** Stores the folder's work, and moves no branch. */
async function readWork(worktree: OpenWorktree, request: WorkRequest): Promise<Work> {
  const [position, snapshot] = await Promise.all([
    askPosition(worktree, request),
    takeSnapshot(worktree, request.start),
  ])
  const [work, untaken] = await Promise.all([
    commitTree(worktree, request, snapshot.tree, position),
    untakenBy(worktree, snapshot),
  ])
  return { ...work, untaken }
}

/** The folder's commit, the recorded one and the folder's branch. Git tells all at once only where both commits exist. */
async function readHead(worktree: OpenWorktree): Promise<[string | null, string | null, string | null]> {
  const { git } = worktree
  const said = await git(['rev-parse', 'HEAD', recordedRefOf(worktree), '--symbolic-full-name', 'HEAD']).catch(() => '')
  const [head, recorded, ref] = said.split('\n')
  if (head && recorded && ref) return [head, recorded, branchIn(ref)]
  return Promise.all([commitOf(git, 'HEAD'), commitOf(git, recordedRefOf(worktree)), branchOf(git)])
}

const OUTSIDE_A_TASK = 'Work done outside a task'

/**
 * The work in the folder that no task has, as from a chat in DSH. Where somebody has `switched` the folder to another
 * branch, that branch's commits are none of it.
 */
export async function readOutsideWork(worktree: OpenWorktree, builtOn: Step[]): Promise<Work & { switched: boolean }> {
  const { git } = worktree
  const [head, recorded, branch] = await readHead(worktree)
  const switched = head !== null && head !== recorded && branch !== null && branch !== worktree.branch
  if (!switched)
    return {
      ...(await readWork(worktree, { start: recorded ?? worktree.start, message: OUTSIDE_A_TASK, builtOn })),
      switched,
    }
  const snapshot = await takeSnapshot(worktree, head)
  const [tree, untaken] = [snapshot.tree, await untakenBy(worktree, snapshot)]
  const isClean = tree === (await git(['rev-parse', `${head}^{tree}`])).trim()
  return {
    start: head,
    end: isClean ? head : await makeCommit(git, tree, head, OUTSIDE_A_TASK),
    branch,
    untaken,
    switched,
  }
}

/** Whether the folder is on its own branch, and both that and the recorded commit are `commit`. */
export async function isAt(worktree: OpenWorktree, commit: string): Promise<boolean> {
  const [head, recorded, branch] = await readHead(worktree)
  return head === commit && recorded === commit && branch === worktree.branch
}

/** Commits the folder's work to the worktree's branch, and keeps it under `name`. Doing so again replaces that commit. */
export async function commitWork(worktree: OpenWorktree, name: string, request: WorkRequest): Promise<Work> {
  const work = await readWork(worktree, request)
  const refs = { [recordedRefOf(worktree)]: work.end, [keepRefOf(worktree, name)]: work.end }
  await setBranch(worktree, work.end, refs, work.branch)
  return work
}
