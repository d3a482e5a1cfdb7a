// Finds a session by what a person or a model calls it.

import { HiveError } from '../../../lib/contract/errors.ts'
import { fold } from '../../../lib/contract/search.ts'
import { clip, oneLine } from '../../../lib/contract/text.ts'
import { LIMITS } from '../../../lib/contract/vocabulary.ts'

export type Named = { id: string; title: string | null; cwd: string; name: string; elsewhere?: { host?: string } }

const SUGGESTIONS = 5
const CANDIDATES = 10
const NEAR_ENOUGH = 0.4

/** A name as it is compared: spacing, letter case and character width make no difference. */
export const normalize = (text: string): string => oneLine(fold(text))

/** Neighbouring characters, which work for text without spaces too. */
function pairsOf(text: string): Set<string> {
  const padded = ` ${text} `
  return new Set(Array.from({ length: padded.length - 1 }, (_, index) => padded.slice(index, index + 2)))
}

export function nearMatches<Each extends Named>(wanted: string, sessions: Each[]): Each[] {
  const name = normalize(wanted.slice(0, LIMITS.queryChars))
  const pairs = pairsOf(name)
  const likeness = (text: string): number => {
    if (!text) return 0
    const theirs = pairsOf(text)
    const shared = (2 * pairs.intersection(theirs).size) / (pairs.size + theirs.size)
    return text.includes(name) || name.includes(text) ? 1 + shared : shared
  }
  // Ids are alike by nature, so one is near only where it is nearly whole.
  const idLikeness = (id: string): number => {
    if (Math.abs(id.length - name.length) > 2) return name.length >= 6 && id.includes(name) ? 1 : 0
    const score = likeness(id)
    return score >= 0.7 ? score : 0
  }
  return sessions
    .map(session => ({ session, score: Math.max(likeness(session.name), idLikeness(session.id.toLowerCase())) }))
    .filter(({ score }) => score >= NEAR_ENOUGH)
    .sort((a, b) => b.score - a.score)
    .slice(0, SUGGESTIONS)
    .map(({ session }) => session)
}

export const quoted = (name: string): string => JSON.stringify(clip(name, LIMITS.titleChars))

export const describe = ({ id, title }: Named): string => (title ? `${quoted(title)} (${id})` : id)

export function notFound(name: string, sessions: Named[]): HiveError {
  const near = nearMatches(name, sessions)
  const fix = near.length > 0 ? `Near matches: ${near.map(describe).join(', ')}.` : 'List the sessions to find it.'
  return new HiveError('TARGET_NOT_FOUND', `No session has the id or title ${quoted(name)}. ${fix}`)
}

export function ambiguous(name: string, sessions: Named[]): HiveError {
  const shown = sessions
    .slice(0, CANDIDATES)
    .map(({ id, cwd, elsewhere }) => `${id} (in ${cwd}${elsewhere ? ` on ${elsewhere.host}` : ''})`)
  const more = sessions.length > CANDIDATES ? `, and ${sessions.length - CANDIDATES} more` : ''
  const message = `${sessions.length} sessions have the title ${quoted(name)}. Use one of their ids: ${shown.join(', ')}${more}.`
  return new HiveError('AMBIGUOUS_TARGET', message)
}
