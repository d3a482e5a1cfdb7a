// Reads and moves a plan's branch. Every move is first noted in the ledger, so a kill leaves it whole or undone.

import { readFile, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { HiveError } from '../../../lib/contract/errors.ts'
import { isCurrentClaim } from '../../core/public.ts'
import { applyChange } from '../worktrees/git/change.ts'
import { changedFiles, sizeOfFiles } from '../worktrees/git/diff.ts'
import { commitOf, contains, openCheckout, refOf } from '../worktrees/git/repository.ts'
import type { Git, OpenGit } from '../worktrees/git/run.ts'
import type { Context } from './context.ts'
import { recordMove, recordRemoval, updateBranch } from './rows.ts'
import { type BranchRow, branchesOf, landingsOf, type Move, NO_SIZE, type Size } from './tables.ts'

/** In the reflog, which git deletes with a branch. So one that a person has made under the same name lacks it. */
const REFLOG_MESSAGE = "Session Hive: a plan's branch"

export type OpenBranch = { git: OpenGit; branch: BranchRow; checkedOutAt: string | null }

export async function readRef(git: Git, name: string): Promise<{ tip: string | null; checkedOutAt: string | null }> {
  const lines = await git(['for-each-ref', '--format=%(refname)%00%(objectname)%00%(worktreepath)', refOf(name)])
  const found = lines.split('\n').map(line => line.split('\0'))
  const [, tip, folder] = found.find(([ref]) => ref === refOf(name)) ?? []
  return { tip: tip ?? null, checkedOutAt: folder || null }
}

export const wasMadeByHive = async (git: Git, name: string): Promise<boolean> =>
  (await git(['log', '-g', '-1', '--format=%gs', '-F', `--grep-reflog=${REFLOG_MESSAGE}`, refOf(name), '--'])) !== ''

export const notOurs = (name: string): string =>
  `The branch ${name} is not the hive's, and the hive moves no branch that it did not make. Give "into" a new name, or rename that branch: git branch -m ${name} <name>`

/** Fails unless the branch is at `from`. */
const setRef = (git: Git, name: string, to: string, from: string | null): Promise<string> =>
  git(['update-ref', '--create-reflog', '-m', REFLOG_MESSAGE, refOf(name), to, from ?? ''])

export const sizeOf = async (git: Git, from: string, to: string): Promise<Size> =>
  from === to ? NO_SIZE : sizeOfFiles(await changedFiles(git, from, to))

/** A person may have committed on the branch while the hive was down. */
async function hasHappened(git: Git, { from, to }: Move, tip: string | null): Promise<boolean> {
  if (tip === to) return true
  if (!tip || !from || tip === from || !(await contains(git, tip, to))) return false
  return (await contains(git, to, from)) || !(await contains(git, tip, from))
}

/** Removes the lock of a git that was killed as it made or undid this move. */
async function unlockRef({ name, checkout }: BranchRow, move: Move): Promise<void> {
  const lock = join(checkout.commonDir, `${refOf(name)}.lock`)
  const locked = await readFile(lock, 'utf8').catch(() => null)
  if (locked !== null && [move.to, move.from].some(commit => `${commit}\n`.startsWith(locked))) await rm(lock)
}

/** Records the noted move if git has made it, and forgets it if not. Gives whether it stands. */
async function finishMove(context: Context, git: Git, { plan, name }: BranchRow, move: Move): Promise<boolean> {
  const { ledger, jobs } = context
  const { tip, checkedOutAt } = await readRef(git, name)
  if (await hasHappened(git, move, tip)) {
    const canUndo = tip === move.to && !checkedOutAt
    const isRecorded = await jobs.store(tx => {
      if (canUndo && move.claims?.some(claim => !isCurrentClaim(ledger, claim))) return false
      recordMove(context, tx, plan, move)
      return true
    })
    if (isRecorded) return true
    await setRef(git, name, move.from as string, move.to)
  }
  await jobs.store(() => branchesOf(ledger).update(branchesOf(ledger).need(plan), { move: null }))
  return false
}

/** Call it with `moving` held. False where nothing moved, because the branch is checked out or no longer at `from`. */
export async function makeMove(context: Context, git: Git, plan: string, move: Move): Promise<boolean> {
  const { ledger, engine } = context
  const branch = branchesOf(ledger).need(plan)
  const isReady = async (): Promise<boolean> => {
    const { tip, checkedOutAt } = await readRef(git, branch.name)
    return tip === move.from && (!checkedOutAt || tip === move.to)
  }
  if (!(await isReady()) || move.claims?.some(claim => !isCurrentClaim(ledger, claim))) return false
  engine.run(() => branchesOf(ledger).update(branchesOf(ledger).need(plan), { move }))
  await ledger.synced()
  const fault = await setRef(git, branch.name, move.to, move.from).then(
    () => undefined,
    (error: unknown) => error,
  )
  const stands = await finishMove(context, git, branch, move)
  if (!stands && fault && (await isReady())) throw fault
  return stands
}

/** As `makeMove`, for a commit that was built on `seen`. It is of no use if the branch was merged meanwhile. */
export const moveBranch = (context: Context, git: Git, seen: BranchRow, move: Omit<Move, 'from'>): Promise<boolean> =>
  context.moving.run(seen.plan, async () => {
    const { start, name } = branchesOf(context.ledger).need(seen.plan)
    return start === seen.start && name === seen.name && makeMove(context, git, seen.plan, { ...move, from: seen.head })
  })

/** The landed tasks that a person has taken off the branch, as by a reset. */
async function lostTasks(context: Context, git: Git, branch: BranchRow, tip: string): Promise<string[]> {
  if (await contains(git, tip, branch.head)) return []
  const messages = await git(['log', '--no-show-signature', '--format=%B', tip, `^${branch.start}`, '--'])
  const lost: string[] = []
  for (const { relayId } of landingsOf(context.ledger).onBranch(branch.plan)) {
    if (messages.includes(relayId)) continue
    const step = await context.worktrees.changes.stepOf(relayId)
    const { commit, conflicts } = await applyChange(git, { branch: branch.name, commit: tip }, step)
    if (commit !== tip && conflicts.length === 0) lost.push(relayId)
  }
  return lost
}

/**
 * Gives the branch as it is now: after a move that a kill cut short, and after what a person did to it. Call it with
 * `moving` held. One that was deleted is made again if it is `needed`.
 */
export async function readBranch(context: Context, plan: string, needed: boolean): Promise<OpenBranch> {
  const { ledger, engine } = context
  const current = (): BranchRow => ({ ...branchesOf(ledger).need(plan) })
  const git = await openCheckout(current().checkout)
  const { move } = current()
  if (move) {
    await unlockRef(current(), move)
    await finishMove(context, git, current(), move)
  }
  const branch = current()
  const { tip, checkedOutAt } = await readRef(git, branch.name)
  if (branch.state === 'open' && !tip && needed && (await commitOf(git, branch.head))) {
    await setRef(git, branch.name, branch.head, null)
  } else if (branch.state === 'open' && tip && tip !== branch.head) {
    if (!(await wasMadeByHive(git, branch.name))) throw new HiveError('OTHER_BRANCH', notOurs(branch.name))
    const [lost, size] = await Promise.all([lostTasks(context, git, branch, tip), sizeOf(git, branch.start, tip)])
    engine.run(tx => {
      for (const relayId of lost) recordRemoval(context, tx, { relayId, state: 'dropped', droppedByName: false })
      updateBranch(tx, plan, { head: tip, size })
    })
  }
  return { git, branch: current(), checkedOutAt }
}

export const openBranch = (context: Context, plan: string): Promise<OpenBranch> =>
  context.moving.run(plan, () => readBranch(context, plan, true))
