// How a worker's claim reaches its verifiers. A task that has any is `replied` only once all have accepted.

import { DEFAULT_ATTEMPTS, VERIFIERS } from '../../../lib/contract/vocabulary.ts'
import { holdIdOf, type RelayRow } from '../../ledger/relays.ts'
import type { VerificationRow, VerifierName } from '../../ledger/verifications.ts'
import { claimOf, isBeingVerified, isCurrentClaim, verifierNamed } from '../claims.ts'
import { faultHoldOf, isStorageFault } from '../faults.ts'
import { raiseHold } from '../holds.ts'
import { announceTask } from '../publish.ts'
import { moveTo } from '../states.ts'
import type { Transaction } from '../transaction.ts'
import type { Claim } from '../verifier.ts'

const ORDER: readonly VerifierName[] = ['verdict', ...VERIFIERS]

/** Has a verifier judge each claim of this request. Call it in the transaction that creates the request. */
export function requireVerifier({ ledger }: Transaction, relayId: string, name: VerifierName, attempts?: number): void {
  const unclaimed = { attempts: 0, round: 0, verifier: null, claim: null, objection: null, rejections: [] }
  const row =
    ledger.verifications.get(relayId) ??
    ledger.verifications.add({ relayId, verifiers: [], maxAttempts: DEFAULT_ATTEMPTS, ...unclaimed })
  ledger.verifications.update(row, {
    verifiers: ORDER.filter(each => each === name || row.verifiers.includes(each)),
    maxAttempts: attempts ?? row.maxAttempts,
  })
}

/** The reverse, for a request that its worker has not read yet. */
export function releaseVerifier({ ledger }: Transaction, relayId: string, name: VerifierName): void {
  const row = ledger.verifications.get(relayId)
  if (!row?.verifiers.includes(name)) return
  if (row.verifiers.length === 1) ledger.verifications.remove(row)
  else ledger.verifications.update(row, { verifiers: row.verifiers.filter(each => each !== name) })
}

export function makeClaim(tx: Transaction, request: RelayRow, text: string): void {
  const row = tx.ledger.verifications.need(request.id)
  // A second reply before any verdict only rewords the claim.
  const attempts = row.attempts + Number(!isBeingVerified(request))
  abandonClaim(tx, request.id)
  tx.ledger.verifications.update(row, { attempts, claim: text, objection: null })
  moveTo(tx, request, { state: 'waiting', for: 'verification' })
  reviewClaim(tx, request)
}

/** Verifiers begin once no turn works for the request. If one does again, the work may change, so they begin anew. */
export function reviewClaim(tx: Transaction, request: RelayRow): void {
  const row = tx.ledger.verifications.need(request.id)
  if (tx.ledger.turns.get(request.target)?.relayId === request.id) abandonClaim(tx, request.id)
  else if (row.verifier === null) passTo(tx, row, row.verifiers[0] as VerifierName)
}

export function passTo(tx: Transaction, row: VerificationRow, verifier: VerifierName): void {
  tx.ledger.verifications.update(row, { verifier, round: row.round + 1 })
  announceTask(tx, row.relayId)
  askVerifier(tx, claimOf(tx.ledger, row.relayId) as Claim)
}

/** It fails closed: a verifier that throws, or is not there, has accepted nothing. */
export function askVerifier(tx: Transaction, claim: Claim): void {
  if (!isCurrentClaim(tx.ledger, claim) || holdIdOf(tx.ledger.relays.need(claim.relayId).status)) return
  try {
    const verifier = verifierNamed(tx, claim.verifier)
    if (!verifier) throw new Error(`No verifier "${claim.verifier}" is running`)
    tx.ledger.savepoint(() => verifier.verify(tx, claim))
  } catch (fault) {
    if (isStorageFault(fault)) throw fault
    holdClaim(tx, claim, fault)
  }
}

/** For a verifier that could not judge. It costs no attempt: a person is asked, and Retry asks that verifier again. */
export function holdClaim(tx: Transaction, claim: Claim, fault: unknown): void {
  if (!isCurrentClaim(tx.ledger, claim)) return
  const request = tx.ledger.relays.need(claim.relayId)
  const { id: relayId, chainId, target: sessionId } = request
  const holdId = raiseHold(tx, { ...faultHoldOf({ chainId, sessionId }, fault), key: `claim:${relayId}`, relayId })
  moveTo(tx, request, { state: 'waiting', for: 'verification', holdId })
  tx.emit({ type: 'log', fault })
}

/** Call for a request whose hold a person has answered with Retry. */
export function retryClaim(tx: Transaction, request: RelayRow): void {
  const row = tx.ledger.verifications.need(request.id)
  moveTo(tx, request, { state: 'waiting', for: 'verification' })
  if (row.verifier) passTo(tx, row, row.verifier)
}

/** Takes the claim from the verifier that has it, whose verdict then counts for nothing. */
export function abandonClaim(tx: Transaction, relayId: string): void {
  const { ledger } = tx
  const claim = claimOf(ledger, relayId)
  if (!claim) return
  ledger.verifications.update(ledger.verifications.need(relayId), { verifier: null })
  try {
    ledger.savepoint(() => verifierNamed(tx, claim.verifier)?.abandon?.(tx, claim))
  } catch (fault) {
    if (isStorageFault(fault)) throw fault
    tx.emit({ type: 'fault', fault })
  }
}
