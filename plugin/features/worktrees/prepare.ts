// Sets a worktree's folder for a task: the target's newest commit, and on it the undecided work that the task builds on.

import type { Ledger } from '../../ledger/ledger.ts'
import type { RelayRow } from '../../ledger/relays.ts'
import { DependencyTable } from '../dependencies/queries.ts'
import type { Context } from './context.ts'
import { applyChange, applyChanges } from './git/change.ts'
import { isAt, readOutsideWork } from './git/commit.ts'
import { sparingIgnored } from './git/ignored.ts'
import { fileClock } from './git/notes.ts'
import { contains, findBranch, openCheckout } from './git/repository.ts'
import type { Git } from './git/run.ts'
import { gitDirOf, keepRefOf, moveWorktree, type OpenWorktree } from './git/worktree.ts'
import { heldBy, type Layer, stackOf, stepOf, stepsOf, stepsUnder } from './stack.ts'
import { type BuiltOn, type CommitRow, commitsOf, landsOnBranch, type WorktreeRow, worktreesOf } from './tables.ts'

/** A task that ran in no worktree, such as a review, passes on the work that it came after. */
export function parentsOf(ledger: Ledger, relayId: string): CommitRow[] {
  const ids = new Set(ledger.table(DependencyTable).earlierIds(relayId))
  const parents: CommitRow[] = []
  for (const id of ids) {
    const row = commitsOf(ledger).get(id)
    if (row) parents.push(commitsOf(ledger).latestRevisionOf(row))
    else for (const earlier of ledger.table(DependencyTable).earlierIds(id)) ids.add(earlier)
  }
  return parents
}

/** The rows of a retry's earlier tries, latest first. */
export function earlierTries(ledger: Ledger, relay: RelayRow): CommitRow[] {
  const earlier = relay.retryOf ? ledger.relays.get(relay.retryOf) : undefined
  return earlier ? [commitsOf(ledger).get(earlier.id) ?? [], earlierTries(ledger, earlier)].flat() : []
}

type Sources = {
  /** The session's other tasks. */
  rows: CommitRow[]
  /** The change that this task goes on with, and replaces. */
  reworked: CommitRow | undefined
  /** What it builds on for being in this worktree, or for going on with `reworked`. */
  own: BuiltOn[]
  parents: CommitRow[]
}

function sourcesOf(ledger: Ledger, worktree: WorktreeRow, relay: RelayRow): Sources {
  const [commits, worktrees] = [commitsOf(ledger), worktreesOf(ledger)]
  const isOfRepository = ({ folder }: CommitRow): boolean =>
    worktrees.need(folder).checkout.commonDir === worktree.checkout.commonDir
  const rows = commits.of(worktree.sessionId).filter(({ relayId }) => relayId !== relay.id)
  const retried = earlierTries(ledger, relay).find(({ summary }) => summary)
  const sentBack = commits.get(commits.get(relay.id)?.revises ?? '')
  const reworked = sentBack?.summary
    ? sentBack
    : retried?.state === 'open' && isOfRepository(retried)
      ? retried
      : undefined
  const creator = rows.length === 0 && worktree.parent ? commits.of(worktrees.need(worktree.parent).sessionId) : []
  const undecided = [...creator, ...rows].filter(({ state }) => state === 'open').map(({ relayId }) => ({ relayId }))
  const own = reworked ? (reworked.start?.builtOn ?? []) : undecided
  // A plan's branch holds what is wanted of the earlier tasks that land there.
  const isOnBranch = ({ relayId }: CommitRow): boolean =>
    landsOnBranch(ledger, relay.id) && landsOnBranch(ledger, relayId)
  const parents = parentsOf(ledger, relay.id).filter(parent => isOfRepository(parent) && !isOnBranch(parent))
  return { rows, reworked, own, parents }
}

async function thoseIn(git: Git, history: string, layers: Layer[]): Promise<Layer[]> {
  const held = await Promise.all(layers.map(({ row }) => contains(git, history, row.head as string)))
  return layers.filter((_, at) => held[at])
}

/** Holds on to the commits that the worktree's branch is about to leave. */
async function keepCommits(git: Git, worktree: OpenWorktree, rows: CommitRow[], outside: string): Promise<void> {
  const undecided = rows.filter(({ head, state }) => head && (state === 'open' || state === 'sent-back'))
  const commits = [...undecided, { relayId: 'outside', head: outside }]
  const input = commits.map(({ relayId, head }) => `update ${keepRefOf(worktree, relayId)} ${head}\n`).join('')
  await git(['update-ref', '--stdin'], { input })
}

/** An earlier task that was merged into another branch is needed too. It is decided, so no later merge brings it. */
async function mergedElsewhere(git: Git, parents: CommitRow[], target: string, tip: string): Promise<Layer[]> {
  const layers: Layer[] = []
  for (const row of parents) {
    if (row.merged && row.merged.into !== target && !(await contains(git, tip, row.merged.commit)))
      layers.push({ row, resolved: [] })
  }
  return layers
}

export type Prepared = Pick<CommitRow, 'start' | 'base'> & { reworked: CommitRow | undefined }

export async function prepare(
  context: Context,
  row: WorktreeRow,
  worktree: OpenWorktree,
  relay: RelayRow,
): Promise<Prepared> {
  const { ledger, engine } = context
  const { branch } = worktree
  const git = await openCheckout(worktree.checkout)
  const { rows, own, parents, ...sources } = sourcesOf(ledger, row, relay)
  const tip = (await findBranch(git, worktree.target))?.tip ?? worktree.notes.base
  const stack = stackOf(ledger, [...own, ...parents], sources.reworked?.relayId ?? relay.id, [
    'open',
    'sent-back',
  ]).layers
  let layers = [...(await mergedElsewhere(git, parents, worktree.target, tip)), ...stack]
  let onto = { branch: worktree.target, commit: tip }
  let start = await applyChanges(git, onto, stepsOf(context, layers), 'skip')

  const isRunning = engine.agents.status(relay.target) === 'running'
  const isShared = rows.some(other => other.state === 'working' && other.start)
  // Files are never changed under a running turn, so it can go on only with work that its folder has.
  const reworked = isRunning && sources.reworked?.folder !== row.folder ? undefined : sources.reworked
  const isReady = !reworked && !isShared && start.conflicts.length === 0 && (await isAt(worktree, start.commit))
  const outside = isReady ? undefined : await readOutsideWork(worktree, stepsUnder(context, heldBy(rows)))
  // A conflict of the session's earlier work with the target is that work's to resolve, and not this task's.
  const isHeld = (layer: Layer): boolean => layer.row.folder === row.folder
  const lags =
    start.conflicts.length > 0 &&
    !reworked &&
    layers.every(isHeld) &&
    stackOf(ledger, heldBy(rows), relay.id).leftOut.length === 0
  // In these cases the task starts from what the folder holds, and not from the target.
  let inFolder: Layer[] = []
  if (outside && (isRunning || isShared || lags || outside.switched)) {
    inFolder = outside.switched ? await thoseIn(git, outside.start, stack) : stack.filter(isHeld)
    layers = isRunning ? [] : layers.filter(layer => !isHeld(layer) && !inFolder.includes(layer))
    onto = { branch, commit: isShared ? outside.end : outside.start }
    if (reworked) {
      const { start: end, end: start, ...step } = stepOf(context, reworked)
      onto.commit = (await applyChange(git, onto, { ...step, start, end, message: 'Before the rework' }, 'skip')).commit
    }
    start = await applyChanges(git, onto, stepsOf(context, layers), 'skip')
  }

  let conflicts: string[] = []
  if (outside && !isRunning) {
    const brought = start.conflicts.length > 0 ? await applyChanges(git, onto, stepsOf(context, layers)) : start
    const goesOnWith = [
      ...(reworked ? [stepOf(context, reworked)] : []),
      ...(isShared || outside.start === outside.end
        ? []
        : [{ ...outside, branch, message: 'Work done outside a task' }]),
    ]
    const folder = await applyChanges(git, { ...onto, commit: brought.commit }, goesOnWith)
    conflicts = [...new Set([...brought.conflicts, ...folder.conflicts])]
    await keepCommits(git, worktree, rows, outside.end)
    const move = {
      commit: folder.commit,
      recorded: start.commit,
      base: landsOnBranch(ledger, relay.id) ? worktree.notes.base : tip,
    }
    await sparingIgnored(worktree, outside, folder.commit, () => moveWorktree(worktree, move))
  }

  const edgeTo = ({ row: { relayId } }: Layer, conflicted: string[] = []): BuiltOn => {
    const resolved = [...(own.find(edge => edge.relayId === relayId)?.resolved ?? []), ...conflicted]
    return { relayId, ...(resolved.length > 0 && { resolved }) }
  }
  const builtOn = [
    ...inFolder.map(layer => edgeTo(layer)),
    ...layers.map((layer, at) => edgeTo(layer, start.steps[at]?.conflicts)),
  ]
  const others = [...layers.map(layer => layer.row), ...(reworked ? [reworked] : [])].map(
    ({ folder }) => worktreesOf(ledger).need(folder).branch,
  )
  const brought = [...new Set([...(reworked ? [onto.branch] : []), ...others])].filter(name => name !== branch)
  const at = await fileClock(gitDirOf(worktree))
  return { base: start.commit, start: { at, root: onto.commit, builtOn, brought, conflicts }, reworked }
}
