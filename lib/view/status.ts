import type { Chain, Relay } from '../contract/relays.ts'
import type { Session } from '../contract/sessions.ts'
import type { RelayState } from '../contract/vocabulary.ts'

/** What most needs a look comes first. */
export const SHOWN_STATUSES = ['blocked', 'stuck', 'paused', 'running', 'waiting', 'idle', 'cold', 'archived'] as const
export type ShownStatus = (typeof SHOWN_STATUSES)[number]

export function shownStatus({ status, stuck, paused, archived, awaiting, task, queued }: Session): ShownStatus {
  if (archived) return 'archived'
  if (status === 'blocked') return status
  if (stuck) return 'stuck'
  // A spent quota pauses every session, which is no news for a cold one that has no work.
  if (paused && (status !== 'cold' || task || queued > 0)) return 'paused'
  // The host calls a session idle while its requests are still out. To a person it is waiting.
  return awaiting > 0 && status !== 'running' ? 'waiting' : status
}

/** It is within a turn. */
export const isBusy = ({ status }: Pick<Session, 'status'>): boolean => status === 'running' || status === 'blocked'

export type ShownState = RelayState | 'person' | 'stuck' | 'parked'

type Stated = Pick<Relay, 'state'> & Partial<Pick<Relay, 'waitingFor' | 'blocker'>>

/** A relay whose turn stands still is not shown as working. */
export function shownState({ state, waitingFor, blocker }: Stated): ShownState {
  if (state === 'working' && blocker?.reason === 'silent') return 'stuck'
  if (state === 'working' && blocker?.reason === 'person') return blocker.kind === 'hold' ? 'parked' : 'person'
  return state === 'waiting' && waitingFor === 'person' ? 'person' : state
}

/** A held chain is not over either. */
export const isOpenChain = ({ state }: Pick<Chain, 'state'>): boolean => state === 'open' || state === 'held'
