import type { List } from '../../../lib/contract/common.ts'
import type { HiveEvent } from '../../../lib/contract/events.ts'
import type {
  CreateSession,
  Model,
  Session,
  SessionQuery,
  TranscriptEntry,
  UpdateSession,
} from '../../../lib/contract/sessions.ts'
import type { SessionSpec } from '../../core/agent-kind.ts'
import type { ModelRoute } from '../../core/agent-messages.ts'
import type { Directory, Silence } from '../../core/types.ts'

export type NewSession = CreateSession &
  Pick<SessionSpec, 'onBegun'> & {
    permissionsOf?: string
    /** The relay for which a pool makes it. */
    forTask?: string
  }

export type CreationStep = {
  /** Refuses what `create` would. */
  check(spec: NewSession): Promise<void>
  create(spec: NewSession, next: (spec: NewSession) => Promise<Session>): Promise<Session>
}

export type SessionEvent = Extract<HiveEvent, { type: 'session' | 'session-removed' | 'transcript' }>

/** What a sender needs of a session. Unlike its whole view, it costs no query. Only another host's has `host`. */
export type Address = Pick<Session, 'id' | 'cwd' | 'preset' | 'host'>

/** Our index of the host's sessions. Subagents and archived sessions are known to it, and never listed. */
export type Sessions = {
  get(id: string): Session | undefined
  isArchived(id: string): boolean
  /** The title, also of a session that is gone, or else the id. `user` gives `user`. */
  titleOf(id: string): string
  roleOf(id: string): string | null
  /** Also of a session that is archived. */
  cwdOf(id: string): string | undefined
  /** Whose API this host calls for the session. Undefined where it calls none. */
  routeOf(id: string): ModelRoute | undefined
  /** Blocked first, then running, idle and cold; within each, the most recently active. */
  list(query: SessionQuery & { includeCold?: boolean }): List<Session> & { total: number }
  /**
   * Finds a target by id, or by a title that only one session has, whatever its spacing and letter case.
   * Throws a `HiveError` that lists near matches or the candidates, or says that it is archived or a subagent.
   */
  resolve(name: string): Promise<Address>
  crossings: Directory['crossings']
  /** A repeat with the same `idempotencyKey` gives the first call's session. `onMade` runs in the commit that stores the key. */
  create(spec: NewSession, idempotencyKey?: string, onMade?: (id: string) => void): Promise<Session>
  /** The boundaries on the way to a session that is yet to be made in this folder, with no wider permissions than the sender's. */
  crossingsInto: (senderId: string, cwd: string) => ReturnType<Directory['crossings']>
  /** Refuses what `create` would, and creates nothing. Gives the folder as its sessions will have it. */
  check(spec: NewSession): Promise<string>
  /** Lets a feature do its part around the making of every session, whoever asks for it. */
  use(step: CreationStep): void
  /** Fills in a session that another asks for: in its folder, with its preset and no wider permissions. */
  specFor(creatorId: string, spec: Partial<CreateSession>): Promise<NewSession>
  models(): Promise<Model[]>
  /** Ends its work, fails its open tasks, and takes it off every list. Doing it twice is harmless. */
  archive(id: string): Promise<Session>
  update(id: string, fields: UpdateSession): Promise<Session>
  transcript(id: string, page: { limit: number; cursor?: string }): Promise<List<TranscriptEntry>>
  /** As the Stop button in DSH. */
  stop(id: string): Promise<void>
  silenceOf: Directory['silenceOf']
  /** Marks the session as stuck or, with null, as heard from again. */
  setSilence(id: string, silence: Silence | null): void
  /** The text of the session's last response, clipped; kept across restarts. */
  lastMessage(id: string): string
  /** Begins to list the participants. Call it once every kind of agent is registered. */
  start(): void
  /** Resolves once the host's own list has been read. Until then, sessions that it has lost still show. */
  upToDate(): Promise<unknown>
  /** Coalesced, so a burst gives one event for each session. */
  onChange(listener: (event: SessionEvent) => void): () => void
  /** Lets a feature add its fields to every session that is shown. */
  onShow(show: (session: Session) => void): void
  /** Tells listeners of a session whose feature fields changed. */
  announce(id: string): void
  dispose(): void
}
