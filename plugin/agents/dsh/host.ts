// What the rest of the plugin may know of DSH. Everything here means the same on every host version.

import type { Availability, HostFeature } from '../../../lib/contract/health.ts'
import type { ApprovalAnswer, Question, QuestionAnswer } from '../../../lib/contract/inbox.ts'
import type { Model, TranscriptEntry } from '../../../lib/contract/sessions.ts'
import type { ToolName } from '../../../lib/contract/vocabulary.ts'
import type { Dispose, Fact, Participant, Transport } from '../../core/transport.ts'

/** What a session may do unasked. The approval policy plays no part: `ask` needs a person, and `never` refuses. */
export type Reach = { mode: string; preset: string | null }

/** An approval or a question that the host has put to a person. */
export type HostPrompt = { id: string; sessionId: string; callId: string | null; answerable: boolean } & (
  | { kind: 'approval'; toolName: string; arguments: string | null; reason: string | null }
  | { kind: 'question'; questions: Question[] }
)

export type HostEvent =
  | Fact
  | { type: 'prompt-opened'; prompt: HostPrompt }
  /** `answer` is null where nobody answered, as when the turn was stopped. */
  | { type: 'prompt-closed'; id: string; answer: ApprovalAnswer | QuestionAnswer | null }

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
  /** Has the model read this call's result, even if another call of the batch ends the turn. */
  continueTurn(): void
}

export type HostTool = {
  name: ToolName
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

/** DSH as a transport, and what else it can do. */
export type Host = Omit<Required<Transport>, 'on' | 'runsElsewhere'> & {
  /** No web profile: one run, no person, live sessions only. */
  readonly headless: boolean
  features(): Record<HostFeature, Availability>
  /** Listeners run inside the host's own events: they must not throw, or deliver to a session, in that tick. Nothing is told once the host shuts down. */
  on(listener: (event: HostEvent) => void): Dispose

  presets(): Promise<string[]>
  /** Refuses what `createSession` would, and creates nothing. Gives the folder as its sessions will have it. */
  checkSession(spec: { cwd: string; preset?: string; model?: string }): Promise<string>
  /** With `permissionsOf`, the new session gets no wider permissions than that one has. Null stands for DSH's defaults. */
  createSession(spec: {
    cwd: string
    title?: string
    preset?: string
    /** An id from `models`. It is this session's alone: the user's default stays. */
    model?: string
    permissionsOf?: string | null
  }): Promise<Participant>
  models(): Promise<Model[]>
  /** The provider of a session that was given no model. */
  defaultProvider(): string | undefined
  /** Also stops its work, and drops its workspace if the folder is gone and no other session uses it. Harmless twice. */
  archiveSession(id: string): Promise<void>
  renameSession(id: string, title: string): Promise<void>
  /** Whether `target` may do something, unasked, that `sender` may not. Null stands for a session with DSH's defaults. */
  hasWiderPermissions(target: string | null, sender: string | null): Promise<boolean>
  reachOf(id: string | null): Promise<Reach>
  /** The same question, about a sender on another host. */
  isWiderThan(target: string | null, sender: Reach): Promise<boolean>
  /** The address of its own page, on the machine where it runs. Null without a web server. */
  address(): string | null
  /** Whether a person typed `text` in this live session. */
  personTyped(id: string, text: string): boolean
  /** The newest entries, oldest first. A cold session stays cold. */
  transcript(
    id: string,
    page: { limit: number; beforeSeq?: number },
  ): Promise<{ entries: TranscriptEntry[]; hasMore: boolean }>

  /** The session that a shell with this `DSH_SESSION_ID` speaks for. Null where this host has no such live one. */
  ownerOfShell(id: string): { sessionId: string; workId?: string } | null
  /** As the Stop button in DSH. */
  stop(id: string): Promise<void>

  /** False where it was answered elsewhere first. Throws a `HiveError` where the host rejects the answer's shape. */
  answerPrompt(id: string, answer: ApprovalAnswer | QuestionAnswer): Promise<boolean>

  /** False where another plugin holds the name. */
  registerTool(tool: HostTool): boolean
  addPromptSection(text: string): void
}
