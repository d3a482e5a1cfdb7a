import { z } from 'zod'

/** `open` waits for a person. `sent-back` lives on in the task that it was sent back as. */
export const REVIEW_STATES = ['open', 'merged', 'sent-back', 'discarded'] as const
export type ReviewState = (typeof REVIEW_STATES)[number]

export const ChangedFile = z.object({
  path: z.string().describe("From the repository's top folder"),
  additions: z.number().int().describe('Lines; 0 for a binary file'),
  deletions: z.number().int(),
})
export type ChangedFile = z.infer<typeof ChangedFile>

/** What one task changed in its session's worktree. */
export const Changes = z.object({
  branch: z.string(),
  head: z.string().describe("The task's commit"),
  into: z.string().describe('The branch that a merge goes into'),
  state: z.enum(REVIEW_STATES),
  reviewId: z.string().nullable().describe('Its inbox item, once it has one'),
  files: z.array(ChangedFile).describe('The first of them, where there are many'),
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

/** All that a merge of a task's commit brings, which includes unmerged work that the task was built on. */
export const Diff = Changes.pick({ branch: true, head: true, into: true, state: true }).extend({
  base: z.string().describe('The commit that `head` is compared with'),
  checkout: z.string(),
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
})
export type MergeChanges = z.infer<typeof MergeChanges>

export const Merged = Changes.pick({ head: true, into: true }).extend({
  commit: z.string().describe('Where that branch is now'),
})
export type Merged = z.infer<typeof Merged>

export const SendBack = z.object({ text: z.string().optional().describe('What the worker should change') })
export type SendBack = z.infer<typeof SendBack>

export const Discarded = Changes.pick({ head: true }).extend({
  restore: z.string().describe('The command that brings the work back, as a branch'),
})
export type Discarded = z.infer<typeof Discarded>

export const ReviewDetail = Changes.omit({ files: true, reviewId: true }).extend({
  failed: z.boolean().describe('True where the task failed or was cancelled, so its work may be unfinished'),
  conflicts: z.boolean().describe('As of the last look. The diff has the files, as they are now'),
})
export type ReviewDetail = z.infer<typeof ReviewDetail>

export const ReviewAnswer = z.object({
  decision: z.enum(['merge', 'send-back', 'discard']),
  ...MergeChanges.shape,
  ...SendBack.shape,
})
export type ReviewAnswer = z.infer<typeof ReviewAnswer>

export const CheckoutQuery = z.object({ cwd: z.string().trim().min(1).describe('An absolute path to a folder') })

export const CheckoutOf = z.object({
  checkout: z.string().nullable().describe('Its top folder. Null where no worktree can be made from there'),
})
export type CheckoutOf = z.infer<typeof CheckoutOf>
