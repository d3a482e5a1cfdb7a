// Takes tasks off a plan's branch: by a drop, because they run anew, or with the whole branch.

import { HiveError } from '../../../lib/contract/errors.ts'
import type { Dropped } from '../../../lib/contract/landing.ts'
import { discardedRef } from '../../../lib/contract/restore.ts'
import type { Transaction } from '../../core/public.ts'
import { PlanTaskTable } from '../plans/tables.ts'
import { normalize, quoted } from '../sessions/names.ts'
import { failureText } from '../verify/wording.ts'
import { applyChange } from '../worktrees/git/change.ts'
import { nameFiles } from '../worktrees/git/merge.ts'
import { refOf } from '../worktrees/git/repository.ts'
import { moveBranch, type OpenBranch, openBranch, sizeOf } from './branch.ts'
import { checkRearranged } from './checks.ts'
import type { Context } from './context.ts'
import { recordRemoval, replacingKey, showActivity, showReview } from './rows.ts'
import { followPerson } from './standing.ts'
import { type LandingRow, landingsOf, type Move, NO_SIZE, type Placed } from './tables.ts'
import { checkedOutText } from './wording.ts'

type Removals = NonNullable<Move['removed']>

const UNMOVED = 'Nothing was changed.'

/** The branch's tasks, in the order of their commits. Refuses a branch that has any other commit. */
async function tasksInOrder({ ledger }: Context, { git, branch }: OpenBranch): Promise<LandingRow[]> {
  const { plan, name, start, head } = branch
  const byCommit = new Map(
    landingsOf(ledger)
      .onBranch(plan)
      .map(row => [row.commitId, row]),
  )
  const commits = (await git(['rev-list', '--reverse', head, `^${start}`, '--'])).split('\n').filter(Boolean)
  const foreign = commits.findLast(commit => !byCommit.has(commit))
  if (!foreign) return commits.map(commit => byCommit.get(commit) as LandingRow)
  throw new HiveError(
    'OTHER_COMMIT',
    `The branch ${name} holds commits that the hive did not make, such as ${foreign.slice(0, 12)}, so it is not rebuilt. ${UNMOVED} Take the task's commit out with git revert or git rebase.`,
  )
}

/** Keeps the commits that the branch is about to lose. */
const keepTip = ({ git, branch: { head } }: OpenBranch): Promise<string> =>
  git(['update-ref', discardedRef(head), head])

/** Throws where the rest conflicts or fails its checks. False where the branch changed meanwhile. */
async function rebuildWithout(context: Context, opened: OpenBranch, removed: Removals): Promise<boolean> {
  const { git, branch } = opened
  const { plan, name, start } = branch
  const out = new Set(removed.map(({ relayId }) => relayId))
  const kept = (await tasksInOrder(context, opened)).filter(({ relayId }) => !out.has(relayId))
  const placed: Placed[] = []
  let parent = start
  for (const { relayId, task, commitId } of kept) {
    const step = await context.worktrees.changes.stepOf(relayId)
    const { commit, conflicts } = await applyChange(git, { branch: name, commit: parent }, step)
    if (conflicts.length > 0) {
      const message = `Without it, the task ${quoted(task)} conflicts in ${nameFiles(conflicts)}. ${UNMOVED} Drop that one first.`
      throw new HiveError('MERGE_CONFLICT', message)
    }
    if (commit !== commitId) placed.push({ relayId, parent, commit })
    parent = commit
  }
  showActivity(context, plan, { busy: 'drop', checkId: null })
  try {
    const keptIds = kept.map(({ relayId }) => relayId)
    const failed = parent === start ? undefined : await checkRearranged(context, branch, parent, keptIds)
    if (failed) {
      const message = `Without it, the branch ${name} does not pass. ${UNMOVED} First drop the tasks that need it. ${failureText(failed, context.config, { fenced: false })}`
      throw new HiveError('CHECK_FAILED', message)
    }
    await keepTip(opened)
    const fields = { size: await sizeOf(git, start, parent) }
    return await moveBranch(context, git, branch, { to: parent, fields, placed, removed })
  } finally {
    showActivity(context, plan, { busy: null })
  }
}

/** The commits stay, and the new tasks rework them. */
export function keepReplaced(tx: Transaction, plan: string): void {
  const landings = landingsOf(tx.ledger)
  for (const row of landings.inState(plan, 'replacing')) landings.update(row, { state: 'landed' })
  tx.emit({ type: 'wake', key: replacingKey(plan) })
}

/** Comes before their new tasks start, so that those begin without the old work. */
export async function takeOutReplaced(context: Context, opened: OpenBranch): Promise<void> {
  const { plan } = opened.branch
  const rows = landingsOf(context.ledger).inState(plan, 'replacing')
  const removed = rows.map(({ relayId }) => ({ relayId, state: 'replaced' as const, droppedByName: false }))
  await rebuildWithout(context, opened, removed).catch(async fault => {
    const isNeeded =
      fault instanceof HiveError && ['MERGE_CONFLICT', 'CHECK_FAILED', 'OTHER_COMMIT'].includes(fault.code)
    if (!isNeeded) throw fault
    await context.jobs.store(tx => keepReplaced(tx, plan))
  })
}

function assertFree({ branch, checkedOutAt }: OpenBranch): void {
  if (checkedOutAt) throw new HiveError('CHECKOUT_DIRTY', `${UNMOVED} ${checkedOutText(branch.name, checkedOutAt)}`)
}

/** The task, and those that come after it at any depth, by their keys and with their ids. */
function withLater({ ledger }: Context, plan: string, id: string): Map<string, string> {
  const tasks = ledger.table(PlanTaskTable).of(plan)
  const found = new Map([[normalize(id), tasks.find(task => normalize(task.id) === normalize(id))?.id ?? id]])
  for (const key of found.keys()) {
    for (const task of tasks)
      if (task.after.some(each => normalize(each) === key)) found.set(normalize(task.id), task.id)
  }
  return found
}

/** Hold `checking` for it. Dropping twice is harmless. */
export async function dropTask(context: Context, plan: string, id: string): Promise<Dropped> {
  const { ledger, engine } = context
  const landings = landingsOf(ledger)
  for (;;) {
    await followPerson(context, plan)
    const opened = await openBranch(context, plan)
    const named = landings.ofTask(plan, normalize(id)).at(-1)
    if (!named) {
      throw new HiveError(
        'NOT_FOUND',
        `The plan has no task ${quoted(id)}. List its tasks: session-hive report --plan <name>`,
      )
    }
    if (named.state === 'merged') {
      const message = `The task ${quoted(id)} is merged already. To undo it, run: git revert ${named.commitId?.slice(0, 12)}`
      throw new HiveError('ALREADY_ANSWERED', message)
    }
    const tasks = withLater(context, plan, id)
    const rows = [...tasks.keys()].flatMap(task => landings.ofTask(plan, task))
    const removed = rows
      .filter(({ state }) => state !== 'merged' && state !== 'replaced')
      .map(row => ({
        relayId: row.relayId,
        state: 'dropped' as const,
        droppedByName: row.droppedByName || row.task === named.task,
      }))
    if (rows.some(({ state }) => state === 'landed' || state === 'replacing')) {
      assertFree(opened)
      if (!(await rebuildWithout(context, opened, removed))) continue
    } else {
      engine.run(tx => {
        for (const removal of removed) recordRemoval(context, tx, removal)
        showReview(tx, plan)
      })
    }
    const { name, head } = (await openBranch(context, plan)).branch
    return { branch: name, head, tasks: [...tasks.values()] }
  }
}

/** Gives up all that is unmerged, and deletes the branch. Its tasks count as dropped. Hold `checking` for it. */
export async function discardBranch(context: Context, plan: string): Promise<void> {
  const opened = await openBranch(context, plan)
  const { git, branch } = opened
  assertFree(opened)
  const landings = landingsOf(context.ledger)
  if (branch.state !== 'open' || landings.anyOpen(plan)) {
    throw new HiveError('ITEM_CHANGED', `The plan was merged or run again meanwhile. ${UNMOVED} Reload the inbox.`)
  }
  const toRemoval = ({ relayId }: LandingRow): Removals[number] => ({ relayId, state: 'dropped', droppedByName: false })
  const move = { to: branch.start, fields: { state: 'discarded', size: NO_SIZE } } as const
  await keepTip(opened)
  if (!(await moveBranch(context, git, branch, { ...move, removed: landings.onBranch(plan).map(toRemoval) })))
    return discardBranch(context, plan)
  await context.moving.run(plan, async () => {
    // A run may have made it anew meanwhile.
    if (!landings.anyOpen(plan)) await git(['update-ref', '-d', refOf(branch.name), branch.start]).catch(() => {})
  })
}
