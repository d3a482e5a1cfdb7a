// What the launcher's form holds, and how it becomes a request.

import type { Relay, SendRelays } from '../contract/relays.ts'
import { LIMITS, type RelayMode } from '../contract/vocabulary.ts'

export type LaunchDraft = {
  /** Sent as the idempotency key. Each edit makes a new one, so only a repeat of the same launch is dropped. */
  key: string
  to: string[]
  split: 'same' | 'each'
  text: string
  /** By session id. */
  texts: Record<string, string>
  kind: 'request' | 'notice'
  mode: RelayMode
}

export const EMPTY_DRAFT: LaunchDraft = {
  key: '',
  to: [],
  split: 'same',
  text: '',
  texts: {},
  kind: 'request',
  mode: 'followup',
}

/** `randomUUID` is missing on plain HTTP. */
export const newKey = (): string => crypto.getRandomValues(new Uint32Array(4)).join('-')

/** A session's own task starts out as the shared one. */
export const taskFor = (draft: LaunchDraft, id: string): string => draft.texts[id] ?? draft.text

export const hasWriting = (draft: LaunchDraft): boolean =>
  [draft.text, ...Object.values(draft.texts)].some(text => text.trim())

type DraftProblem = 'noTargets' | 'goneTarget' | 'noText' | 'missingText'

export function problemOf(draft: LaunchDraft, exists: (id: string) => boolean): DraftProblem | undefined {
  if (draft.to.length === 0) return 'noTargets'
  if (!draft.to.every(exists)) return 'goneTarget'
  if (draft.split === 'same') return draft.text.trim() ? undefined : 'noText'
  return draft.to.every(id => taskFor(draft, id).trim()) ? undefined : 'missingText'
}

export function requestOf(draft: LaunchDraft): SendRelays {
  const task = draft.split === 'same' ? { text: draft.text } : { texts: draft.to.map(id => taskFor(draft, id)) }
  return { to: draft.to, ...task, mode: draft.mode, expectReply: draft.kind === 'request' }
}

/** What a launch asks of each session now: a retry or hand-over stands in the place of the relay that it replaced. */
export function currentRelays(relays: Relay[]): Relay[] {
  const byId = new Map(relays.map(relay => [relay.id, relay]))
  const latest = (relay: Relay): Relay => {
    const retry = byId.get(relay.retriedAs ?? '')
    return retry ? latest(retry) : relay
  }
  return relays
    .filter(relay => !byId.has(relay.retryOf ?? ''))
    .sort((a, b) => a.toTitle.localeCompare(b.toTitle, undefined, { numeric: true }) || a.id.localeCompare(b.id))
    .map(latest)
}

/** Whether brief relays carry one task. Undefined where they are alike as far as they go, but were clipped. */
export function shareOneTask([first, ...rest]: Relay[]): boolean | undefined {
  if (!first || rest.some(relay => relay.text !== first.text)) return false
  return rest.length > 0 && first.clipped && first.text.length >= LIMITS.briefChars ? undefined : true
}

/** The draft that would send these relays again. */
export function draftOf(relays: Relay[]): LaunchDraft {
  const [first] = relays
  if (!first) return EMPTY_DRAFT
  const same = relays.every(relay => relay.text === first.text)
  // After a hand-over, one session can hold two of the tasks.
  const tasks = Array.from(
    Map.groupBy(relays, relay => relay.to),
    ([to, own]) => [to, own.map(({ text }) => text).join('\n\n')] as const,
  )
  return {
    key: newKey(),
    to: tasks.map(([to]) => to),
    split: same ? 'same' : 'each',
    text: same ? first.text : '',
    texts: same ? {} : Object.fromEntries(tasks),
    kind: first.expectReply ? 'request' : 'notice',
    mode: first.mode,
  }
}
