import { fold, searchWords } from '../contract/search.ts'
import type { Session } from '../contract/sessions.ts'
import { workspaceName } from './format.ts'
import { SHOWN_STATUSES, shownStatus } from './status.ts'

const statusRank = (session: Session): number => SHOWN_STATUSES.indexOf(shownStatus(session))

/** Tests whether some fields hold every word of a search. Quotes and operators are text like any other. */
export function matcher(search: string): (...fields: (string | null | undefined)[]) => boolean {
  const words = searchWords(search)
  return (...fields) => {
    if (words.length === 0) return true
    const text = fold(fields.join('\n'))
    return words.every(word => text.includes(word))
  }
}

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

/** What follows one of these verbs, if the search begins with it. Chinese needs no space after a word. */
export function afterVerb(search: string, ...verbs: string[]): string | undefined {
  const text = fold(search).trim()
  const verb = verbs
    .map(fold)
    .find(word => text.startsWith(word) && (/\p{sc=Han}$/u.test(word) || /^(\s|$)/.test(text.slice(word.length))))
  return verb && text.slice(verb.length).trim()
}
