import type { Relay } from './relays.ts'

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
  // With no check and no reviewer, a landing proves only that the work does not conflict.
  const onlyLanded = relay.verificationDetail?.verifiers.every(name => name === 'landing')
  return relay.verification?.state === 'passed' && !onlyLanded ? 'verified' : 'replied, not checked'
}
