import type { Session } from '../contract/sessions.ts'

export const SHOWN_STATUSES = ['blocked', 'running', 'waiting', 'idle', 'cold'] as const
export type ShownStatus = (typeof SHOWN_STATUSES)[number]

/** The host calls a session idle while its requests are still out. To a person it is waiting. */
export const shownStatus = ({ status, awaiting }: Pick<Session, 'status' | 'awaiting'>): ShownStatus =>
  awaiting > 0 && (status === 'idle' || status === 'cold') ? 'waiting' : status

/** It is within a turn. */
export const isBusy = ({ status }: Pick<Session, 'status'>): boolean => status === 'running' || status === 'blocked'
