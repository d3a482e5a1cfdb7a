// The contract's words and limits. Free of zod, so that browser code can import it at no cost.

export const BASE_PATH = '/hive'
export const API_PATH = `${BASE_PATH}/api/v1`
export const MCP_PATH = `${BASE_PATH}/mcp`

export const AGENT_TOKEN_PREFIX = 'hive_agent_'
/** Whether an id is that of an outside agent of this host. */
export const isAgentId = (id: string): boolean => /^agent-[0-9a-f]{12}$/.test(id)

/** The programs that `agent` takes with no config, beside `dsh`. */
export const BUILT_IN_AGENTS = ['claude', 'codex', 'opencode'] as const
export type BuiltInAgent = (typeof BUILT_IN_AGENTS)[number]
/** Whether an id is that of a session of an agent that the hive starts. */
export const isStartedAgentId = (id: string): boolean => /^acp-[0-9a-f]{12}$/.test(id)
/** Whether DSH's own page can show this participant. */
export const isInDsh = (id: string): boolean => !isAgentId(id) && !isStartedAgentId(id)

/** The sender of a relay that came from the dashboard, the command or the API. */
export const USER = 'user'

/** The `sessionId` of an inbox item that is about the hive itself, and so its `sessionTitle` too. */
export const HIVE = 'Session Hive'

/** A pool is the target `pool:<name>`. */
export const POOL_PREFIX = 'pool:'
export const POOL_NAME = /^[\p{L}\p{N}][\p{L}\p{M}\p{N} ._-]*$/u

export const APPROVAL_POLICIES = ['ask', 'deny'] as const
export type ApprovalPolicy = (typeof APPROVAL_POLICIES)[number]

export const isPoolTarget = (id: string): boolean => id.startsWith(POOL_PREFIX)

/** The command sends this header from an agent's shell, with the id of that agent's session. */
export const CALLER_HEADER = 'x-dsh-session-id'

export const SESSION_STATUSES = ['blocked', 'running', 'idle', 'cold'] as const
export type SessionStatus = (typeof SESSION_STATUSES)[number]

export const OPEN_STATES = ['held', 'queued', 'working', 'waiting'] as const
export const ENDED_STATES = ['replied', 'done', 'failed', 'cancelled'] as const
export const RELAY_STATES = [...OPEN_STATES, ...ENDED_STATES] as const
export type RelayState = (typeof RELAY_STATES)[number]
export type EndedState = (typeof ENDED_STATES)[number]

export const isOpenState = (state: RelayState): boolean => (OPEN_STATES as readonly string[]).includes(state)

export const RELAY_KINDS = ['request', 'question', 'notice'] as const

export const RELAY_MODES = ['followup', 'steer'] as const
export type RelayMode = (typeof RELAY_MODES)[number]

/** `auto` sends one digest, and partial ones while it waits; `all` sends no partial one; `each` does not wait. */
export const GATHER_MODES = ['auto', 'all', 'each'] as const
export type GatherMode = (typeof GATHER_MODES)[number]

/** What a waiting request waits for. `turn` means that its target has all it needs and is busy with something else. */
export const WAIT_REASONS = ['person', 'relays', 'background', 'turn', 'verification'] as const
export type WaitReason = (typeof WAIT_REASONS)[number]

/** Who may judge a worker's claim, in the order in which they do. */
export const VERIFIERS = ['check', 'reviewer', 'landing'] as const
export const DEFAULT_ATTEMPTS = 3

export const VERDICTS = ['approve', 'reject'] as const
export type Verdict = (typeof VERDICTS)[number]

export const CHECK_KINDS = ['setup', 'check', 'protect'] as const
export const CHECK_STATES = ['queued', 'running', 'passed', 'failed', 'timed-out', 'cancelled'] as const
export type CheckState = (typeof CHECK_STATES)[number]

export const SENDING_TOOLS = ['send_to_session', 'session_send', 'session_delegate', 'spawn_session'] as const

/** The door that a relay came through. A `review` is sent by the hive, in the name of the worker that it judges. */
export const RELAY_DOORS = [...SENDING_TOOLS, 'api', 'review'] as const
export type RelayDoor = (typeof RELAY_DOORS)[number]

/** Why a relay ended without a reply. */
export const RELAY_ERROR_CODES = [
  'TARGET_REPLY_MISSING',
  'TARGET_FAILED',
  'TASK_FAILED',
  'TARGET_UNAVAILABLE',
  'DEPENDENCY_FAILED',
  'SETUP_FAILED',
  'CHECK_FAILED',
  'REVIEW_FAILED',
  'MERGE_CONFLICT',
  'EXPIRED',
  'DENIED',
  'CANCELLED',
] as const
export type RelayErrorCode = (typeof RELAY_ERROR_CODES)[number]

export const CHAIN_STATES = ['open', 'held', 'ended', 'stopped'] as const
export type ChainState = (typeof CHAIN_STATES)[number]

/** The kinds that stop work until a person acts. */
export const BLOCKING_KINDS = ['page', 'approval', 'question', 'hold'] as const
export const INBOX_KINDS = [...BLOCKING_KINDS, 'review', 'result', 'attention', 'fault', 'config'] as const
export type InboxKind = (typeof INBOX_KINDS)[number]

export const isBlockingKind = (kind: InboxKind): boolean => (BLOCKING_KINDS as readonly string[]).includes(kind)

/**
 * How an item closed. `lapsed`: the host's process ended first. `withdrawn`: its cause went away.
 * `superseded`: a newer version took its place. `displayed`: a page that asked nothing.
 */
export const CLOSE_REASONS = ['answered', 'dismissed', 'lapsed', 'withdrawn', 'superseded', 'displayed'] as const
export type CloseReason = (typeof CLOSE_REASONS)[number]

const ALLOWANCE_HOLDS = ['hops', 'relays', 'tokens'] as const
export const CROSSING_HOLDS = ['workspace', 'permissions'] as const
export const HOLD_REASONS = [
  ...ALLOWANCE_HOLDS,
  ...CROSSING_HOLDS,
  'quota',
  'stopped',
  'budget',
  'outage',
  'check',
  'fault',
] as const
export type HoldReason = (typeof HOLD_REASONS)[number]
export type CrossingKind = (typeof CROSSING_HOLDS)[number]

export const USAGE_GROUPS = ['model', 'agent', 'session', 'chain', 'plan', 'pool', 'day'] as const
export type UsageGroup = (typeof USAGE_GROUPS)[number]

export const ATTENTION_REASONS = [
  'failed',
  'unreachable',
  'cut',
  'silent',
  'finished',
  'unreviewed',
  'moved',
  'checked-out',
] as const
export type AttentionReason = (typeof ATTENTION_REASONS)[number]

export const TOOL_NAMES = [
  'list_sessions',
  'send_to_session',
  'session_send',
  'session_delegate',
  'spawn_session',
  'list_relays',
  'cancel_relay',
  'reply',
  'render',
] as const
export type ToolName = (typeof TOOL_NAMES)[number]

export const LIMITS = {
  listPage: 500,
  targets: 500,
  files: 20,
  after: 1000,
  timelinePhases: 100,
  planTasks: 5000,
  planBytes: 5_000_000,
  /** The ids under all of a plan's `after`. */
  planLinks: 20_000,
  /** How many of a refused plan's faults are told. */
  planFaults: 10,
  poolSize: 100,
  attempts: 100,
  commandChars: 10_000,
  protectedPaths: 200,
  /** How much of a check's output a worker reads, from its end. */
  checkTailChars: 6000,
  poolNameChars: 40,
  titleChars: 120,
  /** DSH cuts a session's title to this, without a word. */
  titleBytes: 80,
  roleChars: 500,
  labelChars: 40,
  /** Texts in change events and in `brief` lists are clipped to this. */
  briefChars: 280,
  queryChars: 200,
  pageHtmlBytes: 200_000,
  pageDataBytes: 16 * 1024,
  pageSummaryChars: 500,
  pageTimeoutSeconds: 3600,
} as const

/** What is shown of a task that has replied, with what became of its work. The most that is known comes first. */
export const RESULTS = [
  'merged',
  'landed',
  'verified',
  'unchecked',
  'unchanged',
  'sentBack',
  'dropped',
  'discarded',
] as const
export type Result = (typeof RESULTS)[number]
