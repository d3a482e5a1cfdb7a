// Where a task is, or what is known of its result. Every list, in the dashboard and the command, takes it from here.

import type { TaskLanding } from '../contract/landing.ts'
import type { Relay } from '../contract/relays.ts'
import { type Resulted, resultOf } from '../contract/standing.ts'
import { RESULTS, type Result } from '../contract/vocabulary.ts'
import { type ShownState, shownState } from './status.ts'

export type Stage = ShownState | 'setup' | 'checking' | 'reviewing' | 'landing' | 'broken' | Result

/** A relay, or as much of one as a list has. One that lacks the rest has the server's `result`. */
export type Staged = Resulted & Partial<Pick<Relay, 'blocker'>> & { result?: Result }

const VERIFYING: Record<string, Stage> = {
  setup: 'setup',
  check: 'checking',
  reviewer: 'reviewing',
  landing: 'landing',
}

/** `landing` is its plan's word on it, where that is at hand. */
export function stageOf(relay: Staged, landing?: Pick<TaskLanding, 'state' | 'failedCheckId'>): Stage {
  if (landing?.failedCheckId) return 'broken'
  const { blocker } = relay
  const isOwnWait = blocker && !(blocker.reason === 'check' && blocker.base)
  return (
    resultOf(relay, landing) ?? relay.result ?? (isOwnWait ? VERIFYING[blocker.reason] : undefined) ?? shownState(relay)
  )
}

/** The steps of a plan's page, in the order in which a task passes them. */
export const STEPS = ['queued', 'working', 'checking', 'reviewing', 'landing'] as const

/** What a plan's tasks are counted and filtered by. */
export const GROUPS = [...STEPS, 'person', ...RESULTS, 'replied', 'broken', 'failed', 'cancelled'] as const
export type Group = (typeof GROUPS)[number]

const GROUP_OF = {
  held: 'person',
  parked: 'person',
  stuck: 'person',
  setup: 'working',
  waiting: 'working',
  done: 'replied',
} as const

export const groupOf = (stage: Stage): Group =>
  stage in GROUP_OF ? GROUP_OF[stage as keyof typeof GROUP_OF] : (stage as Group)

/** The attempt that is under way, or the last. Undefined for a first one, which is no news. */
export function attemptOf({
  verification,
  verificationDetail,
  endedAt,
}: Relay): { at: number; of: number } | undefined {
  if (!verification || !verificationDetail) return undefined
  const { rejections, maxAttempts } = verificationDetail
  const next = endedAt === null ? (rejections.at(-1)?.attempt ?? 0) + 1 : 0
  const at = Math.min(Math.max(verification.attempts, next), maxAttempts)
  return at > 1 ? { at, of: maxAttempts } : undefined
}
