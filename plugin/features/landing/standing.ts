// How a plan's branch stands against its base. People merge, squash and reset by hand, and its review follows.

import { type Applied, applyChange, applyChanges, type Step, wasPicked } from '../worktrees/git/change.ts'
import { type Branch, commitOf, contains, findBranch, mergeBase } from '../worktrees/git/repository.ts'
import type { Git } from '../worktrees/git/run.ts'
import { type OpenBranch, readBranch, sizeOf } from './branch.ts'
import type { Context } from './context.ts'
import { recordMerge, updateBranch } from './rows.ts'
import { type BranchRow, branchesOf, landingsOf } from './tables.ts'

type Work = Pick<BranchRow, 'name' | 'start' | 'head'>

/** `commit` is where `into` would be, and the branch's own change begins at `from`. */
export type BranchTrial = Applied & { from: string }

export async function stepsSince(git: Git, { name, start, head }: Work, into: Branch): Promise<Step[]> {
  const format = ['--first-parent', '--reverse', '--no-show-signature', '-z', '--format=%H %P%n%B']
  const entries = (await git(['log', ...format, head, `^${start}`, `^${into.tip}`, '--'])).split('\0').filter(Boolean)
  return entries.map(entry => {
    const [ids = '', ...lines] = entry.split('\n')
    const [end = '', parent = ''] = ids.split(' ')
    return { start: parent, end, message: lines.join('\n').trimEnd(), branch: name }
  })
}

/**
 * A fast-forward or a merge commit, as git would make. Where `into` lacks the commit that the branch began at, as after
 * an amend or a squash, each of its commits is applied instead, so that the old history does not ride in.
 */
export async function tryBranchMerge(git: Git, work: Work, into: Branch): Promise<BranchTrial> {
  const { name, start, head } = work
  const onto = { branch: into.name, commit: into.tip }
  if (!(await contains(git, into.tip, start))) {
    const { commit, conflicts } = await applyChanges(git, onto, await stepsSince(git, work, into))
    return { commit, conflicts, from: start }
  }
  const from = (await mergeBase(git, into.tip, head)) ?? start
  if (from === into.tip || from === head) return { commit: from === head ? into.tip : head, conflicts: [], from }
  const message = `Merge branch '${name}'`
  const applied = await applyChange(git, onto, { start: from, end: head, message, branch: name })
  if (applied.commit === into.tip) return { ...applied, from }
  const args = ['commit-tree', '--no-gpg-sign', '-m', message, '-p', into.tip, '-p', head, `${applied.commit}^{tree}`]
  return { commit: (await git(args)).trim(), conflicts: applied.conflicts, from }
}

/** Whether `into` has the work, be it merged, squashed or picked commit by commit. */
async function isMergedInto(git: Git, work: Work, into: Branch, trial: BranchTrial): Promise<boolean> {
  const { name, start, head } = work
  if (await contains(git, into.tip, head)) return true
  if (await contains(git, start, into.tip)) return false
  if (trial.commit === into.tip && trial.conflicts.length === 0) return true
  const whole = { start: trial.from, end: head, message: 'Trial', branch: name }
  const { commit, conflicts } = await applyChange(git, { branch: into.name, commit: into.tip }, whole)
  if (conflicts.length === 0) return commit === into.tip
  if (await wasPicked(git, into.tip, whole)) return true
  return (await git(['rev-list', '-1', '--cherry-pick', '--right-only', `${into.tip}...${head}`, '--'])) === ''
}

/** Opens a merged branch again if its work has left the branch that it went into, as by `git reset`. */
async function reopenIfLost(context: Context, git: Git, branch: BranchRow): Promise<void> {
  const { plan, name, head, lastMerge } = branch
  const into = lastMerge && (await findBranch(git, lastMerge.into))
  if (!lastMerge || !into || !(await commitOf(git, head))) return
  if ((await commitOf(git, lastMerge.commit)) && (await contains(git, into.tip, lastMerge.commit))) return
  const { start } = lastMerge
  const trial = await tryBranchMerge(git, { name, start, head }, into)
  if (start === head || trial.conflicts.length > 0 || (await isMergedInto(git, { name, start, head }, into, trial)))
    return
  const [commits, size] = await Promise.all([git(['rev-list', head, `^${start}`, '--']), sizeOf(git, start, head)])
  context.engine.run(tx => {
    const landings = landingsOf(tx.ledger)
    for (const row of landings.inState(plan, 'merged')) {
      if (!row.commitId || !commits.includes(row.commitId)) continue
      landings.update(row, { state: 'landed' })
      const merged = { into: name, commit: row.commitId, at: 0 }
      context.worktrees.changes.update(tx, row.relayId, { state: 'landed', merged })
    }
    updateBranch(tx, plan, { state: 'open', start, size, lastMerge: null })
  })
}

async function compareWithBase(context: Context, git: Git, branch: BranchRow): Promise<void> {
  const { plan, start, head } = branch
  const base = await findBranch(git, branch.base)
  if (!base) return
  if (base.name !== branch.base) context.engine.run(tx => updateBranch(tx, plan, { base: base.name }))
  if (start === head) return
  const trial = await tryBranchMerge(git, branch, base)
  if (await isMergedInto(git, branch, base, trial)) {
    context.engine.run(tx => recordMerge(context, tx, plan, base.name, base.tip))
    return
  }
  const fields = { size: await sizeOf(git, trial.from, head), conflicts: trial.conflicts.length > 0 }
  if (JSON.stringify(fields) !== JSON.stringify({ size: branch.size, conflicts: branch.conflicts }))
    context.engine.run(tx => updateBranch(tx, plan, fields))
}

/** Catches up with all that was done by hand to the branch and its base. Gives the branch as it then is. */
export function followPerson(context: Context, plan: string): Promise<OpenBranch> {
  const { ledger, moving } = context
  const current = (): BranchRow => ({ ...branchesOf(ledger).need(plan) })
  return moving.run(plan, async () => {
    const opened = await readBranch(context, plan, landingsOf(ledger).anyOpen(plan))
    if (current().state !== 'discarded') await reopenIfLost(context, opened.git, current())
    if (current().state === 'open') await compareWithBase(context, opened.git, current())
    return { ...opened, branch: current() }
  })
}
