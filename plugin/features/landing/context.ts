// What the parts of this feature share.

import type { PlanBranch } from '../../../lib/contract/landing.ts'
import type { KeyedMutex } from '../../core/mutex.ts'
import type { Claim } from '../../core/public.ts'
import type { FeatureNeeds } from '../needs.ts'
import type { Verify } from '../verify/index.ts'
import type { Jobs } from '../verify/jobs.ts'
import type { Worktrees } from '../worktrees/index.ts'
import type { Scratch } from '../worktrees/scratch.ts'

/** What goes on at one plan's branch. It is kept in memory: after a restart, the core hands its claims over again. */
export type Activity = Pick<PlanBranch, 'busy' | 'checkId' | 'checkedOutAt'> & {
  /** By relay, in the order in which they came. */
  waiting: Map<string, Claim>
  /** The relays of a batch that failed, among which the culprit is sought. */
  suspects: string[]
  /** The relays that are being checked, and what stops that. */
  batch: { relayIds: string[]; stop: AbortController } | null
  /** A person's merges, drops and discards that are under way or wait their turn. */
  decisions: number
  stopRecheck: AbortController | null
  scratch: Scratch
}

export type Context = FeatureNeeds & {
  worktrees: Worktrees
  verify: Verify
  jobs: Jobs
  /** By plan. Held for a whole landing, merge or drop, with its checks. */
  checking: KeyedMutex
  /** By plan. Held only while the branch is read or moved, so that a run or a diff waits for no check. */
  moving: KeyedMutex
  activityOf(plan: string): Activity
}
