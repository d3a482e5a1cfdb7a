// Filters, orders and pages the index.

import { HiveError } from '../../../lib/contract/errors.ts'
import type { SessionQuery } from '../../../lib/contract/sessions.ts'
import { SESSION_STATUSES } from '../../../lib/contract/vocabulary.ts'
import type { Entry } from './entry.ts'
import { normalize } from './names.ts'

type SortKey = Pick<Entry, 'id' | 'status' | 'lastActiveAt'>

export const byListOrder = (a: SortKey, b: SortKey): number =>
  SESSION_STATUSES.indexOf(a.status) - SESSION_STATUSES.indexOf(b.status) ||
  b.lastActiveAt - a.lastActiveAt ||
  Number(a.id > b.id) - Number(a.id < b.id)

/** A cursor names a position in the order, not a count, so a session that moves between two pages shifts no other. */
const cursorOf = ({ status, lastActiveAt, id }: SortKey): string => `${status}.${lastActiveAt}.${id}`

function sortKeyOf(cursor: string): SortKey {
  const [, name, time, id] = /^(\w+)\.(\d+)\.(.+)$/s.exec(cursor) ?? []
  const status = SESSION_STATUSES.find(each => each === name)
  if (!status || !id) throw badCursor()
  return { status, lastActiveAt: Number(time), id }
}

export const badCursor = (): HiveError =>
  new HiveError(
    'INVALID_ARGUMENT',
    'That cursor is not from this list. Pass the nextCursor of the page before, or none.',
  )

export function pageOf(
  ordered: readonly Entry[],
  { q, status, includeCold = true, cursor, limit }: SessionQuery & { includeCold?: boolean },
): { entries: Entry[]; nextCursor: string | null; total: number } {
  const words = q ? normalize(q).split(' ') : []
  const matches = ordered.filter(
    entry =>
      (status ? entry.status === status : includeCold || entry.status !== 'cold') &&
      words.every(word => entry.searchText.includes(word)),
  )
  const after = cursor ? sortKeyOf(cursor) : null
  const rest = after ? matches.filter(entry => byListOrder(entry, after) > 0) : matches
  const last = rest.length > limit ? rest[limit - 1] : undefined
  return { entries: rest.slice(0, limit), nextCursor: last ? cursorOf(last) : null, total: matches.length }
}
