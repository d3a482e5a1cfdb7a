import { z } from 'zod'
import { CreateSession } from './sessions.ts'
import { PoolVerifiers } from './verification.ts'
import { APPROVAL_POLICIES, LIMITS, POOL_NAME } from './vocabulary.ts'

export const PoolName = z
  .string()
  .trim()
  .min(1)
  .max(LIMITS.poolNameChars)
  .regex(POOL_NAME, 'must be letters, digits, spaces, ".", "_" or "-", and begin with a letter or digit')

const Optional = z.string().trim().max(LIMITS.queryChars).optional()

/** Either `members`, or `cwd` and `size` with the rest. In a change, an empty text clears its field. */
export const PoolSettings = z.object({
  members: z
    .array(z.string().trim().min(1))
    .min(1)
    .max(LIMITS.poolSize)
    .optional()
    .describe('Sessions by id or title. Each task goes to the first that is free'),
  cwd: CreateSession.shape.cwd.optional().describe('In place of `members`: the folder of the fresh sessions'),
  size: z.number().int().min(1).max(LIMITS.poolSize).optional().describe('How many fresh sessions work at once'),
  role: CreateSession.shape.role,
  preset: Optional,
  model: Optional,
  agent: Optional.describe('The program of each fresh session: `claude`, `codex`, `opencode` or one from `agents`'),
  worktree: z.boolean().optional().describe('Give each fresh session a git worktree'),
  approvals: z
    .enum(APPROVAL_POLICIES)
    .optional()
    .describe('`deny` refuses at once what a worker would `ask` a person to approve'),
  ...PoolVerifiers.shape,
})
export type PoolSettings = z.infer<typeof PoolSettings>

export const CreatePool = z.object({ name: PoolName, ...PoolSettings.shape })
export type CreatePool = z.infer<typeof CreatePool>

export const Pool = z.object({
  name: z.string(),
  target: z.string().describe('What `to` takes: `pool:<name>`'),
  members: z.array(z.string()).describe('Session ids. Empty where it makes a fresh session for each task'),
  cwd: z.string().nullable(),
  size: z.number().int().describe('For named members, how many there are'),
  role: z.string().nullable(),
  preset: z.string().nullable(),
  model: z.string().nullable(),
  agent: z.string().nullable().describe('Null for DSH'),
  worktree: z.boolean(),
  approvals: z.enum(APPROVAL_POLICIES),
  setup: z.string().nullable(),
  check: z.string().nullable(),
  protect: z.array(z.string()),
  attempts: z.number().int(),
  reviewer: z.string().nullable().describe('A session id, or `pool:<name>`'),
  queued: z.number().int().describe('Tasks that no session has taken yet'),
  working: z
    .number()
    .int()
    .describe('Tasks that a session has taken, but for those that wait for their children, a person or a verdict'),
})
export type Pool = z.infer<typeof Pool>
