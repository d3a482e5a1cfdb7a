// What a verifier is given, and what it says against a claim. `Verifier` itself is in `transaction.ts`.

import type { RelayErrorCode } from '../../lib/contract/vocabulary.ts'
import type { VerifierName } from '../ledger/verifications.ts'

/** One claim in the hands of one verifier. It is a plain value, so it may be kept across awaits and restarts. */
export type Claim = { relayId: string; attempt: number; verifier: VerifierName; round: number }

export type Objection = {
  /** What the task fails as, if this was its last attempt. */
  code: RelayErrorCode
  /** Why, in one line, for lists. */
  summary: string
  /** What the worker reads, and the task's error if it fails. Text from elsewhere must be `quoted`. */
  reasons: string
  /** What the worker reads after that, if it has another attempt. */
  advice?: string
  /** No further attempt could help, so the task fails now. */
  final?: boolean
}
