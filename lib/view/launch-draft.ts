// What the launcher's form holds, and how it becomes a request.

import type { StoredFile } from '../contract/files.ts'
import type { Relay, SendRelays } from '../contract/relays.ts'
import { LIMITS, type RelayMode } from '../contract/vocabulary.ts'
import { parseAmount } from './money.ts'

export type LaunchDraft = {
  /** A session is here twice if it has two tasks, as after a hand-over. */
  to: string[]
  split: 'same' | 'each'
  text: string
  /** By slot. */
  texts: Record<string, string>
  kind: 'request' | 'notice'
  mode: RelayMode
  /** As it was typed. */
  budget?: string
  /** The chain's token allowance, as it was typed. */
  allowance?: string
  files?: StoredFile[]
}

export const EMPTY_DRAFT: LaunchDraft = {
  to: [],
  split: 'same',
  text: '',
  texts: {},
  kind: 'request',
  mode: 'followup',
}

/** Names each entry of `to`: the session's id, with a number from its second task on. */
export function slotsOf(to: string[]): string[] {
  const counts = new Map<string, number>()
  return to.map(id => {
    const count = (counts.get(id) ?? 0) + 1
    counts.set(id, count)
    return count === 1 ? id : `${id} ${count}`
  })
}

export const sessionsOf = (draft: LaunchDraft): string[] => [...new Set(draft.to)]

/** A session's own task starts out as the shared one. */
export const taskFor = (draft: LaunchDraft, slot: string): string => draft.texts[slot] ?? draft.text

/** A session that was taken off the list keeps its task, in case that was a slip, until a new task is typed. */
export function withSharedText(draft: LaunchDraft, text: string): LaunchDraft {
  const slots = slotsOf(draft.to)
  return {
    ...draft,
    text,
    texts: Object.fromEntries(Object.entries(draft.texts).filter(([slot]) => slots.includes(slot))),
  }
}

export const hasWriting = (draft: LaunchDraft): boolean =>
  [draft.text, ...Object.values(draft.texts)].some(text => text.trim())

const SCALES: Record<string, number> = { '': 1, k: 1e3, m: 1e6, 万: 1e4 }

/** Reads `50,000`, `50k`, `1.5M` or `5万`. Undefined where nothing was typed, and NaN where it is no such count. */
export function tokensIn(typed = ''): number | undefined {
  const text = typed.normalize('NFKC').replace(/\s/g, '').toLowerCase()
  if (!text) return undefined
  const [, figure, scale = ''] = /^((?:\d+|\d{1,3}(?:,\d{3})+)(?:\.\d+(?=\D))?)([km万]?)$/.exec(text) ?? []
  const tokens = Math.round(Number(figure?.replaceAll(',', '')) * (SCALES[scale] ?? 1))
  return Number.isSafeInteger(tokens) && tokens > 0 ? tokens : Number.NaN
}

type DraftProblem = 'badBudget' | 'noTargets' | 'goneTarget' | 'noText' | 'missingText' | 'badAllowance'

export function problemOf(draft: LaunchDraft, exists: (id: string) => boolean): DraftProblem | undefined {
  if (draft.to.length === 0) return 'noTargets'
  if (!draft.to.every(exists)) return 'goneTarget'
  if (draft.budget?.trim() && parseAmount(draft.budget) === undefined) return 'badBudget'
  if (Number.isNaN(tokensIn(draft.allowance))) return 'badAllowance'
  if (draft.split === 'same') return draft.text.trim() ? undefined : 'noText'
  return slotsOf(draft.to).every(slot => taskFor(draft, slot).trim()) ? undefined : 'missingText'
}

export function requestOf(draft: LaunchDraft): SendRelays {
  const tasks =
    draft.split === 'same'
      ? { to: sessionsOf(draft), text: draft.text }
      : { to: draft.to, texts: slotsOf(draft.to).map(slot => taskFor(draft, slot)) }
  return {
    ...tasks,
    mode: draft.mode,
    files: draft.files?.map(file => file.id),
    expectReply: draft.kind === 'request',
    budget: parseAmount(draft.budget ?? ''),
    maxTokens: tokensIn(draft.allowance),
  }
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
  const to = relays.map(relay => relay.to)
  return {
    to,
    split: same ? 'same' : 'each',
    text: same ? first.text : '',
    texts: same ? {} : Object.fromEntries(slotsOf(to).map((slot, place) => [slot, relays[place]?.text ?? ''])),
    kind: first.expectReply ? 'request' : 'notice',
    mode: first.mode,
    files: first.files?.filter(file => file.with === 'request'),
  }
}
