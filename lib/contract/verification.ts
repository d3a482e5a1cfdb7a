import { z } from 'zod'
import { Timestamp } from './common.ts'
import { CHECK_KINDS, CHECK_STATES, LIMITS, VERIFIERS } from './vocabulary.ts'

/** An empty one means that there is none. */
export const Command = z
  .string()
  .trim()
  .max(LIMITS.commandChars)
  .regex(/^[^\0]*$/, 'must not hold a NUL character')

/** What one task may ask for. Its `check` and `reviewer` are added to its pool's. */
export const TaskVerifiers = z.object({
  check: Command.optional().describe("A shell command that must exit with 0 in the worker's folder after each claim"),
  attempts: z
    .number()
    .int()
    .min(1)
    .max(LIMITS.attempts)
    .optional()
    .describe('How many claims the worker may make before the task fails. 3 unless given'),
  reviewer: z
    .string()
    .trim()
    .max(LIMITS.queryChars)
    .optional()
    .describe('A session or `pool:<name>` that must approve each claim'),
})
export type TaskVerifiers = z.infer<typeof TaskVerifiers>

export const Setup = Command.optional().describe(
  'A shell command that runs once in each new worktree, such as `npm ci`',
)

export const PoolVerifiers = z.object({
  setup: Setup,
  ...TaskVerifiers.shape,
  protect: z
    .preprocess(
      value => (typeof value === 'string' ? [value] : value),
      z.array(z.string().trim().min(1).max(LIMITS.queryChars)).max(LIMITS.protectedPaths),
    )
    .optional()
    .describe('Paths or globs, from `cwd`. A task that changes or deletes such a file fails its check'),
})
export type PoolVerifiers = z.infer<typeof PoolVerifiers>

export const Verification = z.object({
  state: z.enum(['pending', 'passed', 'failed']).describe('`failed` once the task has ended without passing'),
  attempts: z.number().int().describe('How many claims the worker has made. The first is attempt 1'),
})
export type Verification = z.infer<typeof Verification>

const Rejection = z.object({
  attempt: z.number().int(),
  verifier: z.enum(VERIFIERS),
  summary: z.string().describe('Why, in one line'),
  at: Timestamp,
})

export const VerificationDetail = z.object({
  verifiers: z.array(z.enum(VERIFIERS)).describe('In the order in which they run'),
  maxAttempts: z.number().int(),
  checks: z.array(z.string()).describe("The commands: its pool's, then its own"),
  reviewers: z.array(z.string()),
  rejections: z.array(Rejection).describe('Oldest first'),
  claim: z.string().optional().describe("The worker's latest reply, for as long as it has not been accepted"),
})
export type VerificationDetail = z.infer<typeof VerificationDetail>

/** One run of a `setup` or a `check`. */
export const CheckRun = z.object({
  id: z.string(),
  kind: z.enum(CHECK_KINDS).describe('For `protect` no command runs, and the output names the files'),
  stage: z
    .enum(['task', 'base', 'landing'])
    .describe("Where it ran: in the worker's folder, on the untouched base, or on a merged result"),
  attempt: z.number().int().nullable().describe('The claim that it checked. Null where it came before any'),
  pool: z.string().nullable().describe('The pool whose base it checked'),
  command: z.string(),
  state: z.enum(CHECK_STATES).describe('`queued` waits for `maxChecks`. `cancelled` decided nothing'),
  running: z.boolean().describe('True while it is queued or runs, so that its output may grow'),
  exitCode: z.number().int().nullable().describe('Null until it has exited by itself'),
  output: z.string().describe('Its output and errors, with any colour codes. A very long one lacks its middle'),
  nextOffset: z.number().int().describe('Where `GET /checks/{id}/output` goes on from `output`'),
  createdAt: Timestamp,
  startedAt: Timestamp.nullable(),
  endedAt: Timestamp.nullable(),
})
export type CheckRun = z.infer<typeof CheckRun>

export const ChecksQuery = z.object({
  brief: z.stringbool().optional().describe(`Give only the last ${LIMITS.checkTailChars} characters of each output`),
})
export type ChecksQuery = z.infer<typeof ChecksQuery>

export const CheckOutputQuery = z.object({
  offset: z.coerce.number().int().min(0).default(0).describe('The `nextOffset` of the answer before'),
})
export type CheckOutputQuery = z.infer<typeof CheckOutputQuery>

export const CheckOutput = CheckRun.pick({ output: true, nextOffset: true, state: true, running: true, exitCode: true })
export type CheckOutput = z.infer<typeof CheckOutput>

export const BaseChecks = z.object({
  state: z
    .enum(['pending', 'passed', 'failed', 'waived'])
    .nullable()
    .describe('Null where no pool has a `setup` or `check`. `waived` where the run went on, or ended, without a pass'),
  cause: z.string().optional().describe('Why it failed'),
  items: z.array(CheckRun),
})
export type BaseChecks = z.infer<typeof BaseChecks>
