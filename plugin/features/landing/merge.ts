// What a person does with a plan's branch in the morning: read its diff, and merge it.

import type { Merged, NamedTask } from '../../../lib/contract/changes.ts'
import { HiveError } from '../../../lib/contract/errors.ts'
import type { BranchDiff, MergeBranch } from '../../../lib/contract/landing.ts'
import { failureText } from '../verify/wording.ts'
import { repairCheckout } from '../worktrees/git/advance.ts'
import { changedFiles, patchOf } from '../worktrees/git/diff.ts'
import {
  assertNoObstacle,
  checkedOutTarget,
  completeMerge,
  type Merge,
  NO_OBSTACLES,
  nameFiles,
  obstaclesTo,
  type Trial,
} from '../worktrees/git/merge.ts'
import { type Branch, branchOf, commitOf, findBranch, namedBranch, refOf } from '../worktrees/git/repository.ts'
import type { Git } from '../worktrees/git/run.ts'
import { type OpenBranch, readRef } from './branch.ts'
import { checkRearranged } from './checks.ts'
import type { Context } from './context.ts'
import { assertEncrypted, tryRenormalizedMerge } from './filters.ts'
import { recordMerge, showActivity } from './rows.ts'
import { type BranchTrial, followPerson, tryBranchMerge } from './standing.ts'
import { type BranchRow, branchesOf, landingsOf } from './tables.ts'

const asMerge = ({ checkout }: BranchRow, into: Branch, trial: BranchTrial): [Merge, Trial] => [
  { checkout, into, steps: [] },
  { ...trial, markers: [], steps: [] },
]

/** In the order of their commits. */
async function tasksBetween(
  { ledger }: Context,
  git: Git,
  plan: string,
  from: string,
  to: string,
): Promise<NamedTask[]> {
  const order = (await git(['rev-list', '--reverse', to, `^${from}`, '--'])).split('\n')
  return landingsOf(ledger)
    .inState(plan, 'landed', 'replacing', 'merged')
    .map(row => ({ ...row, at: order.indexOf(row.commitId ?? '?') }))
    .filter(({ at, state }) => at >= 0 || state !== 'merged')
    .sort((a, b) => a.at - b.at)
    .map(({ relayId }) => ({ relayId, title: ledger.relays.need(relayId).label }))
}

export async function diffOfBranch(context: Context, plan: string, wanted?: string): Promise<BranchDiff> {
  const { git, branch } = await followPerson(context, plan)
  const { name, head, state, checkout, lastMerge } = branch
  const into = state !== 'open' ? null : wanted ? await namedBranch(git, wanted) : await findBranch(git, branch.base)
  const trial = into && (await tryBranchMerge(git, branch, into))
  const base = trial?.from ?? (state === 'merged' && lastMerge ? lastMerge.start : branch.start)
  const [files, patch, checkedOut, builtOn, obstacles] = await Promise.all([
    changedFiles(git, base, head),
    patchOf(git, base, head),
    branchOf(git),
    tasksBetween(context, git, plan, base, head),
    into && trial ? obstaclesTo(git, ...asMerge(branch, into, trial)) : NO_OBSTACLES,
  ])
  const target = { into: into?.name ?? lastMerge?.into ?? branch.base, intoExists: state !== 'open' || into !== null }
  const where = { branch: name, head, base, end: head, checkout: checkout.folder, checkedOut }
  return { ...where, ...target, state, builtOn, leftOut: [], ignored: [], ...patch, files, obstacles }
}

async function branchToMove({ git, branch }: OpenBranch, wanted: string | undefined): Promise<Branch> {
  if (wanted === branch.name) {
    throw new HiveError('INVALID_ARGUMENT', `${wanted} is the plan's own branch. Merge it into ${branch.base}.`)
  }
  if (wanted) return namedBranch(git, wanted)
  const target = await findBranch(git, branch.base)
  return checkedOutTarget(git, branch.checkout, { wanted: branch.base, target, own: branch.name })
}

/** All that can be found at once is refused before the checks run. */
async function assertMergeable(context: Context, opened: OpenBranch, into: Branch, trial: BranchTrial): Promise<void> {
  const { git, branch } = opened
  const { plan, name } = branch
  if (trial.conflicts.length > 0) {
    throw new HiveError(
      'MERGE_CONFLICT',
      `${name} conflicts with ${into.name} in ${nameFiles(trial.conflicts)}. Nothing was changed. Drop the task that changed that, or resolve it by hand: git merge ${name}`,
    )
  }
  await assertEncrypted(opened, into, trial.commit)
  const merge = asMerge(branch, into, trial)
  assertNoObstacle(merge[0], await obstaclesTo(git, ...merge))
  if (trial.commit === branch.passed || trial.commit === into.tip) return
  showActivity(context, plan, { busy: 'merge', checkId: null })
  const kept = landingsOf(context.ledger)
    .onBranch(plan)
    .map(({ relayId }) => relayId)
  // The result's files are read with the filters that the person's branch has now.
  const failed = await checkRearranged(context, { ...branch, start: into.tip }, trial.commit, kept).finally(() =>
    showActivity(context, plan, { busy: null }),
  )
  if (!failed) return
  throw new HiveError(
    'CHECK_FAILED',
    `${name} does not pass once it is merged with ${into.name} as that is now. Nothing was changed. Drop the task at fault, or mend it on either branch. ${failureText(failed, context.config, { fenced: false })}`,
  )
}

/** Hold `checking` for it. Merging twice is harmless. */
export async function mergeBranch(context: Context, plan: string, request: MergeBranch): Promise<Merged> {
  const { ledger, engine, moving, worktrees } = context
  const { checkout } = branchesOf(ledger).need(plan)
  await worktrees.changes.inTurn(checkout, () => repairCheckout(checkout))
  for (;;) {
    const opened = await followPerson(context, plan)
    const { git, branch } = opened
    const { name, head, start, state, lastMerge } = branch
    if (request.head && !head.startsWith(request.head)) {
      throw new HiveError('OTHER_COMMIT', `${name} is now at ${head}, not ${request.head}. Read its diff again.`)
    }
    if (state === 'discarded') {
      throw new HiveError(
        'ALREADY_ANSWERED',
        `${name} was discarded. To do its tasks again, run the plan with --again.`,
      )
    }
    if (state === 'merged' && lastMerge) {
      const commit = (await commitOf(git, refOf(lastMerge.into))) ?? lastMerge.commit
      return { head, into: lastMerge.into, commit, tasks: [] }
    }
    const into = await branchToMove(opened, request.into)
    const trial = (await tryRenormalizedMerge(opened, into)) ?? (await tryBranchMerge(git, branch, into))
    await assertMergeable(context, opened, into, trial)
    const tasks = await tasksBetween(context, git, plan, start, head)

    const isMerged = await moving.run(plan, () =>
      worktrees.changes.inTurn(checkout, async () => {
        const [own, theirs] = await Promise.all([readRef(git, name), readRef(git, into.name)])
        const now = branchesOf(ledger).need(plan)
        // What was checked is no longer what would be merged.
        if ((own.tip ?? head) !== head || theirs.tip !== into.tip || now.head !== head || now.start !== start)
          return false
        await completeMerge(git, ...asMerge(branch, into, trial))
        return engine.run(tx => recordMerge(context, tx, plan, into.name, trial.commit))
      }),
    )
    if (isMerged) return { head, into: into.name, commit: trial.commit, tasks }
  }
}
