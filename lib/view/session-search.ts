import type { Session } from '../contract/sessions.ts'
import { workspaceName } from './format.ts'
import { matcher } from './search.ts'
import { SHOWN_STATUSES, shownStatus } from './status.ts'

const statusRank = (session: Session): number => SHOWN_STATUSES.indexOf(shownStatus(session))

/** An id matches only whole, as any short word would be found in some id. */
export function sessionMatcher(search: string): (session: Session) => boolean {
  const matches = matcher(search)
  return ({ id, title, role, cwd, task }) =>
    id === search.trim() || matches(title, role, workspaceName(cwd), task?.label)
}

/** Matches in the title first, then by status and recent use. */
export function searchSessions(sessions: Iterable<Session>, search: string): Session[] {
  const matches = matcher(search)
  return [...sessions]
    .filter(sessionMatcher(search))
    .map(session => ({ session, inTitle: Number(matches(session.title)) }))
    .sort(
      (a, b) =>
        b.inTitle - a.inTitle ||
        statusRank(a.session) - statusRank(b.session) ||
        b.session.lastActiveAt - a.session.lastActiveAt,
    )
    .map(({ session }) => session)
}
