// How a task's change stands against its target. People merge, squash, reset and rename by hand, and its review follows.

import type { Context } from './context.ts'
import { applyChange, type Step, wasPicked } from './git/change.ts'
import { type Merge, obstaclesTo, type Trial, tryMerge } from './git/merge.ts'
import { type Branch, commitOf, contains, findBranch } from './git/repository.ts'
import type { Git, OpenGit } from './git/run.ts'
import { keepRefOf } from './git/worktree.ts'
import { decide, showReview, updateCommit } from './rows.ts'
import { type Stack, stackOf, stepOf, stepsOf, trailerOf } from './stack.ts'
import { type CommitRow, commitsOf, landsOnBranch, type WorktreeRow, worktreesOf } from './tables.ts'

/** A merge that was tried and not made. `rows` has a task for each step, and ends with the one that was asked for. */
export type MergePlan = Pick<Stack, 'leftOut'> & { rows: CommitRow[]; merge: Merge; trial: Trial }

export async function planMerge(context: Context, git: Git, row: CommitRow, into: Branch): Promise<MergePlan> {
  const { layers, leftOut } = stackOf(context.ledger, row.start?.builtOn ?? [], row.relayId)
  const { checkout } = worktreesOf(context.ledger).need(row.folder)
  const merge = { checkout, into, steps: [...stepsOf(context, layers), stepOf(context, row)] }
  return { rows: [...layers.map(layer => layer.row), row], leftOut, merge, trial: await tryMerge(git, merge) }
}

export function retarget({ ledger, engine }: Context, folder: string, target: string): void {
  engine.run(tx => {
    const worktree = worktreesOf(ledger).need(folder)
    worktreesOf(ledger).update(worktree, { target })
    for (const row of commitsOf(ledger).of(worktree.sessionId)) if (row.state === 'open') showReview(tx, row)
  })
}

/** The branch that a worktree's work is for, also after a rename. Null where it was deleted. */
export async function targetOf(context: Context, git: Git, { folder, target }: WorktreeRow): Promise<Branch | null> {
  const branch = await findBranch(git, target)
  if (branch && branch.name !== target) retarget(context, folder, branch.name)
  return branch
}

/** A merged task's own commit is on no branch, so git prunes it in time. The commit that it became has the same change. */
export async function changeOf(git: Git, { base, head, merged }: CommitRow): Promise<{ base: string; head: string }> {
  const isPruned = merged?.parent && !(await commitOf(git, head as string))
  return isPruned
    ? { base: merged.parent as string, head: merged.commit }
    : { base: base as string, head: head as string }
}

async function holds(git: Git, { name, tip }: Branch, step: Step): Promise<boolean> {
  const { commit, conflicts } = await applyChange(git, { branch: name, commit: tip }, step)
  return conflicts.length === 0 ? commit === tip : wasPicked(git, tip, step)
}

/** The tasks of a plan that a person has merged by hand, in whatever way. */
async function mergedByHand(git: Git, { rows, merge: { into, steps }, trial }: MergePlan): Promise<CommitRow[]> {
  const [row, step] = [rows.at(-1) as CommitRow, steps.at(-1) as Step]
  if ((trial.commit === into.tip && trial.conflicts.length === 0) || (await contains(git, into.tip, step.end)))
    return rows
  if (trial.conflicts.length === 0) return []
  if (rows.length === 1) return (await wasPicked(git, into.tip, step)) ? rows : []
  if (row.start && (await holds(git, into, { ...step, start: row.start.root }))) return rows
  const picked = await Promise.all(steps.map(each => wasPicked(git, into.tip, each)))
  return rows.filter((_, at) => picked[at])
}

/**
 * Opens the review of a merged task again if its branch has lost the work, as by `git reset`. A squash by hand passes
 * through that state, so unless the person `insists` on merging, the work must apply anew with nothing in its way.
 */
export async function reopenIfLost(context: Context, git: OpenGit, row: CommitRow, insists = false): Promise<void> {
  const { ledger, engine } = context
  const { merged } = row
  const into = merged && !landsOnBranch(ledger, row.relayId) && (await findBranch(git, merged.into))
  if (!merged || !into) return
  if ((await commitOf(git, merged.commit)) && (await contains(git, into.tip, merged.commit))) return
  const change = await changeOf(git, row)
  if (!(await commitOf(git, change.head))) return
  if (await git(['rev-list', '-1', '-F', `--grep=${trailerOf(row)}`, into.tip, `^${change.base}`, '--'])) return
  const plan = await planMerge(context, git, { ...row, ...change }, into)
  if ((await mergedByHand(git, plan)).some(({ relayId }) => relayId === row.relayId)) return
  const { conflicts, uncommitted } = await obstaclesTo(git, plan.merge, plan.trial)
  if (!insists && conflicts.length + uncommitted.length > 0) return
  await git(['update-ref', keepRefOf(worktreesOf(ledger).need(row.folder), row.relayId), change.head])
  engine.run(tx => {
    const fields = { ...change, state: 'open', merged: null, reviewId: null } as const
    updateCommit(context, tx, commitsOf(ledger).need(row.relayId), fields)
  })
}

/** Records whether an open change conflicts or was merged by hand. Gives its plan, unless it is merged or its target is gone. */
export async function refresh(context: Context, git: Git, relayId: string): Promise<MergePlan | null> {
  const { ledger, engine } = context
  const commits = commitsOf(ledger)
  const row = commits.get(relayId)
  const into = row?.state === 'open' && (await targetOf(context, git, worktreesOf(ledger).need(row.folder)))
  if (!row || !into) return null
  const plan = await planMerge(context, git, row, into)
  const merged = await mergedByHand(git, plan)
  const conflicts = plan.trial.conflicts.length + plan.trial.markers.length > 0
  const current = commits.get(relayId)
  if (current?.state !== 'open' || current.head !== row.head) return refresh(context, git, relayId)
  if (merged.length > 0) {
    const record = { into: into.name, commit: into.tip }
    engine.run(tx => merged.map(each => decide(context, tx, each.relayId, { decision: 'merge' }, record)))
    return refresh(context, git, relayId)
  }
  if (conflicts !== current.conflicts) engine.run(tx => updateCommit(context, tx, commits.need(relayId), { conflicts }))
  return plan
}
