// Landing: with `into`, a plan's passed work collects on one branch, through a merge queue, for one review.

import type { Merged } from '../../../lib/contract/changes.ts'
import { HiveError } from '../../../lib/contract/errors.ts'
import type { BranchDiff, Dropped, MergeBranch, PlanBranch, TaskLanding } from '../../../lib/contract/landing.ts'
import { KeyedMutex } from '../../core/mutex.ts'
import { isShutdown, isStorageFault } from '../../core/public.ts'
import type { FeatureNeeds } from '../needs.ts'
import { PlanTable } from '../plans/tables.ts'
import { normalize, quoted } from '../sessions/names.ts'
import type { Verify } from '../verify/index.ts'
import { Jobs } from '../verify/jobs.ts'
import { isPresent } from '../worktrees/git/repository.ts'
import type { Worktrees } from '../worktrees/index.ts'
import { stampOf } from '../worktrees/watch.ts'
import { originOf, poolCommands } from './checks.ts'
import type { Activity, Context } from './context.ts'
import { type BranchSetting, checkBranch, type Declared, makeBranch } from './declare.ts'
import { diffOfBranch, mergeBranch } from './merge.ts'
import { advanceQueue, hasWork } from './queue.ts'
import { discardBranch, dropTask } from './rebuild.ts'
import { dueForRecheck } from './recheck.ts'
import { branchReviewKind } from './review-kind.ts'
import { followPerson } from './standing.ts'
import { branchesOf, landingsOf } from './tables.ts'
import { taskRules } from './tasks.ts'
import { branchView, landingView } from './view.ts'

/** `name` is a plan's, in any letter case. */
export type Landing = {
  /** Refuses a plan whose `into` or `base` could not work. */
  check(declared: Declared): Promise<BranchSetting | null>
  /** Makes the branch, or goes on with it. Call it before a run's tasks are created. */
  begin(name: string, setting: BranchSetting | null): Promise<void>
  branchOf(name: string): PlanBranch | null
  landingOf(relayId: string): TaskLanding | undefined

  diff(name: string, into?: string): Promise<BranchDiff>
  merge(name: string, request: MergeBranch): Promise<Merged>
  drop(name: string, task: string): Promise<Dropped>
  discard(name: string): Promise<void>

  /** Catches up with what was done to the branches by hand. It runs by itself every two seconds. */
  look(): Promise<void>
  /** Whether no landing, merge or drop is under way. */
  isIdle(): boolean
  /** Lets a move of a branch finish. A batch that is being checked costs no attempt: the next start checks it again. */
  dispose(): Promise<void>
}

const LOOK_MS = 2000

/** Call it after `createVerify`, and before the pools, whose queue is the gate's last case. */
export function createLanding(needs: FeatureNeeds & { worktrees: Worktrees; verify: Verify }): Landing {
  const { ledger, engine, worktrees } = needs
  const [branches, landings] = [branchesOf(ledger), landingsOf(ledger)]
  const [jobs, checking, moving] = [new Jobs(engine), new KeyedMutex(), new KeyedMutex()]
  const activities = new Map<string, Activity>()

  function activityOf(plan: string): Activity {
    const idle = {
      busy: null,
      checkId: null,
      checkedOutAt: null,
      batch: null,
      decisions: 0,
      stopRecheck: null,
      suspects: [],
    }
    const activity = activities.get(plan) ?? { ...idle, waiting: new Map(), scratch: worktrees.changes.newScratch() }
    activities.set(plan, activity)
    return activity
  }

  const context: Context = { ...needs, jobs, checking, moving, activityOf }
  const report = (fault: unknown): unknown =>
    jobs.closing.aborted || isShutdown(fault) || isStorageFault(fault) || engine.fault(fault)

  /** The worktree for checks is made, and after each use cleaned, while tasks are at work. It goes with the last. */
  async function tendScratch(plan: string): Promise<void> {
    const [branch, { scratch }] = [branches.get(plan), activityOf(plan)]
    if (jobs.closing.aborted || (branch && !isPresent(branch.checkout))) return
    if (!branch || !landings.anyOpen(plan)) await scratch.remove()
    // If it cannot be made, the first landing says why.
    else if (poolCommands(context, branch).length > 0) await scratch.prepare(originOf(branch)).catch(() => {})
  }

  function exclusively<Result>(plan: string, work: () => Promise<Result>): Promise<Result> {
    return jobs.track(
      checking.run(plan, async () => {
        jobs.closing.throwIfAborted()
        return work().finally(() => tendScratch(plan).catch(report))
      }),
    )
  }

  const due = new Set<string>()
  /** Each batch takes its own turn, so that a person's merge or drop waits for one at most. */
  function wake(plan: string): void {
    if (due.has(plan)) return
    due.add(plan)
    exclusively(plan, async () => {
      due.delete(plan)
      if (await advanceQueue(context, plan)) wake(plan)
    }).catch(report)
  }

  const stamps = new Map<string, string>()
  async function lookAtAll(): Promise<void> {
    for (const { plan, name, base, checkout, state, lastMerge, move } of branches.all()) {
      if (jobs.closing.aborted || (state === 'discarded' && !move) || !isPresent(checkout)) continue
      const stamp = (await Promise.all([name, base, lastMerge?.into ?? base].map(ref => stampOf(checkout, ref)))).join()
      const isNews = stamps.get(plan) !== stamp
      stamps.set(plan, stamp)
      // Where git cannot tell how the branch stands, its diff says why.
      if (isNews) await followPerson(context, plan).catch(fault => isStorageFault(fault) && stamps.delete(plan))
      const branch = branches.get(plan)
      const isDue = branch && dueForRecheck(context, branch).length > 0
      const waits = isDue || hasWork(context, plan) || ledger.inbox.openByKey(`checked-out:${plan}`)
      if (waits && !checking.isLocked(plan)) wake(plan)
    }
  }
  const look = (): Promise<void> => jobs.track(checking.run('\0looking', lookAtAll))
  let timer: NodeJS.Timeout | undefined
  function lookIn(ms: number): void {
    const again = (): unknown => jobs.closing.aborted || lookIn(LOOK_MS)
    timer = setTimeout(() => jobs.closing.aborted || look().catch(report).then(again), ms).unref()
  }

  function keyOf(name: string): string {
    const { key } = ledger.table(PlanTable).named(name)
    if (branches.get(key)) return key
    throw new HiveError(
      'NOT_FOUND',
      `The plan ${quoted(name)} has no branch. Merge its tasks one by one, or add "into" and run it with --again.`,
    )
  }

  /** A client that gave up waiting, and asks again, joins the checks that are under way. */
  const underWay = new Map<string, Promise<unknown>>()
  async function decide<Result>(
    name: string,
    request: unknown,
    work: (plan: string) => Promise<Result>,
  ): Promise<Result> {
    const plan = keyOf(name)
    const key = JSON.stringify([plan, request])
    const activity = activityOf(plan)
    activity.stopRecheck?.abort()
    const result = underWay.get(key) ?? exclusively(plan, () => work(plan)).finally(() => underWay.delete(key))
    underWay.set(key, result)
    activity.decisions++
    return result.finally(() => activity.decisions--) as Promise<Result>
  }

  const landing: Landing = {
    check: declared => jobs.track(checkBranch(context, declared)),
    begin: (name, setting) => jobs.track(makeBranch(context, normalize(name), setting)),
    branchOf: name => branchView(context, normalize(name)),
    landingOf: relayId => landingView(context, relayId),
    diff: async (name, into) => jobs.track(diffOfBranch(context, keyOf(name), into)),
    merge: (name, request) => decide(name, { merge: request }, plan => mergeBranch(context, plan, request)),
    drop: (name, task) => decide(name, { drop: task }, plan => dropTask(context, plan, task)),
    discard: name => decide(name, 'discard', plan => discardBranch(context, plan)),
    look,
    isIdle: () => jobs.size === 0,
    dispose() {
      clearTimeout(timer)
      return jobs.dispose()
    },
  }

  engine.use(taskRules(context, wake))
  needs.itemKinds.registerCase('review', ({ plan }) => plan !== undefined, branchReviewKind(landing))
  lookIn(0)
  return landing
}
