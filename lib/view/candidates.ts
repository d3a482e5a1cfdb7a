import type { Session } from '../contract/sessions.ts'
import { type ShownStatus, shownStatus } from './status.ts'

const READIEST_FIRST: readonly ShownStatus[] = ['idle', 'waiting', 'running', 'blocked', 'cold']

/** Who could start a task soonest. In place of a session: its workspace first, and itself last there. */
export function readiestFirst(sessions: readonly Session[], insteadOf?: Session): Session[] {
  const distance = ({ id, project }: Session): number =>
    project !== insteadOf?.project ? 2 : Number(id === insteadOf.id)
  const delay = (session: Session): number => READIEST_FIRST.indexOf(shownStatus(session))
  return sessions.toSorted((a, b) => distance(a) - distance(b) || delay(a) - delay(b))
}
