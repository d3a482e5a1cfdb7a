// The one interface for whoever does the work. A kind of agent describes its participants, carries mail to them and
// reports what they do. To add one, pass it to `AgentRegistry.add`, and run `testing/conformance.ts` against it.

import type { Blocker } from '../../lib/contract/blocker.ts'
import type { ApprovalAnswer, Question, QuestionAnswer } from '../../lib/contract/inbox.ts'
import type { Session, TranscriptEntry } from '../../lib/contract/sessions.ts'
import type { RelayMode, ToolName } from '../../lib/contract/vocabulary.ts'
import type { Ledger } from '../ledger/ledger.ts'
import type { RelayRow } from '../ledger/relays.ts'
import type {
  BackgroundWork,
  Dispose,
  Fact,
  Letter,
  Participant,
  Presence,
  Step,
  StepVerdict,
  TurnFact,
} from './agent-messages.ts'
import type { Permissions } from './permissions.ts'

/** An approval or a question that a participant has put to a person. Its `id` is unique among all kinds. */
export type Prompt = { id: string; sessionId: string; callId: string | null; answerable: boolean } & (
  | { kind: 'approval'; toolName: string; arguments: string | null; reason: string | null }
  | { kind: 'question'; questions: Question[] }
)

export type PromptAnswer = ApprovalAnswer | QuestionAnswer

export type AgentEvent =
  | Fact
  | { type: 'prompt-opened'; prompt: Prompt }
  /** `answer` is null where nobody answered, as when the turn was stopped. */
  | { type: 'prompt-closed'; id: string; answer: PromptAnswer | null }

export type SessionSpec = {
  cwd: string
  /** One of a kind's `agentNames`. Without it, the default kind makes the session. */
  agent?: string
  title?: string
  preset?: string
  /** The model for this session alone. */
  model?: string
  /** Set where a participant asks for the session. The kind gives it no wider permissions than these, or refuses. */
  limit?: Permissions
  /** The participant that asks, where it is of the same kind, so that the kind can copy its settings. */
  creatorId?: string
  /** Called once or more from the moment that the session has an id, so that the caller can clean up if it is never finished. */
  onBegun?(sessionId: string): void
}

export type TranscriptQuery = { limit: number; beforeSeq?: number }
export type TranscriptPage = { entries: TranscriptEntry[]; hasMore: boolean }

/** Why an open relay is not moving, and whether its deadline stands still. */
export type RemoteProgress = { blocker: Blocker | null; paused: boolean }

export type Lookups = { ledger: Ledger; titleOf(sessionId: string): string }

/** What a kind says of itself. Its other capabilities follow from the optional members that it has. */
export type StatedCapabilities = {
  /** Its `responded` facts say what the model used. Otherwise its cost is shown as unknown. */
  reportsUsage: boolean
  /** Its `cwd` is a folder on this host, so a check can run there. */
  hasLocalFolder: boolean
  /** The final text of a turn counts as its reply. Otherwise it must call `reply`. */
  repliesByText: boolean
}

type Common = {
  readonly name: string
  readonly capabilities: StatedCapabilities
  /** The `kind` that the API gives its participants. */
  readonly shownAs: Session['kind']
  /** Follows a participant's name in the refusal to send to an archived one, as in "is archived. Restore it." */
  readonly archivedMessage: string
  /** Whether this id is, or once was, one of its participants. The default kind has every id that no other owns. */
  owns(id: string): boolean
  /** Listeners may run inside the kind's own events, so they must not throw or offer mail in that tick. */
  on(listener: (event: AgentEvent) => void): Dispose
  /** Lists every participant. It may be slow: the session index calls it once, and everything else asks the index. */
  participants(): Promise<Participant[]>
  /** Null where there is none with this id. */
  participant(id: string): Promise<Participant | null>
  status(id: string): Presence
  /** Called once the engine has started. */
  start?(): void
  /** Awaited once the engine has stopped. */
  dispose?(): Promise<void>
}

/** How the core gets mail to a participant, and learns what it did. */
export type Delivery = {
  /** The hive's tools that the participant has. Its mail names no others. */
  tools(id: string): ReadonlySet<ToolName>
  /** The cursor of the participant's latest fact, or a later one that no fact has. */
  cursor(id: string): number
  /**
   * Has a participant read a letter: a `followup` in a turn of its own, a `steer` in the running one. Offering an
   * unread letter again changes nothing. Gives false, and does nothing, where it was read after the cursor `since`.
   */
  offer(id: string, letter: Letter, mode: RelayMode, since: number): boolean
  /** Takes an unread letter back. False where the kind no longer holds it. */
  revoke(id: string, letterId: string): boolean
  /** The turn facts after a cursor, as they were told. Null where the participant is gone. */
  factsSince(id: string, cursor: number): Promise<TurnFact[] | null>
  /** Stops that turn if it still runs and no person has typed in it. What else is queued stays, and runs. */
  abortTurn(id: string, turn: number): void

  /** Makes a cold participant idle, and starts no turn. Rejects with the cause. A kind that is never cold needs none. */
  wake?(id: string): Promise<void>
  /** Makes an idle participant cold, to free what it takes. The kind may decline, as where a person uses it. */
  unload?(id: string): Promise<void>
  /** Resolves once the facts told so far would outlast a crash. A kind that stores before it tells needs none. */
  flush?(id: string): Promise<void>
  /** Holds each model step back until `ask` answers. A kind that cannot hold a model back leaves this out. */
  guardSteps?(ask: (step: Step) => Promise<StepVerdict>): Dispose
  backgroundWork?(id: string): BackgroundWork[]
  stopBackgroundWork?(id: string, workId: string): void
}

/** What a person does with a participant. */
export type Management = {
  /** The newest entries, oldest first. A cold participant stays cold. */
  transcript(id: string, query: TranscriptQuery): Promise<TranscriptPage>
  /** Stops its running turn, as a Stop button does. */
  stop(id: string): Promise<void>
  /** Also stops its work, and tells `session-changed` with `archived`, or `session-deleted`. Harmless twice. */
  archiveSession(id: string): Promise<void>
  /** Tells `session-changed` with the title. */
  renameSession(id: string, title: string): Promise<void>

  /** Without this, its participants count as having the permissions of a new session of the default kind. */
  permissionsOf?(id: string): Promise<Permissions>
  /** For a kind that tells `prompt-opened`. False where the prompt was answered elsewhere first. */
  answerPrompt?(promptId: string, answer: PromptAnswer): Promise<boolean>
  /** Whether a person typed `text` in this live participant. */
  personTyped?(id: string, text: string): boolean
}

/** For a kind whose participants the hive can make, as a pool does for each task. */
export type Creation = {
  /** The values of `agent` that this kind answers to. */
  agentNames(): string[]
  /** Refuses what `createSession` would, and creates nothing. Gives the folder as the session will have it. */
  checkSession(spec: SessionSpec): Promise<string>
  /** The new participant is idle. */
  createSession(spec: SessionSpec): Promise<Participant>
}

/** A kind whose participants get their mail from this hive. */
export type LocalKind = Common & Delivery & Management & (Creation | { createSession?: never }) & { remote?: never }

/**
 * A kind whose participants another hive runs. This hive keeps the relays to them and their outcomes, and leaves
 * their mail, turns and reminders to that one.
 */
export type RemoteKind = Common & {
  /** Undefined until the relay has been handed to the other hive. */
  remote: { progressOf(lookups: Lookups, relay: RelayRow): RemoteProgress | undefined }
}

export type AgentKind = LocalKind | RemoteKind

/** The kind that makes a session where no `agent` is named, and has every id that no other kind owns. */
export type DefaultKind = Common & Delivery & Management & Creation & { defaultPermissions(): Permissions }
