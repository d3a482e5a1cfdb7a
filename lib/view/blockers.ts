import type { useTranslations } from 'use-intl'
import type { InboxItem } from '../contract/inbox.ts'
import type { Graph, GraphRelay } from '../contract/relays.ts'
import { clip } from '../contract/text.ts'
import { isBlockingKind, isOpenState, USER } from '../contract/vocabulary.ts'

/** Most in need of a person first. */
const REASONS = ['person', 'hold', 'background', 'working', 'queue'] as const
export type BlockReason = (typeof REASONS)[number]

export type Blocker = {
  reason: BlockReason
  /** The requests from the waiting session to where the wait ends. Empty where it waits for a person itself. */
  path: GraphRelay[]
  /** The sessions along the path, the waiting one first. */
  sessions: { id: string; title: string }[]
  /** What a person can answer to release it. */
  item: InboxItem | undefined
  /** How many other places it also waits on. */
  others: number
}

type End = Pick<Blocker, 'reason' | 'path' | 'item'>

/** A guard's hold stops the relays that it holds, not their sender; paused mail stops the session itself. */
const stopsItsSession = (item: InboxItem): boolean =>
  isBlockingKind(item.kind) && (item.kind !== 'hold' || item.detail.reason === 'stopped')

/** Prepares the graph once. The function that it gives finds what finally blocks a session, if anything does. */
export function blockersIn(graph: Graph, openItems: readonly InboxItem[]): (sessionId: string) => Blocker | undefined {
  const nodes = new Map(graph.nodes.map(node => [node.id, node]))
  const prompts = Map.groupBy(openItems.filter(stopsItsSession), item => item.sessionId)
  const quotaHold = openItems.find(item => item.kind === 'hold' && item.detail.reason === 'quota')
  const requests = graph.edges
    .flatMap(edge => edge.relays)
    .filter(request => request.expectReply && isOpenState(request.state))
    .sort((a, b) => a.createdAt - b.createdAt)
  const sentBy = Map.groupBy(requests, request => request.from)

  const needsPerson = (id: string): boolean => prompts.has(id) || nodes.get(id)?.status === 'blocked'

  /** Why the wait ends at this request, or else the requests that it waits for in turn. */
  function follow(request: GraphRelay): Omit<End, 'path'> | GraphRelay[] {
    const { to, state, waitingFor } = request
    if (state === 'held') return { reason: 'hold', item: openItems.find(item => item.id === request.holdId) }
    if (waitingFor === 'person' || needsPerson(to)) return { reason: 'person', item: prompts.get(to)?.[0] }
    if (state === 'queued' && quotaHold) return { reason: 'hold', item: quotaHold }
    if (state === 'queued' || waitingFor === 'turn') return { reason: 'queue', item: undefined }
    const children = (sentBy.get(to) ?? []).filter(child => child.parentId === request.id)
    if (children.length > 0) return children
    return { reason: waitingFor === 'background' ? 'background' : 'working', item: undefined }
  }

  function endsFrom(sessionId: string): End[] {
    if (needsPerson(sessionId)) return [{ reason: 'person', path: [], item: prompts.get(sessionId)?.[0] }]
    const ends: End[] = []
    const seen = new Set<GraphRelay>()
    const walk = (path: GraphRelay[], request: GraphRelay): void => {
      if (seen.has(request)) return
      seen.add(request)
      const next = follow(request)
      if (Array.isArray(next)) for (const child of next) walk([...path, request], child)
      else ends.push({ ...next, path: [...path, request] })
    }
    for (const request of sentBy.get(sessionId) ?? []) walk([], request)
    return ends
  }

  return sessionId => {
    const [end, ...others] = endsFrom(sessionId).sort((a, b) => REASONS.indexOf(a.reason) - REASONS.indexOf(b.reason))
    if (!end) return undefined
    const ids = [sessionId, ...end.path.map(request => request.to)]
    return { ...end, sessions: ids.map(id => ({ id, title: nodes.get(id)?.title ?? id })), others: others.length }
  }
}

const NAMED_STEPS = 3
const NAME_CHARS = 60

/** Says it in words: "Lead waits for Reviewer, which waits for Tester. Tester needs you: Allow bash". */
export function describeBlocker(
  blocker: Blocker,
  t: ReturnType<typeof useTranslations<'relays.blocker'>>,
  titleOf: (item: InboxItem) => string,
): string {
  const [first = '', ...rest] = blocker.sessions.map(session => clip(session.title, NAME_CHARS))
  const last = rest.at(-1) ?? first
  const what = blocker.item ? clip(titleOf(blocker.item), NAME_CHARS * 2) : ''
  // A quoted question brings its own full stop.
  const known = /[.?!。？！]$/.test(what) ? 'sentence' : what && 'yes'
  const end = t(blocker.reason, { name: last, what, known: known || 'no' })
  if (rest.length === 0) return end

  const who = { name: first, you: blocker.sessions[0]?.id === USER ? 'yes' : 'no' }
  const path =
    rest.length > NAMED_STEPS
      ? t('waitsThrough', { ...who, count: rest.length - 1, next: last })
      : rest
          .slice(1)
          .reduce((before, next) => t('whichWaits', { before, next }), t('waits', { ...who, next: rest[0] ?? '' }))
  return t('sentence', { path, end, others: blocker.others })
}
