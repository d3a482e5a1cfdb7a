// What the launcher's form holds, and how it becomes a request.

import type { StoredFile } from '../contract/files.ts'
import type { Relay, SendRelays } from '../contract/relays.ts'
import { isPoolTarget, LIMITS, POOL_PREFIX, type RelayMode } from '../contract/vocabulary.ts'
import { parseAmount } from './money.ts'
import { hasBadAttempts, type VerifierDraft, verifiersOf } from './verifier-draft.ts'

export type LaunchDraft = VerifierDraft & {
  /** A session is here twice if it has two tasks, as after a hand-over. */
  to: string[]
  /** With `lines`, each line of `text` is a task. */
  split: 'same' | 'each' | 'lines'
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
  /** The relays that its tasks come after. */
  after?: string[]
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

/** A list of tasks needs one pool to share it out. With other targets the text is one task. */
export const takesLines = (draft: LaunchDraft): boolean =>
  sessionsOf(draft).length === 1 && draft.to.every(isPoolTarget)

export const splitOf = (draft: LaunchDraft): LaunchDraft['split'] =>
  draft.split === 'lines' && !takesLines(draft) ? 'same' : draft.split

const linesOf = (text: string): string[] => text.split('\n').flatMap(line => line.trim() || [])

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

/** Whether a link to this target would change who gets something that the person has written or attached. */
export const wouldReaddress = (draft: LaunchDraft, target: string): boolean =>
  (hasWriting(draft) || Boolean(draft.files?.length)) && draft.to.some(id => id !== target)

const SCALES: Record<string, number> = { '': 1, k: 1e3, m: 1e6, 万: 1e4 }

/** Reads `50,000`, `50k`, `1.5M` or `5万`. Undefined where nothing was typed, and NaN where it is no such count. */
export function tokensIn(typed = ''): number | undefined {
  const text = typed.normalize('NFKC').replace(/\s/g, '').toLowerCase()
  if (!text) return undefined
  const [, figure, scale = ''] = /^((?:\d+|[1-9]\d{0,2}(?:,\d{3})+)(?:\.\d+(?=\D))?)([km万]?)$/.exec(text) ?? []
  const tokens = Math.round(Number(figure?.replaceAll(',', '')) * (SCALES[scale] ?? 1))
  return Number.isSafeInteger(tokens) && tokens > 0 ? tokens : Number.NaN
}

type DraftProblem =
  'badBudget' | 'noTargets' | 'goneTarget' | 'noText' | 'missingText' | 'badAllowance' | 'tooMany' | 'badAttempts'

export function problemOf(draft: LaunchDraft, exists: (id: string) => boolean): DraftProblem | undefined {
  if (draft.to.length === 0) return 'noTargets'
  if (!draft.to.every(exists)) return 'goneTarget'
  if (draft.budget?.trim() && parseAmount(draft.budget) === undefined) return 'badBudget'
  if (Number.isNaN(tokensIn(draft.allowance))) return 'badAllowance'
  if (draft.kind === 'request' && hasBadAttempts(draft)) return 'badAttempts'
  if (splitOf(draft) === 'lines' && linesOf(draft.text).length > LIMITS.targets) return 'tooMany'
  if (draft.split !== 'each') return draft.text.trim() ? undefined : 'noText'
  return slotsOf(draft.to).every(slot => taskFor(draft, slot).trim()) ? undefined : 'missingText'
}

function tasksOf(draft: LaunchDraft): Pick<SendRelays, 'to' | 'text' | 'texts'> {
  const split = splitOf(draft)
  if (split === 'same') return { to: sessionsOf(draft), text: draft.text }
  if (split === 'each') return { to: draft.to, texts: slotsOf(draft.to).map(slot => taskFor(draft, slot)) }
  const texts = linesOf(draft.text)
  return { to: texts.flatMap(() => sessionsOf(draft)), texts }
}

export function requestOf(draft: LaunchDraft): SendRelays {
  return {
    ...tasksOf(draft),
    ...(draft.kind === 'request' && verifiersOf(draft)),
    after: draft.after,
    mode: draft.mode,
    files: draft.files?.map(file => file.id),
    expectReply: draft.kind === 'request',
    budget: parseAmount(draft.budget ?? ''),
    maxTokens: tokensIn(draft.allowance),
  }
}

/** A pool's task keeps its place when a session takes it. */
const placeOf = ({ pool, label, toTitle }: Relay): string => (pool ? `${pool} ${label}` : toTitle)

/** What a launch asks of each session now: a retry or hand-over stands in the place of the relay that it replaced. */
export function currentRelays(relays: Relay[]): Relay[] {
  const byId = new Map(relays.map(relay => [relay.id, relay]))
  const latest = (relay: Relay): Relay => {
    const retry = byId.get(relay.retriedAs ?? '')
    return retry ? latest(retry) : relay
  }
  return relays
    .filter(relay => !byId.has(relay.retryOf ?? ''))
    .sort((a, b) => placeOf(a).localeCompare(placeOf(b), undefined, { numeric: true }) || a.id.localeCompare(b.id))
    .map(latest)
}

/** Whether brief relays carry one task. Undefined where they are alike as far as they go, but were clipped. */
export function shareOneTask([first, ...rest]: Relay[]): boolean | undefined {
  if (!first || rest.some(relay => relay.text !== first.text)) return false
  return rest.length > 0 && first.clipped && first.text.length >= LIMITS.briefChars ? undefined : true
}

/** A task's own come after its pool's. A pool's check that is asked for again is still run only once. */
function ownVerifiersOf({ verificationDetail: detail }: Relay): VerifierDraft {
  if (!detail) return {}
  return { check: detail.checks.at(-1), reviewer: detail.reviewers.at(-1), attempts: String(detail.maxAttempts) }
}

/** The draft that would send these relays again. */
export function draftOf(relays: Relay[]): LaunchDraft {
  const [first] = relays
  if (!first) return EMPTY_DRAFT
  const to = relays.map(relay => (relay.pool ? `${POOL_PREFIX}${relay.pool}` : relay.to))
  const pools = to.filter(isPoolTarget)
  const same = relays.every(relay => relay.text === first.text) && new Set(pools).size === pools.length
  return {
    to,
    split: same ? 'same' : 'each',
    text: same ? first.text : '',
    texts: same ? {} : Object.fromEntries(slotsOf(to).map((slot, place) => [slot, relays[place]?.text ?? ''])),
    kind: first.kind === 'notice' ? 'notice' : 'request',
    mode: first.mode,
    after: first.after,
    ...ownVerifiersOf(first),
    files: first.files?.filter(file => file.with === 'request'),
  }
}
