// What a person does with a task's change: read its diff, merge it, send it back or discard it.

import type { FileHandle } from 'node:fs/promises'
import { posix } from 'node:path'
import type {
  Changes,
  Diff,
  Discarded,
  MergeChanges,
  Merged,
  NamedTask,
  ReviewAnswer,
  SendBack,
} from '../../../lib/contract/changes.ts'
import { HiveError } from '../../../lib/contract/errors.ts'
import type { Relay } from '../../../lib/contract/relays.ts'
import { discardedRef, restoreCommand } from '../../../lib/contract/restore.ts'
import { clip } from '../../../lib/contract/text.ts'
import { LIMITS } from '../../../lib/contract/vocabulary.ts'
import { isOpen, launch } from '../../core/public.ts'
import type { RelayRow } from '../../ledger/relays.ts'
import type { Context } from './context.ts'
import { repairCheckout } from './git/advance.ts'
import { changedFiles, patchOf } from './git/diff.ts'
import { KEPT_DAYS, openIgnored } from './git/ignored.ts'
import { checkedOutTarget, completeMerge, NO_OBSTACLES, nameFiles, obstaclesTo } from './git/merge.ts'
import { type Branch, branchOf, namedBranch, openCheckout } from './git/repository.ts'
import type { Git, OpenGit } from './git/run.ts'
import { renormalize } from './renormalize.ts'
import { addCommit, changesOf, decide, withRevised } from './rows.ts'
import { subjectOf } from './stack.ts'
import { changeOf, type MergePlan, planMerge, refresh, reopenIfLost, retarget, targetOf } from './standing.ts'
import { type CommitRow, commitsOf, landsOnBranch, type WorktreeRow, worktreesOf } from './tables.ts'
import { commitDue } from './tasks.ts'
import { sendBackText } from './wording.ts'

/** Each takes the id of the relay whose work it is. */
export type Reviews = {
  /** `into` is a branch to try the merge with, in place of the task's own. */
  diff(relayId: string, into?: string): Promise<Diff>
  /** Merging twice is harmless, as is discarding twice. */
  merge(relayId: string, shown: MergeChanges): Promise<Merged>
  /** Gives the new relay. */
  sendBack(relayId: string, request: SendBack): Promise<Relay>
  discard(relayId: string): Promise<Discarded>
  /** One of those three, as the answer to the inbox item. */
  answer(relayId: string, answer: ReviewAnswer): Promise<unknown>
  /** Opens a file that git did not take. For a folder, or an empty path, it gives the paths in it. */
  ignored(relayId: string, path: string): Promise<FileHandle | string[]>
}

type Found = { row: CommitRow; relay: RelayRow; worktree: WorktreeRow; changes: Changes }

function find({ ledger }: Context, relayId: string): Found {
  const relay = ledger.relays.get(relayId)
  if (!relay) {
    throw new HiveError(
      'NOT_FOUND',
      `There is no relay "${clip(relayId, LIMITS.titleChars)}". List the reviews in the inbox.`,
    )
  }
  const row = commitsOf(ledger).get(relayId)
  const changes = changesOf({ ledger }, row)
  if (!row || !changes) {
    const cause = isOpen(relay)
      ? 'has not ended yet'
      : row?.due
        ? 'is not committed yet'
        : row
          ? 'changed no file'
          : 'did not run in a worktree'
    throw new HiveError('NOT_FOUND', `Task ${relayId} ${cause}, so it has no changes to review.`)
  }
  return { row, relay, worktree: worktreesOf(ledger).need(row.folder), changes }
}

function assertState({ row, changes }: Found, ...allowed: CommitRow['state'][]): void {
  if (allowed.includes(row.state)) return
  if (!row.summary)
    throw new HiveError(
      'NOT_FOUND',
      `Task ${row.relayId} made only files that git does not take, so there is nothing to decide.`,
    )
  const hints = {
    merged: 'merged.',
    landed: `put on its plan's branch. Merge that, or drop the task.`,
    discarded: `discarded. To get it back: ${restoreCommand(changes.head)}`,
    'sent-back': 'sent back or retried. Review the task that it became.',
  }
  throw new HiveError('ALREADY_ANSWERED', `This work was already ${hints[row.state as keyof typeof hints]}`)
}

function refuseIfLanding({ ledger }: Context, relayId: string): void {
  if (!landsOnBranch(ledger, relayId)) return
  throw new HiveError(
    'INVALID_ARGUMENT',
    `Task ${relayId} is for a plan's branch, which takes only work that has passed. Retry it, or edit it and run the plan again.`,
  )
}

export function createReviews(context: Context): Reviews {
  const { ledger, engine, mutex, sessions, history } = context
  const commits = commitsOf(ledger)
  const named = (row: CommitRow): NamedTask => ({ relayId: row.relayId, title: subjectOf(ledger, row) })

  /** The row is read again once its turn has come. */
  async function inTurn<Result>(
    relayId: string,
    work: (found: Found, git: OpenGit) => Promise<Result>,
  ): Promise<Result> {
    const { checkout } = find(context, relayId).worktree
    return mutex.run(checkout.commonDir, async () => {
      engine.signal.throwIfAborted()
      const git = await openCheckout(checkout)
      return work(find(context, relayId), git)
    })
  }

  async function branchToMove(git: Git, worktree: WorktreeRow, into: string | undefined): Promise<Branch> {
    if (into) return namedBranch(git, into)
    const target = await targetOf(context, git, worktree)
    return checkedOutTarget(git, worktree.checkout, { wanted: worktree.target, target })
  }

  /** Refuses work that conflicts in, or has taken up, files of a task that stays out. */
  async function assertStandsAlone(git: Git, { leftOut, trial }: MergePlan): Promise<void> {
    for (const { row, resolved } of leftOut) {
      const files =
        trial.conflicts.length > 0
          ? await changedFiles(git, row.base as string, row.head as string).catch(() => [])
          : []
      const needed = [...resolved, ...trial.conflicts.filter(path => files.some(file => file.path === path))]
      if (needed.length === 0) continue
      const [fate, fix] =
        row.state === 'discarded'
          ? ['was discarded', 'Send it back to have it redone without that']
          : ['is being reworked', 'Merge it once that is done']
      throw new HiveError(
        'MERGE_CONFLICT',
        `The work builds on ${row.relayId} "${named(row).title}", which ${fate}, in ${nameFiles([...new Set(needed)])}. Nothing was changed. ${fix}.`,
      )
    }
  }

  /** Gives the tasks that are merged by it. */
  async function recordMerge(git: Git, { rows, merge: { into }, trial }: MergePlan): Promise<CommitRow[]> {
    // A change whose own history holds the commits of other tasks has brought theirs too.
    const ranges = await Promise.all(rows.map(({ base, head }) => git(['rev-list', `${base}..${head}`, '--'])))
    const inside = new Set(ranges.join('').split('\n'))
    const others = commits
      .open()
      .filter(other => inside.has(other.head as string) && !rows.some(row => row.relayId === other.relayId))
    engine.run(tx => {
      for (const { relayId } of others)
        decide(context, tx, relayId, { decision: 'merge' }, { into: into.name, commit: trial.commit })
      let parent = into.tip
      for (const [at, { commit }] of trial.steps.entries()) {
        const record = { into: into.name, commit, ...(commit !== parent && { parent }) }
        decide(context, tx, (rows[at] as CommitRow).relayId, { decision: 'merge' }, record)
        parent = commit
      }
    })
    return [...others, ...rows]
  }

  const reviews: Reviews = {
    diff: (relayId, into) =>
      inTurn(relayId, async (found, git) => {
        await reopenIfLost(context, git, found.row)
        const ownPlan = await refresh(context, git, relayId)
        const { row, worktree, changes } = find(context, relayId)
        const plan =
          into && row.state === 'open' ? await planMerge(context, git, row, await namedBranch(git, into)) : ownPlan
        const builtOn = plan?.rows.slice(0, -1) ?? []
        const own = await changeOf(git, row)
        const [base, end] = plan && builtOn.length > 0 ? [plan.merge.into.tip, plan.trial.commit] : [own.base, own.head]
        const [files, patch, checkedOut, obstacles] = await Promise.all([
          changedFiles(git, base, end),
          patchOf(git, base, end),
          branchOf(git),
          plan ? obstaclesTo(git, plan.merge, plan.trial) : NO_OBSTACLES,
        ])
        const { branch, head, state, ignored } = changes
        const tasks = { builtOn: builtOn.map(named), leftOut: plan?.leftOut.map(layer => named(layer.row)) ?? [] }
        const target = { into: plan?.merge.into.name ?? changes.into, intoExists: state !== 'open' || plan !== null }
        const checkout = worktree.checkout.folder
        return {
          branch,
          head,
          state,
          base,
          end,
          ...target,
          checkout,
          checkedOut,
          ...tasks,
          ...patch,
          files,
          ignored,
          obstacles,
        }
      }),

    merge: (relayId, { head: shown, into: wanted }) =>
      inTurn(relayId, async (found, git) => {
        const { worktree } = found
        const { head } = found.changes
        if (shown && !head.startsWith(shown)) {
          throw new HiveError('OTHER_COMMIT', `The task's commit is ${head}, not ${shown}. Read its diff again.`)
        }
        assertState(found, 'open', 'merged', 'sent-back')
        await repairCheckout(worktree.checkout)
        await reopenIfLost(context, git, found.row, true)
        await renormalize(context, [found.row], wanted)
        const ownPlan = await refresh(context, git, relayId)
        const row = commits.need(relayId)
        const mergedInto = row.merged?.into ?? worktree.target
        if (row.state === 'merged' && (wanted ?? mergedInto) === mergedInto) {
          const tip = await namedBranch(git, mergedInto).then(
            branch => branch.tip,
            () => row.merged?.commit ?? head,
          )
          return { head, into: mergedInto, commit: tip, tasks: [] }
        }
        const into = await branchToMove(git, worktreesOf(ledger).need(row.folder), wanted)
        if (into.name === worktree.target) refuseIfLanding(context, relayId)
        const isPlanned = ownPlan?.merge.into.name === into.name && ownPlan.merge.into.tip === into.tip
        const plan = isPlanned
          ? ownPlan
          : await planMerge(context, git, { ...row, ...(await changeOf(git, row)) }, into)
        await assertStandsAlone(git, plan)
        await completeMerge(git, plan.merge, plan.trial)
        const merged = await recordMerge(git, plan)
        if (row.state === 'open' && !ownPlan) retarget(context, row.folder, into.name)
        return { head, into: into.name, commit: plan.trial.commit, tasks: merged.map(named) }
      }),

    sendBack: (relayId, request) =>
      inTurn(relayId, async found => {
        const { row, relay, worktree } = found
        assertState(found, 'open')
        refuseIfLanding(context, relayId)
        await sessions.resolve(relay.target)
        const text = request.text?.trim() || undefined
        const task = {
          target: relay.target,
          text: sendBackText(subjectOf(ledger, row), text),
          extras: { reworks: relayId },
        }
        const sent = engine.run(tx => {
          const [next] = launch(tx, [task], { mode: 'followup', expectReply: true }) as [RelayRow]
          addCommit(tx, next, worktree, relayId)
          decide(context, tx, relayId, { decision: 'send-back', text })
          return next
        })
        return history.relay(sent.id)
      }),

    async discard(relayId) {
      // Just after a cancel, the task's last work is not committed yet, and would keep its worktree.
      const { due, folder = '' } = commits.get(relayId) ?? {}
      if (due) await commitDue(context, worktreesOf(ledger).need(folder))
      return inTurn(relayId, async (found, git) => {
        const { row, changes } = found
        assertState(found, 'open', 'discarded')
        await git(['update-ref', discardedRef(changes.head), changes.head])
        for (const { head } of withRevised({ ledger }, row).slice(1)) {
          // The worktree of an earlier try may be long gone, and its commit with it.
          if (head) await git(['update-ref', discardedRef(head), head]).catch(() => {})
        }
        engine.run(tx => decide(context, tx, relayId, { decision: 'discard' }))
        // Work that was built on it may now conflict, or no longer.
        for (const other of commits.open()) if (other.start?.builtOn.length) context.recheck(other.relayId)
        return { head: changes.head, restore: restoreCommand(changes.head) }
      })
    },

    answer(relayId, { decision, head, into, text }) {
      if (decision === 'merge') return reviews.merge(relayId, { head, into })
      return decision === 'discard' ? reviews.discard(relayId) : reviews.sendBack(relayId, { text })
    },

    async ignored(relayId, given) {
      const { row, worktree } = find(context, relayId)
      const listed = row.ignored ?? []
      const path = posix.normalize(given).replace(/\/$/, '')
      const inside = listed.filter(entry => path === '.' || entry.startsWith(`${path}/`))
      const isListed = listed.some(entry => entry === path || (entry.endsWith('/') && `${path}/`.startsWith(entry)))
      if (!isListed && (inside.length > 0 || path === '.')) return inside
      const found = isListed && (await openIgnored(worktree, path, row.start?.at ?? 0))
      if (found) return found
      const cause = isListed
        ? `is gone. Such files are kept for ${KEPT_DAYS} days after their worktree is removed`
        : `is not among the ignored files of task ${relayId}. Take a path from its changes.ignored`
      throw new HiveError('NOT_FOUND', `${JSON.stringify(clip(given, LIMITS.titleChars))} ${cause}.`)
    },
  }
  return reviews
}
