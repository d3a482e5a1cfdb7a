import { z } from 'zod'
import { Blocker } from './blocker.ts'
import { Changes } from './changes.ts'
import { PageQuery, SearchText, TaskResult, Timestamp } from './common.ts'
import { FileList, RelayFile } from './files.ts'
import { OwningHost } from './hosts.ts'
import { Budget, Cost } from './money.ts'
import { Session } from './sessions.ts'
import { TaskVerifiers, Verification, VerificationDetail } from './verification.ts'
import {
  CHAIN_STATES,
  CROSSING_HOLDS,
  LIMITS,
  RELAY_DOORS,
  RELAY_ERROR_CODES,
  RELAY_KINDS,
  RELAY_MODES,
  RELAY_STATES,
  VERDICTS,
} from './vocabulary.ts'

/** What the ledger counts on a relay and on a chain. */
const Effort = z.object({
  turns: z.number().int(),
  tokens: z.number().int().describe('Uncached input plus output'),
  queuedMs: z.number().int(),
  workingMs: z.number().int(),
  waitingMs: z.number().int().describe('Waiting for work that it started'),
  personMs: z.number().int().describe('Waiting for a person'),
})
export type Effort = z.infer<typeof Effort>

export const Usage = Effort.extend({
  ...Cost.shape,
  cachedTokens: z.number().int().optional().describe('Cached input, which `tokens` leaves out'),
})
export type Usage = z.infer<typeof Usage>

const PHASES = ['queued', 'working', 'waiting', 'person'] as const
export type Phase = (typeof PHASES)[number]

export const Relay = z.object({
  id: z.string(),
  host: OwningHost,
  chainId: z.string(),
  parentId: z.string().nullable(),
  hop: z.number().int(),
  from: z.string().describe('A session id, or `user`'),
  fromTitle: z.string(),
  sender: z.string().optional().describe('The name that a script gave with `as`. It is then `fromTitle` too'),
  to: z.string().describe('A session id, or `pool:<name>` until a session takes it'),
  toTitle: z.string(),
  agentName: Session.shape.agentName,
  pool: z.string().optional().describe('The name of the pool that it was sent to'),
  plan: z.object({ name: z.string(), task: z.string() }).optional().describe('The task of a plan that it stands for'),
  after: z.array(z.string()).optional().describe('The relays that it comes after'),
  label: z.string(),
  text: z.string(),
  mode: z.enum(RELAY_MODES),
  kind: z
    .enum(RELAY_KINDS)
    .describe('A `question` is a request back to the sender of its parent. A `notice` gets no reply'),
  via: z.enum(RELAY_DOORS),
  callId: z.string().nullable().describe('The tool call that sent it'),
  state: z.enum(RELAY_STATES),
  blocker: Blocker.nullable().describe('Why it is not moving. Null while it moves, and once it has ended'),
  reply: z.object({ text: z.string(), late: z.boolean() }).optional(),
  error: z.object({ code: z.enum(RELAY_ERROR_CODES), message: z.string() }).optional(),
  verification: Verification.nullable().describe(
    "Null where nothing checks its reply, which is then its worker's word",
  ),
  verificationDetail: VerificationDetail.optional(),
  dropped: z.boolean().optional().describe("True where it was taken off its plan's branch"),
  unchanged: z
    .boolean()
    .optional()
    .describe('True where it has ended in a worktree, and changed no file that git takes'),
  verdict: z.enum(VERDICTS).optional().describe('For a review, what its reviewer said'),
  changes: Changes.optional().describe('What it changed in a worktree, once it has ended'),
  lateResult: z.string().optional().describe('What the target wrote after the relay had failed or was cancelled'),
  files: z.array(RelayFile).optional(),
  clipped: z.boolean().describe('True where `brief` shortened one of its texts'),
  match: z.string().optional().describe('In the results of a search, the passage that matched'),
  retryOf: z.string().nullable(),
  retriedAs: z.string().nullable(),
  retryTo: z.string().optional().describe('The session or pool that a retry would go to. Absent where none could run'),
  createdAt: Timestamp,
  endedAt: Timestamp.nullable(),
  timeline: z
    .array(z.object({ phase: z.enum(PHASES), since: Timestamp }))
    .describe(
      `Each phase lasts until the next, and the last until \`endedAt\` or now. Past ${LIMITS.timelinePhases}, the shortest are left out`,
    ),
  usage: Usage.describe('The times leave out the phase that is still running'),
  reviewCost: Cost.optional().describe('What its reviewers have cost, which `usage` leaves out'),
})
export type Relay = z.infer<typeof Relay>

const Brief = z.stringbool().optional().describe(`Clip each text to ${LIMITS.briefChars} characters`)

export const RelayQuery = PageQuery.extend({
  session: z.string().optional().describe('Sent by or to this session'),
  from: z.string().optional(),
  to: z.string().optional(),
  chain: z.string().optional(),
  call: z.string().optional().describe('Sent by this tool call'),
  state: z.enum([...RELAY_STATES, 'open', 'ended']).optional(),
  q: SearchText,
  brief: Brief,
})
export type RelayQuery = z.infer<typeof RelayQuery>

const Target = z.string().trim().min(1).describe('A session id, a title that only one session has, or `pool:<name>`')

export const ScriptName = z
  .string()
  .trim()
  .min(1)
  .max(LIMITS.titleChars)
  .describe("A script's name, shown as `sender`. `from` stays `user`. In an agent's shell the session is the sender")

export const SendRelays = z.object({
  to: z.array(Target).min(1).max(LIMITS.targets),
  text: z.string().optional().describe('One task for all targets'),
  texts: z.array(z.string()).optional().describe('In place of `text`: one task each, in the order of `to`'),
  mode: z.enum(RELAY_MODES).optional().describe('`followup` unless given'),
  expectReply: z.boolean().optional().describe('True unless given'),
  after: z
    .array(z.string().trim().min(1))
    .max(LIMITS.after)
    .optional()
    .describe('Relay ids. The tasks stay queued until these have replied, and then read their replies'),
  wait: z
    .boolean()
    .optional()
    .describe("From an agent's shell: the command waits for the outcomes, so no digest repeats them"),
  files: FileList.optional().describe("Ids from `POST /files`, or paths in the first target's workspace"),
  corrects: z
    .boolean()
    .optional()
    .describe("Where a person stopped its one target's task, that task goes on with this text, and is given back"),
  maxTokens: z
    .number()
    .int()
    .positive()
    .optional()
    .describe("The new chain's token allowance, in place of `maxChainTokens`"),
  as: ScriptName.optional(),
  budget: Budget.optional().describe('What the new chain may cost, in place of `maxChainCost`'),
  ...TaskVerifiers.shape,
})
export type SendRelays = z.infer<typeof SendRelays>

export const RetryRelay = z.object({ to: Target.optional(), text: z.string().optional() })
export type RetryRelay = z.infer<typeof RetryRelay>

export const Chain = z.object({
  id: z.string(),
  host: OwningHost,
  label: z.string(),
  from: z.string().describe('Who began it: a session id, or `user`'),
  fromTitle: z.string(),
  state: z.enum(CHAIN_STATES),
  relays: z.number().int().describe('Relays sent and sessions spawned'),
  open: z.number().int(),
  failed: z.number().int().describe('Failed and not retried'),
  hops: z.number().int(),
  allowance: z.object({ hops: z.number().int(), relays: z.number().int(), tokens: z.number().int() }),
  budget: z.number().nullable().describe('What it may cost before a person is asked'),
  givenTokens: z.number().int().optional().describe('The token allowance that it began with, if it named one'),
  givenBudget: z.number().optional().describe('The budget that its launch named'),
  spentByOtherChains: z
    .number()
    .optional()
    .describe('What other chains have spent of its budget, which retries and send-backs share'),
  plan: z.string().optional().describe('The name of the plan that it is a run of'),
  usage: Usage.describe('Summed over its relays, plus the turns and tokens of the session that began it'),
  createdAt: Timestamp,
  endedAt: Timestamp.nullable(),
})
export type Chain = z.infer<typeof Chain>

export const ChainQuery = PageQuery.extend({
  session: z.string().optional().describe('Begun by this session, or with a relay to it'),
  from: z.string().optional(),
  state: z.enum(['open', 'ended']).optional().describe('`open` includes held, and `ended` includes stopped'),
  q: SearchText.describe('Words of its label, its id, or the id of one of its relays'),
  sort: z.enum(['newest', 'tokens', 'cost']).optional().describe('`cost` goes by the priced part, and then by tokens'),
})
export type ChainQuery = z.infer<typeof ChainQuery>

export const GraphNode = Session.pick({
  id: true,
  host: true,
  agentName: true,
  title: true,
  cwd: true,
  project: true,
  status: true,
  archived: true,
})
export type GraphNode = z.infer<typeof GraphNode>

export const GraphRelay = Relay.pick({
  id: true,
  chainId: true,
  parentId: true,
  from: true,
  to: true,
  label: true,
  kind: true,
  state: true,
  blocker: true,
  retriedAs: true,
  createdAt: true,
  endedAt: true,
}).extend({ result: TaskResult })
export type GraphRelay = z.infer<typeof GraphRelay>

/** All relays from one session to another. */
export const GraphEdge = z.object({
  id: z.string(),
  from: z.string(),
  to: z.string(),
  count: z.number().int(),
  open: z.number().int(),
  failed: z.number().int().describe('Failed and not retried'),
  state: z.enum(RELAY_STATES).describe('The state that most needs a look'),
  relays: z.array(GraphRelay).describe('First those that most need a look, then the newest'),
})
export type GraphEdge = z.infer<typeof GraphEdge>

export const Graph = z.object({ nodes: z.array(GraphNode), edges: z.array(GraphEdge) })
export type Graph = z.infer<typeof Graph>

/** What a person always allowed: between two workspaces (paths), or to a session with wider permissions (ids). */
export const Grant = z.object({
  id: z.string(),
  kind: z.enum(CROSSING_HOLDS),
  from: z.string(),
  to: z.string(),
  createdAt: Timestamp,
})
export type Grant = z.infer<typeof Grant>
