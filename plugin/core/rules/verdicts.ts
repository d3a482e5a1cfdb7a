// What follows from a verifier's verdict: the next verifier, the reply, the next attempt, or failure.

import { clip, oneLine } from '../../../lib/contract/text.ts'
import type { RelayRow } from '../../ledger/relays.ts'
import { isCurrentClaim } from '../claims.ts'
import { moveTo } from '../states.ts'
import type { Transaction } from '../transaction.ts'
import type { Claim, Objection } from '../verifier.ts'
import { crashText, nextAttemptText, unquoted } from '../wording.ts'
import { fail, reply } from './outcome.ts'
import { passTo } from './verify.ts'
import { wake } from './work.ts'

const SUMMARY_CHARS = 200

/** Passes the claim to the next verifier, or makes it the reply. False where the claim is no longer current. */
export function acceptClaim(tx: Transaction, claim: Claim): boolean {
  if (!isCurrentClaim(tx.ledger, claim)) return false
  const row = tx.ledger.verifications.need(claim.relayId)
  const next = row.verifiers[row.verifiers.indexOf(claim.verifier) + 1]
  if (next) passTo(tx, row, next)
  else {
    const text = row.claim as string
    tx.ledger.verifications.update(row, { verifier: null, claim: null })
    reply(tx, tx.ledger.relays.need(claim.relayId), text)
  }
  return true
}

/** Gives the worker its next attempt, or fails the task after its last. False where the claim is no longer current. */
export function rejectClaim(tx: Transaction, claim: Claim, objection: Objection): boolean {
  const { code, summary, reasons, advice, final } = objection
  const { ledger, now } = tx
  if (!isCurrentClaim(ledger, claim)) return false
  const { relayId, attempt, verifier } = claim
  const [row, request] = [ledger.verifications.need(relayId), ledger.relays.need(relayId)]
  const rejection = { attempt, verifier, summary: clip(oneLine(summary), SUMMARY_CHARS), at: now }
  ledger.verifications.update(row, { verifier: null, rejections: [...row.rejections, rejection] })
  if (final || attempt >= row.maxAttempts) {
    fail(tx, request, code, unquoted(reasons))
  } else {
    moveTo(tx, request, { state: 'waiting', for: 'turn' })
    const text = nextAttemptText(request, advice ? `${reasons}\n${advice}` : reasons, attempt + 1, row.maxAttempts)
    ledger.verifications.update(row, { objection: text })
    wake(tx, request, text)
  }
  return true
}

/** Counts a crash of the worker as an attempt. False where none is left, as for a task with no verifier. */
export function retryAfterCrash(tx: Transaction, request: RelayRow, cause: string): boolean {
  const row = tx.ledger.verifications.get(request.id)
  if (!row) return false
  const attempts = row.attempts + 1
  tx.ledger.verifications.update(row, { attempts })
  if (attempts >= row.maxAttempts) return false
  moveTo(tx, request, { state: 'waiting', for: 'turn' })
  wake(tx, request, crashText(request, cause, attempts + 1, row.maxAttempts))
  return true
}
