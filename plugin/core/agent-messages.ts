// What passes between the core and whoever works: mail one way, and facts the other.

import type { Session } from '../../lib/contract/sessions.ts'
import type { ToolName } from '../../lib/contract/vocabulary.ts'

export type Dispose = () => void

/** A `cold` participant must be woken before it can be offered mail. */
export type Presence = 'running' | 'idle' | 'cold'

export type Participant = {
  id: string
  title: string | null
  cwd: string
  preset: string | null
  /** Null until it has been given a model or has called one. */
  model: string | null
  /** Whose API this host calls for it. Null means DSH's default. Left out where this host calls none. */
  provider?: string | null
  subagent: boolean
  archived: boolean
  updatedAt: number
  tokens: number
  contextPressure: number | null
  /** For a participant of another host: how that host shows it. */
  elsewhere?: Session
}

/** What a piece of mail is about. It is stored with the message, and the model never sees it. */
export type Envelope = {
  kind: 'relay' | 'digest' | 'answer' | 'resume'
  from: string | null
  /** For a digest, the relays whose outcomes it tells. Otherwise the relay that it is about. */
  relayIds: string[]
  /** For a digest, the relay that its reader works for. */
  forRelayId?: string
  /** The steers that are read as part of it. */
  steerIds?: string[]
}

/** Mail in its final words. `summary` is one line for a folded row in a transcript. */
export type Letter = { id: string; text: string; summary: string; card: Envelope }

/** Whose API is called, and for which model. `model` is null where that is not known yet. */
export type ModelRoute = { provider: string; model: string | null }

/** What one model response used. `input` leaves out the cached input, and `cacheWrite` is a part of it. */
export type ModelUse = {
  provider: string
  model: string
  input: number
  cachedInput: number
  cacheWrite?: number
  output: number
  /** Its stream broke off or was stopped, so the model has not answered. The figures may be an estimate. */
  cut?: true
  /** What the agent says that it cost, in the hive's currency. Set by every agent that may say so, now or later. */
  reportedCost?: number
}

/** The tokens that are shown for a use. Cached input is counted apart. */
export const tokensOf = (use: ModelUse): number => use.input + use.output

export type TurnEnding =
  | { kind: 'completed' }
  /** It ended with no conclusion. Its request stays open, and is taken up again once it waits for nothing else. */
  | { kind: 'yielded' }
  /** Cancelled on purpose: by a person, or by `abortTurn`. */
  | { kind: 'stopped' }
  /** Cut by the end of the host's process, clean or not. */
  | { kind: 'interrupted' }
  /**
   * `quota` covers a spent balance, a lasting rate limit and a bad or missing key. `outage` covers what may pass by
   * itself: that rate limit too, a 5xx, no connection, and a stream that broke off. `crashed` says that the
   * agent's own process died or hung, which costs a verified task one attempt.
   */
  | { kind: 'failed'; cause: string; quota: boolean; outage?: boolean; crashed?: boolean }

export type Goal = { id: string; revision: number }

/** What woke or steered a turn. The context that a host adds to turns by itself is not reported. */
export type Input =
  | { kind: 'mail'; id: string; card?: Envelope }
  /** `text` is what they typed, where the agent can tell. */
  | { kind: 'person'; text?: string }
  /** A subagent or job reported. `workId` is null where the message does not say which. */
  | { kind: 'background'; workId: string | null }
  /** The host began another round of a goal. */
  | { kind: 'goal'; goal: Goal }
  /** A person answered the question of this call after the call had stopped waiting. */
  | { kind: 'late-answer'; callId: string }

/** A text with which the model meant to end its turn. A message that came in meanwhile can make the turn go on. */
export type FinalText = { seq: number; text: string }

/** Something that happened in a turn. `seq` is its cursor, which grows with each fact of that participant. */
export type TurnFact = { sessionId: string; turn: number; seq: number; at: number } & (
  | { type: 'turn-started' }
  | { type: 'read'; input: Input }
  /** One model response. `use` is null where the kind of agent cannot know it. */
  | { type: 'responded'; text: string; use: ModelUse | null }
  | { type: 'goal-set'; goal: Goal }
  | { type: 'tool-started'; callId: string; name: string }
  /** `delivered` is false where the model did not get the tool's own result, as after a cancel or a crash. */
  | { type: 'tool-finished'; callId: string; delivered: boolean }
  /** Told once for each turn. `text` is the last that the model wrote in it, final or not. A kill may leave a `cutUse`. */
  | { type: 'turn-ended'; ending: TurnEnding; text: string; finalTexts: FinalText[]; cutUse?: ModelUse }
)

export type Fact =
  | TurnFact
  | { type: 'status'; sessionId: string; status: Presence }
  /** A participant appeared, or some of its description changed. */
  | { type: 'session-changed'; sessionId: string; facts: Partial<Participant> }
  | { type: 'session-deleted'; sessionId: string }
  /** Its transcript has grown with no turn fact to say so, as while it streams text. */
  | { type: 'transcript-changed'; sessionId: string }
  /** A person removed offered mail before it was read. */
  | { type: 'mail-removed'; sessionId: string; id: string }
  /** What `backgroundWork` gives for this participant may have changed. */
  | { type: 'background-changed'; sessionId: string }
  /** A subagent, at any depth, called a model. `workId` is the participant's own subagent that it belongs to. */
  | { type: 'background-spent'; sessionId: string; workId: string; use: ModelUse | null }
  /** The host called a model for the participant and logged no response: a title, a compaction or a cut stream. */
  | { type: 'host-spent'; sessionId: string; use: ModelUse }

/** A subagent, a job or a scheduled turn. It is listed until its session has read of its end, or no such message will come. */
export type BackgroundWork = {
  id: string
  kind: 'subagent' | 'job' | 'schedule'
  label: string
  startedAt: number
  ended: boolean
}

/** A model call that is about to be made. */
export type Step = {
  sessionId: string
  /** Set where a subagent takes the step, as in `background-spent`. */
  workId: string | null
  /** Whether it is the first of its turn. */
  first: boolean
  /** What it is about to read. These are not facts yet. */
  inputs: Input[]
  /** Aborts if its turn is stopped. */
  signal: AbortSignal
  /** Gives a signal that aborts once a person's prompt waits behind its turn. */
  personWaits(): AbortSignal
  /** Called as the step is parked, for an agent that does not wait by itself and must be interrupted. */
  onParked?(): void
}

/**
 * On `set-aside` the agent stops the turn, and lets the person's prompt run. On `unloaded` the step must not run: the
 * agent keeps it waiting, and asks again once the plugin is loaded again.
 */
export type StepVerdict = 'run' | 'set-aside' | 'unloaded'

/** How a participant can answer, which decides what its mail tells it. */
export type ReplyOptions = { tools: ReadonlySet<ToolName>; repliesByText: boolean }
