import type { VERIFIERS } from '../../lib/contract/vocabulary.ts'
import type { Connection } from './connection.ts'
import { Table } from './table.ts'

/** `verdict` is a review's only verifier: it has the reviewer say `approve` or `reject`. The API does not show it. */
export type VerifierName = (typeof VERIFIERS)[number] | 'verdict'

/** A request whose reply is only a claim until its verifiers have accepted it. */
export type VerificationRow = {
  relayId: string
  /** In the order in which they run. */
  verifiers: VerifierName[]
  maxAttempts: number
  /** How many claims its worker has made. */
  attempts: number
  /** Goes up each time that a verifier is asked, so that a late verdict on an earlier claim is known as such. */
  round: number
  /** The one that has the claim now. */
  verifier: VerifierName | null
  /** The latest claim's text, until it is accepted. */
  claim: string | null
  /** What its worker was told of the latest rejection, until the next claim. */
  objection: string | null
  rejections: { attempt: number; verifier: VerifierName; summary: string; at: number }[]
}

export class VerificationTable extends Table<VerificationRow> {
  constructor(sql: Connection) {
    super(sql, { name: 'verifications', key: 'relayId', json: ['verifiers', 'rejections'] })
  }

  underWay(): VerificationRow[] {
    return this.where('verifier IS NOT NULL')
  }
}
