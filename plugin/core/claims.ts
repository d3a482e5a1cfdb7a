// Questions about claims. They only read; `rules/verify.ts` and `rules/verdicts.ts` have the decisions.

import type { Ledger } from '../ledger/ledger.ts'
import type { MailRow } from '../ledger/mail.ts'
import type { RelayRow } from '../ledger/relays.ts'
import type { VerifierName } from '../ledger/verifications.ts'
import type { Snapshot, Verifier } from './transaction.ts'
import type { Claim } from './verifier.ts'

/** Whether its worker has made a claim that awaits a verdict. */
export const isBeingVerified = (relay: RelayRow | undefined): boolean =>
  relay?.status.state === 'waiting' && relay.status.for === 'verification'

/** The claim that a verifier has in hand for this task, if one has. */
export function claimOf(ledger: Ledger, relayId: string): Claim | undefined {
  const { attempts = 0, verifier, round = 0 } = ledger.verifications.get(relayId) ?? {}
  return verifier ? { relayId, attempt: attempts, verifier, round } : undefined
}

/** Whether a verdict on this claim would still count. Ask before doing what cannot be undone. */
export const isCurrentClaim = (ledger: Ledger, { relayId, round }: Claim): boolean =>
  claimOf(ledger, relayId)?.round === round

export const verifierNamed = ({ features }: Snapshot, name: VerifierName): Verifier | undefined =>
  features.flatMap(feature => feature.verifiers ?? []).find(verifier => verifier.name === name)

/** Whether this relay was sent for a task that is being verified, at any depth: a review, or a reviewer's question. */
function servesVerification(ledger: Ledger, relayId: string | null): boolean {
  const parent = ledger.relays.get(ledger.relays.get(relayId ?? '')?.parentId ?? '')
  return parent !== undefined && (isBeingVerified(parent) || servesVerification(ledger, parent.id))
}

/**
 * A session's folder must stay as it was claimed, so its mail waits while a claim of its own is verified. What a
 * verification needs still reaches it, or two workers that review each other would wait for ever.
 */
export const waitsForVerdict = ({ ledger }: Snapshot, { sessionId, relayId }: MailRow): boolean =>
  ledger.relays.anyBeingVerified(sessionId) && !servesVerification(ledger, relayId)
