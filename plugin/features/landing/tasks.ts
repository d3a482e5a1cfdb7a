// How a plan's task comes to the branch: it is enrolled as it is created, and its claim joins the queue.

import { HiveError } from '../../../lib/contract/errors.ts'
import {
  acceptClaim,
  type Extras,
  type Feature,
  isOpen,
  requireVerifier,
  resultKeyOf,
  type Transaction,
  type Verifier,
} from '../../core/public.ts'
import type { RelayRow } from '../../ledger/relays.ts'
import { poolAt } from '../pools/directory.ts'
import { commitsOf, originsOf } from '../worktrees/tables.ts'
import { originOf } from './checks.ts'
import type { Context } from './context.ts'
import { replacingKey, showReview, updateBranch } from './rows.ts'
import { branchesOf, landingsOf } from './tables.ts'
import { landingNote } from './wording.ts'

/** `wake` has a plan's queue look for work. */
export function taskRules(context: Context, wake: (plan: string) => void): Feature {
  const { ledger, engine, agents, worktrees, verify, activityOf } = context
  const [branches, landings] = [branchesOf(ledger), landingsOf(ledger)]
  const wakeSoon = (plan: string): void => ledger.afterCommit(() => wake(plan))
  /** A stop ends all of a plan's tasks in one commit, and its review is worked out once for them all. */
  const endedWith = new WeakMap<Transaction, string>()

  /** A retry or a hand-over lands where its first try would have. */
  function enrol(tx: Transaction, { id: relayId, target, retryOf }: RelayRow, { planTask }: Extras): void {
    const earlier = landings.get(retryOf ?? '')
    const { plan = '', task = '' } = planTask ?? earlier ?? {}
    const branch = branches.get(plan)
    if (!branch) return
    const workers = poolAt(ledger, target)?.workers
    const pool = branch.pools.find(({ cwd }) => workers?.kind === 'fresh' && workers.worktree && workers.cwd === cwd)
    if (!pool && earlier && earlier.subfolder !== null) {
      throw new HiveError(
        'INVALID_ARGUMENT',
        `This task lands on ${branch.name}, so it needs a pool on this host with worktrees of ${branch.checkout.folder}. Hand it to pool:${branch.pools[0]?.key}, or send it as a new task.`,
      )
    }
    for (const row of landings.ofTask(plan, task))
      if (row.state === 'landed') landings.update(row, { state: 'replacing' })
    const blank = { commitId: null, droppedByName: false, tipToMerge: null, checkedAt: null, failedCheckId: null }
    landings.add({ relayId, plan, task, subfolder: pool?.subfolder ?? null, state: 'pending', ...blank })
    if (pool) {
      const origins = originsOf(ledger)
      const noted = origins.get(relayId)
      if (noted) origins.remove(noted)
      const origin = { ...originOf(branch), subfolder: pool.subfolder }
      origins.add({ relayId, cwd: pool.cwd, origin, lands: true, unwanted: false })
      requireVerifier(tx, relayId, 'landing')
    }
    // One that fails at once, for an earlier task that did, is heard of as it ends.
    if (isOpen(ledger.relays.need(relayId))) updateBranch(tx, plan, { state: 'open' })
    ledger.afterCommit(() => activityOf(plan).stopRecheck?.abort())
    wakeSoon(plan)
  }

  const verifier: Verifier = {
    name: 'landing',
    verify(tx, claim) {
      const row = landings.need(claim.relayId)
      const { head, summary, due } = commitsOf(ledger).need(claim.relayId)
      if (head && !summary && !due) {
        landings.update(row, { state: 'unchanged' })
        acceptClaim(tx, claim)
        return
      }
      showReview(tx, row.plan)
      ledger.afterCommit(() => activityOf(row.plan).waiting.set(claim.relayId, claim))
      wakeSoon(row.plan)
    },
    abandon(_tx, { relayId }) {
      const { batch } = activityOf(landings.need(relayId).plan)
      if (batch?.relayIds.includes(relayId)) ledger.afterCommit(() => batch.stop.abort())
    },
    blockerOf(_snapshot, { relayId }) {
      const { plan } = landings.need(relayId)
      const { batch, checkId, checkedOutAt } = activityOf(plan)
      const isChecked = checkId !== null && batch?.relayIds.includes(relayId)
      const branch = branches.get(plan)?.name ?? ''
      return { reason: 'landing', branch, ...(isChecked && { checkId }), ...(checkedOutAt && { checkedOutAt }) }
    },
  }

  return {
    verifiers: [verifier],

    on: {
      'task.created': enrol,
      'task.ended'(tx, relay) {
        const { plan = '' } = landings.get(relay.id) ?? {}
        if (!branches.get(plan)) return
        // The branch's review tells of every task.
        const result = ledger.inbox.openByKey(resultKeyOf(relay))
        if (result) ledger.inbox.close(result, 'superseded', tx.now)
        if (endedWith.get(tx) === plan) return
        if (!landings.anyOpen(plan)) endedWith.set(tx, plan)
        showReview(tx, plan)
        wakeSoon(plan)
      },
    },

    gate(_snapshot, work) {
      const row = work.stage === 'admit' ? landings.get(work.relay.id) : undefined
      if (!row || !landings.anyReplacing(row.plan)) return null
      return { blocker: { reason: 'landing', branch: branches.need(row.plan).name }, wakeOn: replacingKey(row.plan) }
    },

    async beforeMail({ relayId, sessionId }) {
      const row = landings.get(relayId ?? '')
      // Files are never changed under a running turn.
      if (!row?.tipToMerge || agents.status(sessionId) === 'running') return
      if (await worktrees.changes.moveOnto(row.relayId, row.tipToMerge)) verify.setUpAgain(row.relayId)
      engine.run(() => landings.update(landings.need(row.relayId), { tipToMerge: null }))
    },

    showWork(_snapshot, { id }, work) {
      const state = landings.get(id)?.state
      if (state === 'dropped' || state === 'replaced') work.dropped = true
    },

    mailNote(_snapshot, { id }) {
      const row = landings.get(id)
      if (!row || row.subfolder === null) return undefined
      const earlier = landings.ofTask(row.plan, row.task).findLast(({ state }) => state === 'landed')
      return landingNote(branches.get(row.plan)?.name ?? '', earlier?.commitId)
    },
  }
}
