import type { Chain, Relay } from '../contract/relays.ts'
import type { Session } from '../contract/sessions.ts'
import type { RelayState, ToolName } from '../contract/vocabulary.ts'

/** What most needs a look comes first. */
export const SHOWN_STATUSES = ['blocked', 'stuck', 'paused', 'running', 'waiting', 'idle', 'cold', 'archived'] as const
export type ShownStatus = (typeof SHOWN_STATUSES)[number]

/** While one of these runs for longer than a moment, it waits for a reply. */
const WAITING_TOOLS: readonly (string | null)[] = [
  'send_to_session',
  'session_delegate',
  'spawn_session',
] satisfies ToolName[]

export function shownStatus(session: Session): ShownStatus {
  const { status, stuck, paused, archived, awaiting, task, queued, blocker } = session
  if (archived) return 'archived'
  if (status === 'blocked' || (blocker?.reason === 'person' && blocker.kind !== 'hold')) return 'blocked'
  if (stuck) return 'stuck'
  if (paused && (status !== 'cold' || task || queued > 0)) return 'paused'
  const waitsInCall = awaiting > 0 && WAITING_TOOLS.includes(session.tool)
  if (status === 'running') return waitsInCall || blocker?.reason === 'slot' ? 'waiting' : status
  // The host calls a session idle while its requests are out, or its task waits out an outage. To a person it is waiting.
  return awaiting > 0 || (task && session.kind !== 'agent') ? 'waiting' : status
}

/** It is within a turn. */
export const isBusy = ({ status }: Pick<Session, 'status'>): boolean => status === 'running' || status === 'blocked'

export type ShownState = RelayState | 'person' | 'stuck' | 'parked'

type Stated = Pick<Relay, 'state'> & Partial<Pick<Relay, 'blocker'>>

/** A relay whose turn stands still is not shown as working. */
export function shownState({ state, blocker }: Stated): ShownState {
  if (state === 'working' && blocker?.reason === 'silent') return 'stuck'
  if ((state !== 'working' && state !== 'waiting') || blocker?.reason !== 'person') return state
  return blocker.kind === 'hold' ? 'parked' : 'person'
}

/** The states that do not mend themselves. They sort first, and never lie behind "Show more". */
export const NEEDS_A_LOOK: readonly ShownState[] = ['person', 'held', 'parked', 'stuck', 'failed']

/** A queued relay counts as what it is queued behind, and a failure that was retried as over. */
export function troubleOf(relay: Stated & Pick<Relay, 'retriedAs'>): ShownState | undefined {
  const state = shownState(relay)
  if (relay.retriedAs) return undefined
  if (NEEDS_A_LOOK.includes(state)) return state
  if (relay.blocker?.reason === 'silent') return 'stuck'
  return relay.blocker?.reason === 'person' ? 'person' : undefined
}

/** A held chain is not over either. */
export const isOpenChain = ({ state }: Pick<Chain, 'state'>): boolean => state === 'open' || state === 'held'
