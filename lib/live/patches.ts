// How a batch of events changes cached data. Each patch returns the very same value where nothing changed.

import type { HiveEvent } from '../contract/events.ts'
import type { InboxItem } from '../contract/inbox.ts'
import type { Chain, Relay } from '../contract/relays.ts'
import type { Session } from '../contract/sessions.ts'
import { mostBlockingFirst } from '../contract/urgency.ts'

export type SessionMap = ReadonlyMap<string, Session>

export const relaysIn = (events: HiveEvent[]): Relay[] =>
  events.flatMap(event => (event.type === 'relay' ? [event.relay] : []))

export const chainsIn = (events: HiveEvent[]): Chain[] =>
  events.flatMap(event => (event.type === 'chain' ? [event.chain] : []))

export const itemsIn = (events: HiveEvent[]): InboxItem[] =>
  events.flatMap(event => (event.type === 'inbox' ? [event.item] : []))

export const newestFirst = (a: { createdAt: number }, b: { createdAt: number }): number => b.createdAt - a.createdAt

type ListRule<Item> = { belongs(item: Item): boolean; order(a: Item, b: Item): number; limit?: number }

export const OPEN_ITEMS: ListRule<InboxItem> = { belongs: item => item.state === 'open', order: mostBlockingFirst }

/** Adds, replaces and removes the changed items, so that the list holds those that belong, in order. */
export function patchList<Item extends { id: string }>(
  list: Item[],
  changed: Item[],
  rule: ListRule<NoInfer<Item>>,
): Item[] {
  if (changed.length === 0) return list
  const byId = new Map(list.map(item => [item.id, item]))
  let touched = false
  for (const item of changed) {
    if (rule.belongs(item)) {
      byId.set(item.id, item)
      touched = true
    } else if (byId.delete(item.id)) touched = true
  }
  return touched ? [...byId.values()].sort(rule.order).slice(0, rule.limit) : list
}

export function patchSessions(sessions: SessionMap, events: HiveEvent[]): SessionMap {
  const changes = events.filter(event => event.type === 'session' || event.type === 'session-removed')
  if (changes.length === 0) return sessions
  const next = new Map(sessions)
  for (const event of changes) {
    if (event.type === 'session') next.set(event.session.id, event.session)
    else next.delete(event.sessionId)
  }
  return next
}
