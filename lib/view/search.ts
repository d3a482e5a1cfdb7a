import type { Session } from '../contract/sessions.ts'
import { SESSION_STATUSES } from '../contract/vocabulary.ts'

/** Letter case and the full-width forms that Chinese keyboards type make no difference. */
const fold = (text: string): string => text.normalize('NFKC').toLowerCase()

/** Tests whether some fields hold every word of a search. Quotes and operators are text like any other. */
export function matcher(search: string): (...fields: (string | null | undefined)[]) => boolean {
  const words = fold(search).split(/\s+/).filter(Boolean)
  return (...fields) => {
    if (words.length === 0) return true
    const text = fold(fields.join('\n'))
    return words.every(word => text.includes(word))
  }
}

export const statusRank = (session: Session): number => SESSION_STATUSES.indexOf(session.status)

/** Matches in the title first, then by status and recent use. An id matches only whole, as ids hold any digits. */
export function searchSessions(sessions: Iterable<Session>, search: string): Session[] {
  const matches = matcher(search)
  const id = search.trim()
  return [...sessions]
    .filter(session => session.id === id || matches(session.title, session.role, session.cwd, session.task?.label))
    .map(session => ({ session, inTitle: Number(matches(session.title)) }))
    .sort(
      (a, b) =>
        b.inTitle - a.inTitle ||
        statusRank(a.session) - statusRank(b.session) ||
        b.session.lastActiveAt - a.session.lastActiveAt,
    )
    .map(({ session }) => session)
}
