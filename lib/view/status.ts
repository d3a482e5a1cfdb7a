import type { Chain, Relay } from '../contract/relays.ts'
import type { Session } from '../contract/sessions.ts'
import type { RelayState } from '../contract/vocabulary.ts'

export const SHOWN_STATUSES = ['blocked', 'running', 'waiting', 'idle', 'cold'] as const
export type ShownStatus = (typeof SHOWN_STATUSES)[number]

/** The host calls a session idle while its requests are still out. To a person it is waiting. */
export const shownStatus = ({ status, awaiting }: Pick<Session, 'status' | 'awaiting'>): ShownStatus =>
  awaiting > 0 && (status === 'idle' || status === 'cold') ? 'waiting' : status

/** It is within a turn. */
export const isBusy = ({ status }: Pick<Session, 'status'>): boolean => status === 'running' || status === 'blocked'

export type ShownState = RelayState | 'person'

export const shownState = ({
  state,
  waitingFor,
}: Pick<Relay, 'state'> & Partial<Pick<Relay, 'waitingFor'>>): ShownState =>
  state === 'waiting' && waitingFor === 'person' ? 'person' : state

/** A held chain is not over either. */
export const isOpenChain = ({ state }: Pick<Chain, 'state'>): boolean => state === 'open' || state === 'held'
