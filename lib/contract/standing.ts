import type { TaskLanding } from './landing.ts'
import type { Relay } from './relays.ts'

import type { Result } from './vocabulary.ts'

export type Standing = 'verified' | 'replied, not checked' | 'no changes'

/**
 * What is known of a task that has replied. A check that passes on untouched code proves no work, so `no changes`
 * goes before `verified`. Null for any other relay, and for a question or a review, which claim no work.
 */
export function standingOfReply(
  relay: Pick<Relay, 'state' | 'kind' | 'via' | 'verification' | 'verificationDetail' | 'unchanged'>,
): Standing | null {
  if (relay.state !== 'replied' || relay.kind !== 'request' || relay.via === 'review') return null
  if (relay.unchanged) return 'no changes'
  const onlyLanded = relay.verificationDetail && !provesWork(relay.verificationDetail.verifiers)
  return relay.verification?.state === 'passed' && !onlyLanded ? 'verified' : 'replied, not checked'
}

export type Resulted = Pick<Relay, 'state'> &
  Partial<Pick<Relay, 'kind' | 'via' | 'verification' | 'verificationDetail' | 'unchanged' | 'changes' | 'dropped'>>

const DECIDED: Record<string, Result> = {
  merged: 'merged',
  discarded: 'discarded',
  dropped: 'dropped',
  'sent-back': 'sentBack',
}

/** Null where it has no standing. `landing` is its plan's word on it, where that is at hand. */
export function resultOf(relay: Resulted, landing?: Pick<TaskLanding, 'state'>): Result | null {
  const { state, kind, via, verification = null, verificationDetail, unchanged, changes } = relay
  const standing = kind && via && standingOfReply({ state, kind, via, verification, verificationDetail, unchanged })
  if (!standing) return null
  if (relay.dropped) return 'dropped'
  const decided = DECIDED[landing?.state ?? ''] ?? DECIDED[changes?.state ?? '']
  if (decided) return decided
  if (standing === 'no changes' || landing?.state === 'unchanged') return 'unchanged'
  if (standing !== 'verified') return 'unchecked'
  return verificationDetail?.verifiers.includes('landing') ? 'landed' : 'verified'
}

/** With no check and no reviewer, a landing proves only that the work does not conflict. */
export function provesWork(verifiers: readonly string[]): boolean {
  return verifiers.some(name => name !== 'landing')
}
