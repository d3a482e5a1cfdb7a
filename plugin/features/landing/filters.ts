// A plan's work is stored with the git filters of the commit that it began at. Rules that came since, from a person or
// from a task, must not leave a secret in plain text on the branch or in the history that a merge brings.

import { HiveError } from '../../../lib/contract/errors.ts'
import { applyChange } from '../worktrees/git/change.ts'
import { canEncrypt, hasFilters } from '../worktrees/git/filters.ts'
import { nameFiles } from '../worktrees/git/merge.ts'
import { type Branch, findBranch } from '../worktrees/git/repository.ts'
import { attributesDiffer, renormalizeChange, unencryptedIn } from '../worktrees/renormalize.ts'
import type { OpenBranch } from './branch.ts'
import type { Context } from './context.ts'
import { type BranchTrial, stepsSince } from './standing.ts'

/** The task's files that `commit` would hold in plain text, against its own rules or those that the base has now. */
export async function exposedBy(
  { worktrees }: Context,
  { git, branch }: OpenBranch,
  relayId: string,
  commit: string,
): Promise<string[]> {
  if (!canEncrypt(git)) return []
  const base = await findBranch(git, branch.base)
  return worktrees.changes.unencrypted(relayId, base ? [commit, base.tip] : [commit], git)
}

/** The merge with each commit stored anew, as the filters of `into` say. Null where they would change no file. */
export async function tryRenormalizedMerge({ git, branch }: OpenBranch, into: Branch): Promise<BranchTrial | null> {
  const { start, checkout } = branch
  if (!hasFilters(git) || !(await attributesDiffer(git, start, into.tip))) return null
  let [commit, isChanged] = [into.tip, false]
  const conflicts = new Set<string>()
  for (const step of await stepsSince(git, branch, into)) {
    const change = await renormalizeChange(git, checkout, step, { storedAt: start, wantedAt: into.tip }, commit)
    const applied = await applyChange(git, { branch: into.name, commit }, { ...step, ...change })
    isChanged ||= change.end !== step.end
    commit = applied.commit
    for (const path of applied.conflicts) conflicts.add(path)
  }
  return isChanged ? { commit, conflicts: [...conflicts], from: start } : null
}

/** For a rule that the branch itself brings, after a file that it covers. No worker's rule chooses how files are stored. */
export async function assertEncrypted({ git, branch }: OpenBranch, into: Branch, commit: string): Promise<void> {
  if (!canEncrypt(git)) return
  const commits = await git(['rev-list', '--min-parents=1', '--max-parents=1', commit, `^${into.tip}`, '--'])
  const changes = commits.split('\n').flatMap(end => (end ? { start: `${end}^`, end } : []))
  const files = await unencryptedIn(git, branch.checkout, changes, { storedAt: branch.start, wantedAt: commit })
  if (files.length === 0) return
  throw new HiveError(
    'CHECK_FAILED',
    `${branch.name} holds ${nameFiles(files)} in plain text, and a rule in .gitattributes to encrypt that. Nothing was changed. Drop the task that wrote it, merge, and then send that task anew.`,
  )
}
