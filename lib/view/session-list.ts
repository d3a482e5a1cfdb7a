// The overview's list of sessions: its filter, its order and its groups.

import { pricedPartOf } from '../contract/costs.ts'
import type { Session } from '../contract/sessions.ts'
import { workspaceName } from './format.ts'
import { sessionMatcher } from './session-search.ts'
import { SHOWN_STATUSES, type ShownStatus, shownStatus } from './status.ts'
import { choicesIn } from './url-choices.ts'

const byName = new Intl.Collator(['en', 'zh'], { numeric: true }).compare

const NEED_A_LOOK: ShownStatus[] = ['blocked', 'stuck', 'paused']

/** Coarser than the status, so that a row keeps its place while its session goes in and out of turns. */
function standingOf(session: Session): number {
  const { status, awaiting, task, queued } = session
  const urgency = NEED_A_LOOK.indexOf(shownStatus(session))
  if (urgency >= 0) return urgency - NEED_A_LOOK.length
  if (awaiting > 0) return 1
  if (status === 'running' || task || queued > 0) return 2
  return status === 'idle' ? 3 : 4
}

let ranks = new Map<string, number>()

/** The place of each name in the alphabet. Comparing names is slow, and they seldom change, so the last answer is kept. */
function ranksOf(names: string[]): ReadonlyMap<string, number> {
  if (!names.every(name => ranks.has(name))) {
    ranks = new Map([...new Set(names)].sort(byName).map((name, rank) => [name, rank]))
  }
  return ranks
}

/** A session, with what a sort would otherwise work out at each comparison. */
type Sortable = { session: Session; standing: number; workspace: number; title: number }

function sortables(sessions: Session[]): Sortable[] {
  const workspaces = new Map([...new Set(sessions.map(({ project }) => project))].map(cwd => [cwd, workspaceName(cwd)]))
  const rank = ranksOf([...workspaces.values(), ...sessions.map(({ title }) => title)])
  return sessions.map(session => ({
    session,
    standing: standingOf(session),
    workspace: rank.get(workspaces.get(session.project) ?? '') ?? 0,
    title: rank.get(session.title) ?? 0,
  }))
}

type Order = (a: Sortable, b: Sortable) => number

const ORDERS = {
  status: (a, b) =>
    a.standing - b.standing ||
    (shownStatus(a.session) === 'cold' ? b.session.lastActiveAt - a.session.lastActiveAt : a.workspace - b.workspace),
  recent: (a, b) => b.session.lastActiveAt - a.session.lastActiveAt,
  title: () => 0,
  tokens: (a, b) => b.session.tokens - a.session.tokens,
  cost: ({ session: a }, { session: b }) => pricedPartOf(b.usage) - pricedPartOf(a.usage) || b.tokens - a.tokens,
  context: (a, b) => (b.session.contextPressure ?? 0) - (a.session.contextPressure ?? 0),
  queued: (a, b) => b.session.queued - a.session.queued,
} satisfies Record<string, Order>

type SessionSort = keyof typeof ORDERS
export const SESSION_SORTS = Object.keys(ORDERS) as SessionSort[]

export type SessionFilter = { q: string; status: ShownStatus | 'all'; workspace: string; sort: SessionSort }
export type FilterParams = Record<keyof SessionFilter, string | null>

/** Reads the URL's parameters. Those that it cannot use are left out, and named in `malformed`. */
export function readFilter(params: FilterParams): { filter: SessionFilter; malformed: (keyof SessionFilter)[] } {
  const { oneOf, malformed } = choicesIn(params)
  const status = oneOf('status', ['all', ...SHOWN_STATUSES]) ?? 'all'
  const sort = oneOf('sort', SESSION_SORTS) ?? 'status'
  return { filter: { q: params.q ?? '', workspace: params.workspace ?? '', status, sort }, malformed }
}

type SessionGroup = { cwd: string; sessions: Session[] }

export type SessionListing = {
  shown: Session[]
  /** Cold sessions, unless they were asked for or are all there is. */
  folded: Session[]
  /** Under every part of the filter but the status. */
  counts: Record<SessionFilter['status'], number>
}

export function listSessions(sessions: Iterable<Session>, filter: SessionFilter): SessionListing {
  const matches = sessionMatcher(filter.q)
  const found = [...sessions].filter(
    session => (!filter.workspace || session.project === filter.workspace) && matches(session),
  )
  const counts = {
    all: found.length,
    blocked: 0,
    stuck: 0,
    paused: 0,
    archived: 0,
    running: 0,
    waiting: 0,
    idle: 0,
    cold: 0,
  }
  for (const session of found) counts[shownStatus(session)]++

  const sorted = sortables(found)
    .filter(({ session }) => filter.status === 'all' || shownStatus(session) === filter.status)
    .sort((a, b) => ORDERS[filter.sort](a, b) || a.title - b.title)
    .map(({ session }) => session)
  const { cold = [], warm = [] } = Object.groupBy(sorted, session =>
    shownStatus(session) === 'cold' ? 'cold' : 'warm',
  )
  const folds = warm.length > 0 && !filter.q.trim()
  return folds ? { shown: warm, folded: cold, counts } : { shown: sorted, folded: [], counts }
}

/** Each workspace takes the place of its first session. */
export const groupByWorkspace = (sessions: Session[]): SessionGroup[] =>
  Array.from(
    Map.groupBy(sessions, session => session.project),
    ([cwd, members]) => ({ cwd, sessions: members }),
  )

/** Every workspace, by name. Two folders of the same name show their whole paths. */
export function workspaceChoices(
  sessions: Iterable<{ cwd: string; project?: string }>,
): { value: string; label: string }[] {
  const cwds = new Set(Array.from(sessions, session => session.project ?? session.cwd))
  return [...Map.groupBy(cwds, workspaceName)]
    .flatMap(([name, paths]) => paths.map(value => ({ value, label: paths.length > 1 ? value : name })))
    .filter(({ value }) => value)
    .sort((a, b) => byName(a.label, b.label))
}
