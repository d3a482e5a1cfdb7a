import { z } from 'zod'
import { Changes, Diff, MergeChanges } from './changes.ts'

/** The branch on which a plan's passed work collects. */
export const PlanBranch = z.object({
  name: z.string(),
  head: z.string().describe('Its tip'),
  base: z.string().describe('The branch that it was made from, and that a merge goes into'),
  checkout: z.string().describe('The top folder of its repository'),
  state: z.enum(['open', 'merged', 'discarded']).describe('After the last two, a later run makes it anew'),
  reviewId: z.string().nullable().describe('Its inbox item, which opens once no task of the plan is open'),
  checkedOutAt: z.string().nullable().describe('A folder that has it checked out, while landing waits for that'),
  busy: z
    .enum(['landing', 'merge', 'drop', 'recheck'])
    .nullable()
    .describe("What is being checked. `recheck` runs the tasks' own checks on the final tip"),
  checkId: z.string().nullable().describe('The latest run of `setup` or a check for that'),
})
export type PlanBranch = z.infer<typeof PlanBranch>

/**
 * `pending` has not reached the queue, or was sent back from it. `queued` waits for its turn, and `checking` is in the
 * batch under way. `unchanged` replied with no changes. `failed` ended without landing.
 */
const LANDING_STATES = ['pending', 'queued', 'checking', 'landed', 'unchanged', 'failed', 'dropped', 'merged'] as const
export type LandingState = (typeof LANDING_STATES)[number]

export const TaskLanding = Changes.pick({ fileCount: true, additions: true, deletions: true }).extend({
  state: z.enum(LANDING_STATES),
  commit: z.string().nullable().describe("Its commit on the plan's branch, once it has landed"),
  failedCheckId: z.string().optional().describe("The run in which its own check failed on the branch's tip"),
})
export type TaskLanding = z.infer<typeof TaskLanding>

/** All that a merge of the branch brings. `builtOn` lists its tasks, in the order of their commits. */
export const BranchDiff = Diff
export type BranchDiff = z.infer<typeof BranchDiff>

export const MergeBranch = MergeChanges.extend({
  head: MergeChanges.shape.head.describe(
    "The commit that was shown. The merge is refused unless it is the branch's tip",
  ),
  into: MergeChanges.shape.into.describe("The branch to move. Needed where the checkout is not on the plan's `base`"),
})
export type MergeBranch = z.infer<typeof MergeBranch>

export const DropTask = z.object({ task: z.coerce.string().trim().min(1).describe('Its id in the plan') })
export type DropTask = z.infer<typeof DropTask>

export const Dropped = z.object({
  branch: z.string(),
  head: z.string().describe('Its tip now'),
  tasks: z.array(z.string()).describe('The ids of the task and of all that come after it'),
})
export type Dropped = z.infer<typeof Dropped>
