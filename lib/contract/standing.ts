import type { Relay } from './relays.ts'

export type Standing = 'verified' | 'replied, not checked' | 'no changes'

/**
 * What is known of a task that has replied. A check that passes on untouched code proves no work, so `no changes`
 * goes before `verified`. Null for any other relay, and for a question or a review, which claim no work.
 */
export function standingOfReply(
  relay: Pick<Relay, 'state' | 'kind' | 'via' | 'verification' | 'unchanged'>,
): Standing | null {
  if (relay.state !== 'replied' || relay.kind !== 'request' || relay.via === 'review') return null
  if (relay.unchanged) return 'no changes'
  return relay.verification?.state === 'passed' ? 'verified' : 'replied, not checked'
}
