// The shapes of DSH that the adapter relies on. They are written out, not imported, because they span its versions:
// a member is optional where some version lacks it.

import type { IncomingMessage, ServerResponse } from 'node:http'
import type { QuestionAnswer } from '../../../lib/contract/inbox.ts'
import type { Letter } from '../../core/agent-messages.ts'

export type Block = { type: string; text?: string; content?: Block[]; isError?: boolean }

export type Source = {
  kind: string
  plugin?: string
  form?: string
  summary?: string
  senderSessionId?: string
  callId?: string
  provider?: string
  model?: string
  goalId?: string
  revision?: number
  round?: number
  hive?: Letter['card']
}

export type Message = { id: string; role: string; content: Block[]; source: Source }

export type ToolMessage = Message & { toolCallId?: string; isError?: boolean }

export type Usage = { inputTokens: number; outputTokens: number; cacheReadTokens?: number; cacheWriteTokens?: number }

export type EndReason = {
  kind: string
  reason?: { kind: string; reason?: string }
  error?: { code: string; message: string }
}

export type ModelRoute = { provider: string; model: string }

/** `purpose` is set where the call is no step of a turn. */
export type ModelCall = ModelRoute & { sessionId?: string; purpose?: string; signal?: AbortSignal }

export type StreamChunk = {
  type: string
  text?: string
  argumentsDelta?: string
  usage?: Usage
  reason?: { kind: string }
}

type CallFromCode = { subCallId: string; name: string; arguments: unknown }
type ResultInCode = { subCallId: string; content: Block[] }

type LogData = {
  'turn/start': { turn: number }
  'turn/end': { turn: number; reason: EndReason }
  'step/start': object
  'step/end': object
  'user/message': Message
  'assistant/chunk': { chunk: StreamChunk }
  'assistant/message': { message: Message; usage?: Usage; interrupted?: boolean }
  'compaction/summary': ModelRoute & { usage?: Usage }
  'schedule/change':
    | { operation: 'create'; schedule: { id: string; kind: string; prompt: string } }
    | { operation: 'delete' | 'dispatch'; id: string }
  'approval/asked': object
  'tool/call': { callId: string; name: string; arguments: string }
  'tool/result': { message: ToolMessage; error?: { code: string } }
  'tool/code-dispatch-start': CallFromCode
  'tool/code-dispatch': ResultInCode
  /** The names of those two in 0.2. */
  'tool/ptc-dispatch-start': CallFromCode
  'tool/ptc-dispatch': ResultInCode
  'request/header': { header: { config: ModelRoute } }
  'model/selection': ModelRoute
  'request/context': { contextWindow?: number }
  /** DSH moved the session, and with it what the session may write. */
  'workspace-root/change': { cwd: string }
  'goal/change': { operation: string; goal?: { id: string; revision: number } }
  'session/title': { title: string }
  'agent-preset/selected': { agentPreset: string }
  'permission/preset': { preset: string }
  'sandbox/mode': { mode: string }
  'approval/policy': { policy: string }
}

/** A log holds more types than these, so every `switch` on one needs a default. */
export type LogEvent<Type extends keyof LogData = keyof LogData> = {
  [Each in Type]: { type: Each; seq: number; time: number; data: LogData[Each]; surfaceOp?: 'append' | object }
}[Type]

export type Header = {
  id: string
  version: number
  createdAt: number
  cwd?: string
  origin?: string
  parentSession?: string
  agentPreset?: string
}

/** An event's `seq` is its index. */
export type Log = { header: Header; events: readonly LogEvent[] }

export type LiveSession = {
  id: string
  header: Header
  /** The length of its log. */
  seq: number
  events?: readonly LogEvent[]
  snapshotEvents?(): readonly LogEvent[]
  requestContext?(): { contextWindow?: number } | undefined
  append(type: string, data: object): unknown
}

export type Agent = {
  id: string
  session: LiveSession
  status: 'idle' | 'running'
  inbox: { nextTurn: readonly Message[]; nextStep: readonly Message[]; remove(id: string): boolean }
  model?: { select?(route: ModelRoute): void }
  followup(message: Message): void
  steer(message: Message): void
  inject(message: Message): void
  cancel(cause: { kind: string; reason?: string }, options: { keepInbox: boolean }): void
  whenIdle(): Promise<void>
}

export type Summary = {
  sessionId: string
  updatedAt: number
  /** It has had no turn. */
  blank?: boolean
  cwd?: string
  origin?: string
  agentPreset?: string
  projections?: {
    values: {
      title?: string | null
      agentPreset?: string | null
      modelSelection?: { next: ModelRoute | null }
      tokenUsage?: { uncachedInputTokens: number; outputTokens: number }
      contextPressure?: { pressureTokens?: number; contextWindow?: number }
    }
  }
}

export type AskedQuestion = {
  id: string
  question: string
  header?: string
  detail?: string
  options?: { label: string; description?: string }[]
  multiSelect?: boolean
}

export type AskedApproval = { toolName: string; callId?: string; reason?: string }

export type PromptFrame =
  | ({ type: 'approval/requested'; sessionId: string; approvalId: string } & AskedApproval)
  | { type: 'approval/resolved'; approvalId: string; outcome: string }
  | { type: 'question/requested'; sessionId: string; questions: AskedQuestion[] }
  | { type: 'question/resolved'; questionRpcId: string; outcome: string }

export type Rpc<Payload, Value> = (request: {
  rpcId: string
  payload: Payload
}) => Promise<{ result: { ok: true; value: Value } | { ok: false; error: { code: string; message: string } } }>

export type NewSession = { workspaceId: string; agentPreset?: string }

/** Before 0.1.2. */
export type ApiProxy = {
  sessions: {
    list: Rpc<object, { items: Summary[] }>
    create: Rpc<NewSession, { sessionId: string }>
    models: Rpc<{ sessionId: string }, unknown>
  }
  events: {
    mux(
      request: { rpcId: string; payload: object },
      signal: AbortSignal,
    ): AsyncIterable<{ rpcId: string; payload: PromptFrame }>
  }
  respond(response: {
    type: 'client-response'
    rpcId: string
    result: { ok: true; value: object }
  }): Promise<{ accepted: boolean; reason?: string }>
}

/** From 0.1.2. */
export type SessionController = {
  list(request: object, signal: AbortSignal): Promise<{ items: Summary[] }>
  create(request: NewSession): Promise<{ sessionId: string }>
  resolveAgent(id: string): Promise<{ agent: Agent } | { error: { code: string; message: string } }>
}

export type Job = {
  id: string
  label?: string
  status: string
  startedAt: number
  ownerSession?: string
  owner?: string
  /** No message will tell of its end. */
  reported?: boolean
}

/** A registry with `events` names a job's owner by session id; the one before it takes the agent. */
export type Jobs = {
  list(owner: Agent | string): Job[]
  kill(id: string, owner: Agent | string, reason: string): unknown
  onJobsChanged?(listener: (owner: Agent | undefined) => void): unknown
  events?: { subscribe(filter: { owners: 'all' }, listener: (event: { type: string; job?: Job }) => void): () => void }
}

export type ToolExecution = {
  agent?: Agent
  callId: string
  rootCallId?: string
  signal: AbortSignal
  concludeTurn(): void
}

export type RequestHandler = (request: IncomingMessage, response: ServerResponse) => void

export type Admission = { peer: { principal?: { kind: string } } } | { rejection: number }

export type ShellProcess = {
  exitCode: number | null
  done: Promise<unknown>
  /** What it has printed since the last call. */
  readOutput(): { delta: string; lossy: boolean; stdoutSpillPath?: string }
}

/** At first it has a `sessionId`. Later it has a `target`, and the first of `involvedSessionIds` made it. */
export type StoredSchedule = {
  id: string
  prompt: string
  status: string
  createdAt?: string
  sessionId?: string
  target?: { kind: string; sessionId?: string }
  involvedSessionIds?: string[]
}

export type ScheduleStore = {
  catalog(): Promise<StoredSchedule[]>
  delete?(request: { sessionId: string; id: string }): Promise<unknown>
  /** Takes the place of `delete`. */
  edit?(request: { id: string; action: 'delete' }, actorSessionId: string): Promise<unknown>
}

type Projections = { rows: Record<string, unknown> }
type ProjectionCache = { update(id: string, change: (record: Projections) => Projections): Promise<unknown> }

export type Services = {
  agents: { get(id: string): Agent | undefined; list(): Agent[] }
  sessions: { flush(session: LiveSession): Promise<unknown> }
  tools: { register(tool: object): unknown; get(name: string): unknown }
  systemPrompt: { section(section: { name: string; order: number; text: string }): unknown }
  loader: { await(): Promise<unknown> }
  dshHomePath(name: string): string
  apiProxy: ApiProxy
  sessionController: SessionController
  sessionTitle: { rename(session: LiveSession, title: string): unknown }
  sessionPersistence: {
    inspect?(id: string): Promise<{ meta: Header; events: readonly LogEvent[] }>
    /** Private to DSH, so any part of it may be missing. */
    coordinator?: {
      live?: Map<LiveSession, { init?: Promise<void> }>
      serialize?(id: string, work: () => Promise<void>): Promise<void>
      appendLiveBatch?(id: string, events: readonly LogEvent[]): Promise<void>
    }
  }
  sessionQuery: {
    readSession(id: string): Promise<{ session: Header; events: readonly LogEvent[] }>
    observeSession?(id: string, options: { projectionMode: 'none' }): Promise<Log & Disposable>
  }
  workingDirectory: { get(session: LiveSession): string }
  workspaceRegistry: {
    archivedSessionIds: readonly string[]
    create(path: string): Promise<{ id: string }>
    list?(): { id: string; path: string; sessionIds: readonly string[] }[]
    delete?(id: string): Promise<unknown>
    archiveSession?(id: string, options: { stopActivity: boolean }): Promise<void>
    unarchiveSession?(id: string): Promise<void>
  }
  storageDomain: { get?(name: 'session_projcache'): { table(name: 'sessions'): ProjectionCache } | undefined }
  llm: { listProviders(): { id: string }[]; listModels(provider: string): Promise<{ id: string; name: string }[]> }
  agentDefaultModel: { currentSelection(): ModelRoute }
  agentPresets: { defaultId?: string; list(): Promise<{ id: string; broken?: string }[]> }
  /** It gives a promise from 0.2. */
  sandbox: { confine(argv: string[], policy: object): { argv: string[] } | Promise<{ argv: string[] }> }
  shell: {
    /** Undefined where this shell confines nothing. */
    sandboxMode?: string
    resolve(request: object): object
    start?(spec: object): ShellProcess
    /** Takes the place of `start` in 0.2. */
    execute?(spec: object): Promise<ShellProcess>
  }
  sandboxPolicy: { defaultMode: string }
  approval: object
  userQuestions: object
  jobs: Jobs
  /** From 0.2. */
  schedule: ScheduleStore
  subagents: {
    drainContinuableChildren?(parent: Agent, ids: string[]): Promise<void>
    interrupt?(id: string, authority: { kind: 'ancestor'; agent: Agent }): void
  }
  webServer: {
    /** The address that it listens on. */
    host?: string
    port?: number
    /** From 0.2. It knows whether the server speaks TLS. */
    getOrigin?(): string
    register(route: { kind: 'prefix'; path: string; auth: 'anonymous'; handler: RequestHandler }): () => void
  }
  shellEnv: {
    register(contributor: {
      name: string
      variables: Record<string, { description: string }>
      resolve(execution: { agent?: Agent }): Record<string, string>
    }): unknown
  }
  webRuntime: { trustedHosts?: string[] }
  /** Takes the place of `webRuntime` in 0.2. */
  webStartup: { trustedHosts?: string[] }
  connection: {
    admit?(request: IncomingMessage): Admission | Promise<Admission>
    requestRejection?(request: IncomingMessage): number | undefined
  }
}

type Queued = [{ agent: Agent; message: Message }]

export type Events = {
  'session/event': [LiveSession, LogEvent]
  'agent/created': [{ agent: Agent }]
  'agent/disposed': [{ agent: Agent }]
  'agent/status': [{ agent: Agent }]
  'agent/inbox/inserted': Queued
  'agent/inbox/claimed': Queued
  'agent/inbox/discarded': Queued
  /** A subagent that runs outside DSH has no session, so only `parentSessionId` (0.2) says whose it is. */
  'subagent/start': [{ id: string; parentSessionId?: string }]
  'subagent/end': [{ id: string }]
  'schedule/changed': []
  'hmr/config-update-failed': [file: string, error: unknown]
  'domain/changed': [{ domain: string; value?: { archivedSessionIds?: string[] } }]
}

/** Events whose listeners form a chain: each gives the result, or asks `next` for it. */
export type Waterfalls = {
  'agent/pre-step': {
    request: { agent: Agent; messages: readonly Message[]; step: number; signal: AbortSignal }
    result: { kind: string; messages?: Message[] }
  }
  /** Before each try of a step's model call. */
  'agent/request': { request: { agent: Agent; step: number; signal: AbortSignal }; result: unknown }
  'approval/request': { request: { agent: Agent; signal?: AbortSignal } & AskedApproval; result: string }
  'user-questions/request': {
    request: { agent?: Agent; signal?: AbortSignal; questions: AskedQuestion[] }
    result: QuestionAnswer
  }
}
