// The merge queue. All waiting claims are put on the tip and checked together. A batch that fails is halved until its
// culprit stands alone, and the rest land on the way. So only a failure of its own work on the tip sends a task back.

import { HIVE } from '../../../lib/contract/vocabulary.ts'
import {
  type Claim,
  holdClaim,
  isCurrentClaim,
  isShutdown,
  isStorageFault,
  type Objection,
  rejectClaim,
} from '../../core/public.ts'
import { applyChange, filesWithMarkers } from '../worktrees/git/change.ts'
import { isPresent } from '../worktrees/git/repository.ts'
import { moveBranch, type OpenBranch, openBranch, sizeOf } from './branch.ts'
import { checkBatch } from './checks.ts'
import type { Context } from './context.ts'
import { exposedBy } from './filters.ts'
import { keepReplaced, takeOutReplaced } from './rebuild.ts'
import { recheckTip } from './recheck.ts'
import { showActivity } from './rows.ts'
import { type BranchRow, branchesOf, landingsOf, type Placed } from './tables.ts'
import { checkedOutText, checkObjection, conflictObjection, unencryptedObjection } from './wording.ts'

type Batch = { claims: Claim[]; placed: Placed[]; commit: string }

function waitingClaims({ ledger, activityOf }: Context, plan: string): Claim[] {
  const { waiting } = activityOf(plan)
  for (const claim of waiting.values()) if (!isCurrentClaim(ledger, claim)) waiting.delete(claim.relayId)
  return [...waiting.values()]
}

export const hasWork = (context: Context, plan: string): boolean =>
  waitingClaims(context, plan).length > 0 || landingsOf(context.ledger).anyReplacing(plan)

/** Raises or withdraws the item that says why nothing lands. One that was dismissed stays so. */
function showCheckedOut(context: Context, { plan, name }: BranchRow, checkedOutAt: string | null): void {
  const { engine, ledger, activityOf } = context
  const key = `checked-out:${plan}`
  const item = ledger.inbox.openByKey(key)
  if (item && !checkedOutAt) engine.run(({ now }) => ledger.inbox.close(item, 'withdrawn', now))
  if (!item && checkedOutAt && !activityOf(plan).checkedOutAt) {
    const about = { key, sessionId: HIVE, title: "A plan's branch is checked out, and landing waits" }
    const detail = { reason: 'checked-out', cause: checkedOutText(name, checkedOutAt) } as const
    engine.run(({ now }) => ledger.inbox.raise({ kind: 'attention', ...about, detail, createdAt: now }))
  }
  showActivity(context, plan, { checkedOutAt })
}

/** A held claim comes back when a person answers Retry. */
async function hold(context: Context, plan: string, claims: Claim[], fault: unknown): Promise<void> {
  for (const { relayId } of claims) context.activityOf(plan).waiting.delete(relayId)
  await context.jobs.store(tx => claims.map(claim => holdClaim(tx, claim, fault)))
}

function sendBack({ ledger, jobs }: Context, { head }: BranchRow, claim: Claim, objection: Objection): Promise<void> {
  return jobs.store(tx => {
    const landings = landingsOf(ledger)
    if (rejectClaim(tx, claim, objection)) landings.update(landings.need(claim.relayId), { tipToMerge: head })
  })
}

/** One that conflicts only with others of the batch waits for the next, as those may yet fail. */
async function buildBatch(context: Context, opened: OpenBranch, claims: Claim[]): Promise<Batch> {
  const { git, branch } = opened
  const batch: Batch = { claims: [], placed: [], commit: branch.head }
  for (const claim of claims) {
    const [{ relayId }, parent] = [claim, batch.commit]
    const step = await context.worktrees.changes.stepOf(relayId).catch(async fault => {
      if (isStorageFault(fault) || isShutdown(fault) || !isPresent(branch.checkout)) throw fault
      await hold(context, branch.plan, [claim], fault)
    })
    if (!step) continue
    const [{ commit, conflicts }, markers] = await Promise.all([
      applyChange(git, { branch: branch.name, commit: parent }, step),
      filesWithMarkers(git, step),
    ])
    const isClean = conflicts.length + markers.length === 0
    const exposed = isClean ? await exposedBy(context, opened, relayId, commit) : []
    if (isClean && exposed.length === 0) {
      batch.claims.push(claim)
      batch.placed.push({ relayId, parent, commit })
      batch.commit = commit
    } else if (parent === branch.head) {
      const { name } = branch
      const objection = isClean ? unencryptedObjection(name, exposed) : conflictObjection(name, conflicts, markers)
      await sendBack(context, branch, claim, objection)
    }
  }
  return batch
}

async function landBatch(context: Context, opened: OpenBranch): Promise<void> {
  const { config, jobs, activityOf } = context
  const { git, branch } = opened
  const { plan, head, start } = branch
  const activity = activityOf(plan)
  const waiting = waitingClaims(context, plan)
  const suspects = waiting.filter(({ relayId }) => activity.suspects.includes(relayId))
  const chosen =
    suspects.length > 0 ? suspects.slice(0, Math.ceil(suspects.length / 2)) : waiting.slice(0, config.maxLandingBatch)
  const { claims, placed, commit } = await buildBatch(context, opened, chosen)
  const [first, ...others] = claims
  if (!first || claims.some(claim => !isCurrentClaim(context.ledger, claim))) return

  const [relayIds, stop] = [claims.map(({ relayId }) => relayId), new AbortController()]
  const signal = AbortSignal.any([stop.signal, jobs.closing])
  showActivity(context, plan, { busy: 'landing', checkId: null, batch: { relayIds, stop } })
  try {
    const failed = commit === head ? undefined : await checkBatch(context, { branch, relayIds, signal }, commit)
    if (!failed) {
      const fields = { size: await sizeOf(git, start, commit) }
      await moveBranch(context, git, branch, { to: commit, fields, placed, claims })
    } else if (others.length > 0) activity.suspects = relayIds
    else {
      activity.suspects = []
      await sendBack(context, branch, first, checkObjection(branch.name, failed, config))
    }
  } catch (fault) {
    // A cancel has voided the batch, and the others are checked again without that task.
    if (!stop.signal.aborted) throw fault
  } finally {
    showActivity(context, plan, { busy: null, batch: null })
  }
}

/** Does the next thing that the branch needs. False where there is none, or it must wait. Hold `checking` for it. */
export async function advanceQueue(context: Context, plan: string): Promise<boolean> {
  const { ledger, jobs, worktrees } = context
  const row = branchesOf(ledger).get(plan)
  if (!row) return false
  if (!hasWork(context, plan)) {
    showCheckedOut(context, row, null)
    await recheckTip(context, row)
    return false
  }
  try {
    const opened = await openBranch(context, plan)
    showCheckedOut(context, row, opened.checkedOutAt)
    if (opened.checkedOutAt) return false
    await (landingsOf(ledger).anyReplacing(plan) ? takeOutReplaced(context, opened) : landBatch(context, opened))
    return true
  } catch (fault) {
    if (jobs.closing.aborted || isShutdown(fault) || isStorageFault(fault)) return false
    const claims = waitingClaims(context, plan)
    if (!isPresent(row.checkout)) {
      worktrees.changes.noteAbsent(row.checkout, ledger.relays.get(claims[0]?.relayId ?? '')?.target ?? HIVE)
      return false
    }
    if (claims.length === 0) context.engine.fault(fault)
    await hold(context, plan, claims, fault)
    await jobs.store(tx => keepReplaced(tx, plan))
    return false
  }
}
