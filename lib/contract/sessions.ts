import { z } from 'zod'
import { Agent } from './agents.ts'
import { Blocker } from './blocker.ts'
import { PageQuery, SearchText, Timestamp } from './common.ts'
import { OwningHost } from './hosts.ts'
import { Cost } from './money.ts'
import { Setup } from './verification.ts'
import { LIMITS, SESSION_STATUSES } from './vocabulary.ts'

export const Session = z.object({
  id: z.string(),
  title: z.string().describe('The id, where the session has no title'),
  host: OwningHost,
  kind: z.enum(['session', 'agent']).describe('An `agent` is an outside agent, which takes its mail over MCP'),
  agent: Agent.pick({ lastHeardAt: true, listening: true }).optional().describe('For an outside agent'),
  agentName: z.string().optional().describe('The program that does its work, such as `claude`. Absent for DSH'),
  cwd: z.string(),
  project: z.string().describe('The folder that its worktree was made from, or else `cwd`'),
  branch: z.string().nullable().describe('Set where it works in a worktree of the hive'),
  status: z.enum(SESSION_STATUSES).describe('`blocked` means that it waits for a person'),
  statusSince: Timestamp,
  lastActiveAt: Timestamp,
  role: z.string().nullable(),
  preset: z.string().nullable(),
  model: z.string().nullable().describe('Null until it has been given a model or has called one'),
  stuck: z.boolean().describe('Its turn has been silent for `stallMs`. It stays so until it speaks or is stopped'),
  paused: z.boolean().describe('A hold keeps back its mail or its running turn, until a person answers'),
  archived: z.boolean(),
  blocker: Blocker.nullable().describe('Why it is `blocked`, `stuck` or `paused`, or why its turn stands still'),
  task: z
    .object({ relayId: z.string(), chainId: z.string(), label: z.string(), from: z.string() })
    .nullable()
    .describe('The request it works on or, failing that, the oldest one that it still owes a reply to'),
  tool: z.string().nullable().describe('The tool that is running now'),
  queued: z.number().int().describe('Relays that it has not read yet'),
  awaiting: z.number().int().describe('Requests of its own that are still open'),
  tokens: z.number().int().describe('Uncached input plus output, over its whole life'),
  usage: Cost.describe('What its work in chains has cost'),
  contextPressure: z.number().nullable().describe('The used share of its context window, from 0 to 1'),
})
export type Session = z.infer<typeof Session>

export const SessionQuery = PageQuery.extend({ q: SearchText, status: z.enum(SESSION_STATUSES).optional() })
export type SessionQuery = z.infer<typeof SessionQuery>

const Title = z.string().trim().min(1).max(LIMITS.titleChars)
const Role = z.string().trim().max(LIMITS.roleChars)

export const CreateSession = z.object({
  cwd: z.string().trim().min(1).describe('An absolute path to a folder'),
  title: Title.optional(),
  role: Role.optional(),
  preset: z.string().trim().min(1).optional(),
  model: z.string().trim().min(1).optional().describe("For this session alone. Without it, DSH's default"),
  agent: z.string().trim().min(1).optional().describe('The program that does the work. Without it, DSH'),
  temporary: z.boolean().optional().describe('Archive it once it has had a task and nothing can come back to it'),
  worktree: z.boolean().optional().describe('Give it a git worktree of that folder, on a branch of its own'),
  setup: Setup,
})
export type CreateSession = z.infer<typeof CreateSession>

export const Model = z.object({
  id: z.string().describe('What `model` takes when a session is created'),
  name: z.string(),
  provider: z.string(),
  default: z.boolean().describe('Whether a new session gets this one unless another is named'),
})
export type Model = z.infer<typeof Model>

export const UpdateSession = z.object({ title: Title.optional(), role: Role.optional().describe('Empty to clear') })
export type UpdateSession = z.infer<typeof UpdateSession>

export const TranscriptEntry = z.object({
  seq: z.number().int(),
  at: Timestamp,
  kind: z.enum(['person', 'mail', 'context', 'assistant', 'tool', 'failure', 'stop']),
  text: z.string().describe('For a tool, its arguments'),
  tool: z.object({ name: z.string(), result: z.string().nullable(), failed: z.boolean() }).optional(),
  relayId: z.string().optional().describe('For mail that carries a relay'),
  mailKind: z.enum(['relay', 'digest', 'answer', 'resume']).optional(),
  steerIds: z.array(z.string()).optional().describe('For mail, the corrections that were read as part of it'),
})
export type TranscriptEntry = z.infer<typeof TranscriptEntry>
