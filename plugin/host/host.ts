// What the rest of the plugin may know of DSH. Everything here means the same on every host version.

import type { Availability, HostFeature } from '../../lib/contract/health.ts'
import type { ApprovalAnswer, Question, QuestionAnswer } from '../../lib/contract/inbox.ts'
import type { Model, TranscriptEntry } from '../../lib/contract/sessions.ts'
import type { RelayMode } from '../../lib/contract/vocabulary.ts'

export type Dispose = () => void

export type HostSession = {
  id: string
  title: string | null
  cwd: string
  preset: string | null
  /** Null until it has been given a model or has called one. */
  model: string | null
  subagent: boolean
  archived: boolean
  updatedAt: number
  tokens: number
  contextPressure: number | null
}

export type HostMessage = {
  id: string
  text: string
  /** One line for the folded row in DSH's transcript. */
  summary: string
  /** Stored with the message for our card in DSH. The model never sees it. */
  card: { kind: 'relay' | 'digest' | 'answer' | 'resume'; from: string | null; relayIds: string[] }
}

export type TurnEnding =
  | { kind: 'completed' }
  /** Cancelled on purpose: by a person, or by `abortTurn`. */
  | { kind: 'stopped' }
  /** Cut by the end of the host's process, clean or not. */
  | { kind: 'interrupted' }
  /** `quota` covers a spent balance, a lasting rate limit and a bad or missing key. */
  | { kind: 'failed'; cause: string; quota: boolean }

/** What woke or steered a turn. The context that the host adds to turns by itself is not reported. */
export type Input =
  | { kind: 'mail'; id: string }
  | { kind: 'person' }
  /** A subagent or job reported. `workId` is null where the message does not say which. */
  | { kind: 'background'; workId: string | null }

/** A step in a session's log, at position `seq`. The live stream and `replay` tell it the same way. */
export type TurnEvent = { sessionId: string; turn: number; seq: number; at: number } & (
  | { type: 'turn-started' }
  | { type: 'read'; input: Input }
  /** One model response. `tokens` is its uncached input plus output. */
  | { type: 'responded'; text: string; tokens: number }
  | { type: 'tool-started'; callId: string; name: string }
  /** `delivered` is false where the host wrote the result in the tool's place, as after a cancel or a crash. */
  | { type: 'tool-finished'; callId: string; delivered: boolean }
  /** Once for each turn, also where the log has no ending. `text` is that of its last response, or empty. */
  | { type: 'turn-ended'; ending: TurnEnding; text: string }
)

/** An approval or a question that the host has put to a person. */
export type HostPrompt = { id: string; sessionId: string; callId: string | null; answerable: boolean } & (
  | { kind: 'approval'; toolName: string; arguments: string | null; reason: string | null }
  | { kind: 'question'; questions: Question[] }
)

export type HostEvent =
  | TurnEvent
  | { type: 'status'; sessionId: string; status: 'running' | 'idle' | 'cold' }
  /** A session appeared, or some of its facts changed. */
  | { type: 'session-changed'; sessionId: string; facts: Partial<HostSession> }
  | { type: 'session-deleted'; sessionId: string }
  /** A person removed our message from the host's queue before it was read. */
  | { type: 'mail-removed'; sessionId: string; id: string }
  /** What `backgroundWork` gives for this session may have shrunk. */
  | { type: 'background-changed'; sessionId: string }
  /** A subagent, at any depth, spent tokens. `workId` is the session's own subagent that it belongs to. */
  | { type: 'background-spent'; sessionId: string; workId: string; tokens: number }
  | { type: 'prompt-opened'; prompt: HostPrompt }
  /** `answer` is null where nobody answered, as when the turn was stopped. */
  | { type: 'prompt-closed'; id: string; answer: ApprovalAnswer | QuestionAnswer | null }

/** A subagent or a job. It counts until its session has read of its end, or no such message will come. */
export type BackgroundWork = { id: string; kind: 'subagent' | 'job'; startedAt: number }

export type ToolCall = {
  sessionId: string
  subagent: boolean
  callId: string
  /** The call whose result the log holds. It differs from `callId` where the tool is called from code. */
  rootCallId: string
  /** Where its relative paths start, on hosts where a session can change directory. Otherwise, in its workspace. */
  workingDirectory?: string | undefined
  signal: AbortSignal
  /** Ends the turn once the whole batch of calls is done. */
  concludeTurn(): void
}

export type HostTool = {
  name: string
  description: string
  parameters: Record<string, unknown>
  outputSchema: Record<string, unknown>
  /** Whether calls in one batch may run side by side. */
  concurrent?: boolean
  /** Gives JSON with no `undefined` in it. A thrown `HiveError` reaches the model as a tool error with its code. */
  execute(args: unknown, call: ToolCall): Promise<unknown>
  /** The text that the model reads. */
  render(value: unknown): string
  /** Stored with the result, for our card in DSH. */
  meta?(value: unknown): Record<string, unknown>
}

export type Host = {
  /** No web profile: one run, no person, live sessions only. */
  readonly headless: boolean
  features(): Record<HostFeature, Availability>
  /** Listeners run inside the host's own events: they must not throw, or deliver to a session, in that tick. Nothing is told once the host shuts down. */
  on(listener: (event: HostEvent) => void): Dispose

  /** Live and cold. Slow with many sessions: the session index calls it, and everything else asks the index. */
  listSessions(): Promise<HostSession[]>
  /** Null where the host has no such session. */
  findSession(id: string): Promise<HostSession | null>
  status(id: string): 'running' | 'idle' | 'cold'
  presets(): Promise<string[]>
  /** With `permissionsOf`, the new session gets no wider permissions than that one has. */
  createSession(spec: {
    cwd: string
    title?: string
    preset?: string
    /** An id from `models`. It is this session's alone: the user's default stays. */
    model?: string
    permissionsOf?: string
  }): Promise<HostSession>
  models(): Promise<Model[]>
  /** Also stops its work, and drops its workspace if the folder is gone and no other session uses it. Harmless twice. */
  archiveSession(id: string): Promise<void>
  renameSession(id: string, title: string): Promise<void>
  /** Whether `target` may do something, unasked, that `sender` may not. */
  hasWiderPermissions(target: string, sender: string): Promise<boolean>
  /** Whether a person typed `text` in this live session. */
  personTyped(id: string, text: string): boolean
  /** The newest entries, oldest first. A cold session stays cold. */
  transcript(
    id: string,
    page: { limit: number; beforeSeq?: number },
  ): Promise<{ entries: TranscriptEntry[]; hasMore: boolean }>

  /** Loads a cold session with its preset and model, and starts no turn. Rejects with the cause. */
  wake(id: string): Promise<void>
  /** The position of the last event in a live session's log. */
  logPosition(id: string): number
  /**
   * Hands a message to a live session, and makes sure that it wakes. A copy that still sits in the host's queue is
   * replaced. Gives false, and does nothing, where the log holds that id as read at a position past `since`.
   */
  deliver(id: string, message: HostMessage, mode: RelayMode, since: number): boolean
  /** Takes an unread message back. False where the host's queue no longer holds it. */
  withdraw(id: string, messageId: string): boolean
  /** Resolves once the session's log is on disk. */
  flush(id: string): Promise<void>
  /** The turn events past position `since`, of a live or a cold session. Null where the session is gone. */
  replay(id: string, since: number): Promise<TurnEvent[] | null>
  /** Aborts that turn if it still runs and no person has typed in it. What else is queued stays, and runs. */
  abortTurn(id: string, turn: number): void
  /** As the Stop button in DSH. */
  stop(id: string): Promise<void>
  backgroundWork(id: string): BackgroundWork[]
  stopBackgroundWork(id: string, workId: string): void

  /** False where it was answered elsewhere first. Throws a `HiveError` where the host rejects the answer's shape. */
  answerPrompt(id: string, answer: ApprovalAnswer | QuestionAnswer): Promise<boolean>

  /** False where another plugin holds the name. */
  registerTool(tool: HostTool): boolean
  addPromptSection(text: string): void
}
