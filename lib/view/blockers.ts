// Shows the server's blockers: their words, their actions, and the path of requests down to one. It works out no reason.

import type { useTranslations } from 'use-intl'
import { assertNever } from '../contract/assert-never.ts'
import type { Blocker } from '../contract/blocker.ts'
import type { Graph, GraphRelay, Relay } from '../contract/relays.ts'
import type { Session } from '../contract/sessions.ts'
import { clip } from '../contract/text.ts'
import { isOpenState, USER } from '../contract/vocabulary.ts'
import { routes } from './routes.ts'
import { shownState } from './status.ts'

export type Wait = {
  /** Null where the work that is waited for is moving. */
  blocker: Blocker | null
  /** The request that has this blocker. None where it is a session's own. */
  request?: GraphRelay
  /** The requests from the waiting session down to the blocker. Empty where that session is itself blocked. */
  path: GraphRelay[]
  /** The sessions along the path, the waiting one first. */
  sessions: { id: string; title: string }[]
  /** How many other places it also waits on. */
  others: number
}

/** A relay's own blocker, with no path. */
export function waitAt(request: GraphRelay & Pick<Relay, 'toTitle'>): Wait | undefined {
  const { blocker, to: id, toTitle: title } = request
  return blocker ? { blocker, request, path: [], sessions: [{ id, title }], others: 0 } : undefined
}

/** Which of several waits is named: the one that most needs a person. */
const RANKS: Record<Blocker['reason'] | 'moving', number> = {
  person: 0,
  silent: 1,
  offline: 2,
  outage: 3,
  background: 4,
  setup: 4,
  check: 4,
  reviewer: 4,
  landing: 4,
  moving: 5,
  children: 6,
  busy: 7,
  slot: 8,
  dependency: 9,
}

export const rankOf = (blocker?: Blocker | null): number => RANKS[blocker?.reason ?? 'moving']

export type Waits = {
  /** What the session's open requests finally wait for. With `parentId`, only those that it sent for that request. */
  below(sessionId: string, parentId?: string): Wait | undefined
  /** What keeps the session itself from moving, or else what is below it. */
  of(sessionId: string): Wait | undefined
}

/** Prepares the graph once, for any number of questions. */
export function waitsIn(graph: Graph, sessions?: ReadonlyMap<string, Session>): Waits {
  const titles = new Map(graph.nodes.map(node => [node.id, node.title]))
  const named = (id: string): Wait['sessions'][number] => ({
    id,
    title: sessions?.get(id)?.title ?? titles.get(id) ?? id,
  })
  const requests = graph.edges
    .flatMap(edge => (edge.open > 0 ? edge.relays : []))
    .filter(request => request.kind !== 'notice' && isOpenState(request.state))
    .sort((a, b) => a.createdAt - b.createdAt)
  const sentBy = Map.groupBy(requests, request => request.from)
  const sentFor = Map.groupBy(requests, request => request.parentId)
  const byId = new Map(requests.map(request => [request.id, request]))

  function pathsFrom(request: GraphRelay): GraphRelay[][] {
    const children = request.blocker?.reason === 'children' && sentFor.get(request.id)
    return children ? children.flatMap(pathsFrom).map(path => [request, ...path]) : [[request]]
  }

  function below(sessionId: string, parentId?: string): Wait | undefined {
    const [path, ...others] = ((parentId ? sentFor.get(parentId) : sentBy.get(sessionId)) ?? [])
      .flatMap(pathsFrom)
      .sort((a, b) => rankOf(a.at(-1)?.blocker) - rankOf(b.at(-1)?.blocker))
    const request = path?.at(-1)
    if (!path || !request) return undefined
    const along = [sessionId, ...path.map(step => step.to)].map(named)
    return { blocker: request.blocker, request, path, sessions: along, others: others.length }
  }

  function of(sessionId: string): Wait | undefined {
    const session = sessions?.get(sessionId)
    const alone = { path: [], sessions: [named(sessionId)], others: 0 }
    if (session?.blocker) return { blocker: session.blocker, ...alone }
    const request = byId.get(session?.task?.relayId ?? '')
    const blocker = request?.blocker
    return blocker && blocker.reason !== 'children' ? { blocker, request, ...alone } : below(sessionId)
  }

  return { below, of }
}

export type BlockerWords = ReturnType<typeof useTranslations<'relays.blocker'>>

/** The inbox item's title in the reader's language, where that differs from the server's. */
export type TitleOf = (itemId: string) => string | undefined

const NAMED_STEPS = 3
const NAME_CHARS = 60

function quoting(text: string): { what: string; known: string } {
  const what = clip(text, NAME_CHARS * 2)
  // A quoted question brings its own full stop.
  return { what, known: /[.?!。？！]$/.test(what) ? 'sentence' : what ? 'yes' : 'no' }
}

function describeBlocker({ blocker, request, sessions }: Wait, t: BlockerWords, titleOf?: TitleOf): string {
  const name = clip(sessions.at(-1)?.title ?? '', NAME_CHARS)
  if (!blocker) return request?.state === 'queued' ? t('next', { name }) : t('working', { name })
  switch (blocker.reason) {
    case 'person': {
      const quote = quoting(titleOf?.(blocker.itemId) ?? blocker.title)
      if (blocker.kind !== 'hold') return t('person', { name: clip(blocker.sessionTitle, NAME_CHARS), ...quote })
      if (!request) return t('paused', { name, ...quote })
      return t(shownState(request) === 'parked' ? 'parked' : 'hold', { name, ...quote })
    }
    case 'busy':
    case 'silent':
    case 'offline':
      return t(blocker.reason, { name: clip(blocker.sessionTitle, NAME_CHARS) })
    case 'children':
      return t('children', { name, count: blocker.count })
    case 'background':
      return t('background', { name, ...quoting(blocker.labels.join(', ')) })
    case 'dependency':
      return t('dependency', { name, count: blocker.relayIds.length })
    case 'slot':
      return blocker.pool ? t('pool', { pool: blocker.pool }) : t('slot', { name })
    case 'outage':
      return t('outage', { provider: blocker.model ?? blocker.provider })
    case 'setup':
      return t('setup', { name, command: clip(blocker.command, NAME_CHARS) })
    case 'check':
      return t(blocker.base ? 'base' : 'check', { name, command: clip(blocker.command, NAME_CHARS) })
    case 'reviewer':
      return t('reviewer', { name, reviewer: clip(blocker.sessionTitle, NAME_CHARS) })
    case 'landing':
      return t('landing', { name, branch: blocker.branch })
    default:
      return assertNever(blocker)
  }
}

/** Says it in words: "Lead waits for Reviewer, which waits for Tester. Tester needs you: Allow bash". */
export function describeWait(wait: Wait, t: BlockerWords, titleOf?: TitleOf): string {
  const [first = '', ...rest] = wait.sessions.map(session => clip(session.title, NAME_CHARS))
  const end = describeBlocker(wait, t, titleOf)
  if (rest.length === 0) return end

  const who = { name: first, you: wait.sessions[0]?.id === USER ? 'yes' : 'no' }
  const path =
    rest.length > NAMED_STEPS
      ? t('waitsThrough', { ...who, count: rest.length - 1, next: rest.at(-1) ?? '' })
      : rest
          .slice(1)
          .reduce((before, next) => t('whichWaits', { before, next }), t('waits', { ...who, next: rest[0] ?? '' }))
  return t('sentence', { path, end, others: wait.others })
}

export type BlockerAction = { name: 'answer' | 'session' | 'task' | 'running'; href: string }

/** Where a person can end the wait, or see what it is for. An outage ends by itself. */
export function actionOf({ blocker, request }: Wait): BlockerAction | undefined {
  if (!blocker) return undefined
  switch (blocker.reason) {
    case 'person':
      return { name: 'answer', href: routes.item(blocker.itemId) }
    case 'busy':
    case 'silent':
    case 'offline':
      return { name: 'session', href: routes.session(blocker.sessionId) }
    case 'background':
      return request && { name: 'session', href: routes.session(request.to) }
    case 'children':
    case 'dependency':
      return blocker.relayIds[0] ? { name: 'task', href: routes.relay(blocker.relayIds[0]) } : undefined
    case 'slot':
      return { name: 'running', href: routes.running }
    case 'reviewer':
      return { name: 'task', href: routes.relay(blocker.relayId) }
    case 'setup':
    case 'check':
    case 'landing':
    case 'outage':
      return undefined
    default:
      return assertNever(blocker)
  }
}
