// One session in the index, and how it is shown.

import type { Blocker } from '../../../lib/contract/blocker.ts'
import type { Session } from '../../../lib/contract/sessions.ts'
import type { SessionStatus } from '../../../lib/contract/vocabulary.ts'
import type { Participant } from '../../core/agent-messages.ts'
import type { Silence } from '../../core/types.ts'
import type { Ask, ItemRow } from '../../ledger/inbox.ts'
import { normalize } from './names.ts'
import type { Load, SessionRow } from './queries.ts'

type Location = Pick<Session, 'cwd' | 'project' | 'branch'>

export type Entry = SessionRow & {
  provider?: Participant['provider']
  subagent: boolean
  elsewhere?: Participant['elsewhere']
  hostStatus: Exclude<SessionStatus, 'blocked'>
  status: SessionStatus
  statusSince: number
  /** The names of its running tools, by call id. */
  calls: Map<string, string>
  /** The open inbox items that could block the session. */
  asks: Ask[]
  /** Set while its turn is silent. */
  silence: Silence | null
  /** The session's task and counts of work. Null until they are next read from the ledger. */
  load: Load | null
  location?: Location
  /** Its title as it is compared, and all that a search looks through. */
  name: string
  searchText: string
}

export function newEntry(row: Pick<SessionRow, 'id'> & Partial<SessionRow>): Entry {
  const entry: Entry = {
    title: null,
    cwd: '',
    preset: null,
    model: null,
    role: null,
    archived: false,
    gone: false,
    lastActiveAt: 0,
    tokens: 0,
    contextPressure: null,
    ...row,
    subagent: false,
    hostStatus: 'cold',
    status: 'cold',
    statusSince: row.lastActiveAt ?? 0,
    calls: new Map(),
    asks: [],
    silence: null,
    load: null,
    name: '',
    searchText: '',
  }
  indexNames(entry)
  return entry
}

export function indexNames(entry: Entry): void {
  entry.name = normalize(entry.title ?? '')
  entry.searchText = normalize([entry.id, entry.title, entry.role, entry.cwd, entry.elsewhere?.host].join(' '))
}

/** The host's list lags behind its logs and has gaps, so nothing that it says erases or turns back what we know. */
export function mergeFacts(entry: Entry, facts: Partial<Participant>): void {
  entry.gone = false
  entry.title = facts.title ?? entry.title
  entry.cwd = facts.cwd ?? entry.cwd
  entry.preset = facts.preset ?? entry.preset
  entry.model = facts.model ?? entry.model
  if (facts.provider !== undefined) entry.provider = facts.provider ?? entry.provider ?? null
  entry.subagent = facts.subagent ?? entry.subagent
  entry.archived = facts.archived ?? entry.archived
  entry.contextPressure = facts.contextPressure ?? entry.contextPressure
  entry.tokens = Math.max(entry.tokens, facts.tokens ?? 0)
  entry.lastActiveAt = Math.max(entry.lastActiveAt, facts.updatedAt ?? 0)
  entry.statusSince ||= entry.lastActiveAt
  if (facts.elsewhere) Object.assign(entry, { elsewhere: facts.elsewhere, role: facts.elsewhere.role })
  if (facts.title !== undefined || facts.cwd !== undefined) indexNames(entry)
}

export const isListed = (entry: Entry): boolean => !entry.subagent && !entry.archived && !entry.gone

export const canBlock = ({ kind }: Pick<ItemRow, 'kind'>): boolean =>
  kind === 'page' || kind === 'approval' || kind === 'question'

/** A page stays open after its call has given up, and then blocks nothing. A call from code has its root's id as prefix. */
function blockingAsk({ hostStatus, asks, calls }: Entry): Ask | undefined {
  const isRunning = (callId: string | null): boolean =>
    [...calls.keys()].some(running => callId === running || callId?.startsWith(`${running}:`))
  return hostStatus === 'cold' ? undefined : asks.find(({ kind, callId }) => kind !== 'page' || isRunning(callId))
}

export const statusOf = (entry: Entry): SessionStatus => (blockingAsk(entry) ? 'blocked' : entry.hostStatus)

function blockerOf(entry: Entry, pause: Ask | undefined): Blocker | null {
  const who = { sessionId: entry.id, sessionTitle: entry.title ?? entry.id }
  // A page outlives its call and a restart. A session that has nothing else to do waits for it.
  const page =
    entry.hostStatus === 'running' || entry.archived ? undefined : entry.asks.find(ask => ask.kind === 'page')
  const ask = blockingAsk(entry) ?? (entry.silence ? undefined : (pause ?? page))
  if (ask) return { reason: 'person', itemId: ask.id, kind: ask.kind, title: ask.title, ...who }
  return entry.silence && { reason: 'silent', ...entry.silence, ...who }
}

/** `pause` is the hold that pauses its work, if any. */
export function viewOf(
  entry: Entry,
  kind: Session['kind'],
  load: Load,
  location: Location,
  pause: Ask | undefined,
): Session {
  const { id, title, status, statusSince, lastActiveAt, role, preset, calls, tokens, contextPressure } = entry
  const tool = [...calls.values()].at(-1) ?? null
  return {
    id,
    title: title ?? id,
    kind,
    status,
    statusSince,
    lastActiveAt,
    role,
    preset,
    model: entry.model,
    stuck: entry.silence !== null,
    paused: pause !== undefined,
    archived: entry.archived,
    blocker: blockerOf(entry, pause),
    ...load,
    ...location,
    tool,
    tokens,
    usage: { cost: null },
    contextPressure,
  }
}
