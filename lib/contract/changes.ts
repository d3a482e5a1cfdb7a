import { z } from 'zod'

/** `open` waits for a person. `sent-back` lives on in the task that it was sent back or retried as. `landed` is on its plan's branch. */
const REVIEW_STATES = ['open', 'landed', 'merged', 'sent-back', 'discarded'] as const
export type ReviewState = (typeof REVIEW_STATES)[number]

const ChangedFile = z.object({
  path: z.string().describe("From the repository's top folder"),
  additions: z.number().int().describe('Lines; 0 for a binary file'),
  deletions: z.number().int(),
})

/** What one task changed in its session's worktree. */
export const Changes = z.object({
  branch: z.string(),
  head: z.string().describe("The task's commit"),
  into: z.string().describe('The branch that a merge goes into'),
  state: z.enum([...REVIEW_STATES, 'unchanged']).describe('`unchanged` where it made only ignored files'),
  reviewId: z.string().nullable().describe('Its inbox item, once it has one'),
  files: z.array(ChangedFile).describe('The first of them, where there are many'),
  ignored: z
    .array(z.string())
    .describe(
      'The first 100 files that it made and git does not take. A folder of many is one entry, ending in a slash',
    ),
  fileCount: z.number().int(),
  additions: z.number().int(),
  deletions: z.number().int(),
})
export type Changes = z.infer<typeof Changes>

export const DiffFile = ChangedFile.extend({
  status: z.enum(['added', 'modified', 'deleted', 'renamed']),
  oldPath: z.string().optional().describe('Where it was renamed'),
  binary: z.boolean(),
})
export type DiffFile = z.infer<typeof DiffFile>

/** The files that stand in the way of a merge. */
export const Obstacles = z.object({
  conflicts: z.array(z.string()).describe('Changed in other ways on the branch that it goes into'),
  markers: z.array(z.string()).describe('Still holding conflict markers that the worker was to resolve'),
  uncommitted: z.array(z.string()).describe('Holding uncommitted work in the checkout'),
})
export type Obstacles = z.infer<typeof Obstacles>

export const NamedTask = z.object({ relayId: z.string(), title: z.string() })
export type NamedTask = z.infer<typeof NamedTask>

/** All that a merge of a task brings: its own change, and those of the undecided tasks that it was built on. */
export const Diff = Changes.pick({ branch: true, head: true, into: true, state: true, ignored: true }).extend({
  base: z.string().describe('The commit that `end` is compared with'),
  end: z.string().describe('`head`, unless other tasks come with it'),
  builtOn: z.array(NamedTask).describe('The tasks that a merge brings with it, in order'),
  leftOut: z.array(NamedTask).describe('Those that it was built on, and that were discarded or are being reworked'),
  checkout: z.string(),
  checkedOut: z.string().nullable().describe('The branch that the checkout is on. Null for a detached HEAD'),
  intoExists: z.boolean().describe('False where the branch `into` was deleted'),
  patch: z.string().describe('As `git diff` prints it. It lacks the lines of files that are too large'),
  truncated: z.boolean().describe('True where `patch` stops before the last of `files`'),
  files: z.array(DiffFile),
  obstacles: Obstacles,
})
export type Diff = z.infer<typeof Diff>

export const MergeChanges = z.object({
  head: z
    .string()
    .trim()
    .toLowerCase()
    .regex(/^[0-9a-f]{7,64}$/, 'must be a commit id, of at least 7 characters')
    .optional()
    .describe("The commit that was shown. The merge is refused unless it is the task's"),
  into: z
    .string()
    .trim()
    .min(1)
    .optional()
    .describe("The branch to move. Needed where the checkout is not on the task's"),
})
export type MergeChanges = z.infer<typeof MergeChanges>

export const Merged = Changes.pick({ head: true, into: true }).extend({
  commit: z.string().describe('Where that branch is now'),
  tasks: z.array(NamedTask).describe('Those that it merged, in order. None where the branch had the work already'),
})
export type Merged = z.infer<typeof Merged>

export const SendBack = z.object({ text: z.string().optional().describe('What the worker should change') })
export type SendBack = z.infer<typeof SendBack>

export const Discarded = Changes.pick({ head: true }).extend({
  restore: z.string().describe('The command that brings the work back, as a branch'),
})
export type Discarded = z.infer<typeof Discarded>

export const ReviewDetail = Changes.omit({ files: true, ignored: true, reviewId: true }).extend({
  checkout: z.string().optional().describe('The top folder of the repository that it goes into'),
  failed: z.boolean().describe('True where the task failed or was cancelled, so its work may be unfinished'),
  conflicts: z.boolean().describe('As of the last look. The diff has the files, as they are now'),
  plan: z
    .object({
      name: z.string(),
      landed: z.number().int().describe('How many tasks have a commit on the branch'),
      failed: z.number().int().describe('How many ended without a reply'),
    })
    .optional()
    .describe("Set for the review of a plan's branch, which has no `relayId` and takes `merge` or `discard`"),
})
export type ReviewDetail = z.infer<typeof ReviewDetail>

export const ReviewAnswer = z.object({
  decision: z.enum(['merge', 'send-back', 'discard']),
  ...MergeChanges.shape,
  ...SendBack.shape,
})
export type ReviewAnswer = z.infer<typeof ReviewAnswer>

export const DiffQuery = MergeChanges.pick({ into: true })

export const IgnoredQuery = z.object({
  path: z.string().default('').describe('From `changes.ignored`, or below a folder there. With none, all are listed'),
})

export const CheckoutQuery = z.object({ cwd: z.string().trim().min(1).describe('An absolute path to a folder') })

export const CheckoutOf = z.object({
  checkout: z.string().nullable().describe('Its top folder. Null where no worktree can be made from there'),
})
export type CheckoutOf = z.infer<typeof CheckoutOf>
