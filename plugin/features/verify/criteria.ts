// What a task must pass: its pool's verifiers and its own. They are refused, stored, told to its worker and shown here.

import { HiveError } from '../../../lib/contract/errors.ts'
import { provesWork } from '../../../lib/contract/standing.ts'
import type { PoolVerifiers } from '../../../lib/contract/verification.ts'
import { DEFAULT_ATTEMPTS } from '../../../lib/contract/vocabulary.ts'
import {
  type Extras,
  type Feature,
  releaseVerifier,
  requireVerifier,
  type Snapshot,
  type Transaction,
} from '../../core/public.ts'
import type { RelayRow } from '../../ledger/relays.ts'
import { poolAt, poolOf } from '../pools/directory.ts'
import { commitsOf } from '../worktrees/tables.ts'
import { assertVerifiable, workersAt } from './refusals.ts'
import { type CriteriaRow, criteriaOf } from './tables.ts'
import { criteriaNote } from './wording.ts'

const distinct = (values: (string | undefined)[]): string[] => [...new Set(values.flatMap(value => value || []))]

export const checksOf = ({ own, ofPool }: CriteriaRow): string[] => distinct([ofPool.check, own.check])
export const reviewersOf = ({ own, ofPool }: CriteriaRow): string[] => distinct([ofPool.reviewer, own.reviewer])

function requireVerifiers(tx: Transaction, row: CriteriaRow): void {
  const { relayId, own, ofPool } = row
  const needed = { check: checksOf(row).length > 0 || Boolean(ofPool.protect), reviewer: reviewersOf(row).length > 0 }
  for (const name of ['check', 'reviewer'] as const) {
    if (needed[name]) requireVerifier(tx, relayId, name)
    else releaseVerifier(tx, relayId, name)
  }
  // Another feature's verifier, such as the landing, goes by `attempts` too.
  const [any] = tx.ledger.verifications.get(relayId)?.verifiers ?? []
  if (any) requireVerifier(tx, relayId, any, own.attempts ?? ofPool.attempts ?? DEFAULT_ATTEMPTS)
}

/** A review has no verifiers, but its folder may need setting up. */
const forReview = ({ setup }: PoolVerifiers = {}): PoolVerifiers => (setup ? { setup } : {})

/** A retry, a hand-over or a send-back must pass what the task had to. Another pool has its own rules. */
function storeCriteria(tx: Transaction, relay: RelayRow, extras: Extras): void {
  const { ledger } = tx
  const { check, reviewer, attempts, askerMode, reworks } = extras
  if (relay.kind === 'notice') {
    if (!check && !reviewer) return
    const message =
      'A notice gets no reply, so there is nothing to verify. Ask for a reply, or give no check or reviewer.'
    throw new HiveError('INVALID_ARGUMENT', message)
  }
  const earlier = criteriaOf(ledger).get(relay.retryOf ?? reworks ?? '')
  const settings = poolAt(ledger, relay.target)?.verifiers ?? earlier?.ofPool ?? {}
  const ofPool = relay.via === 'review' ? forReview(settings) : settings
  const own = earlier?.own ?? { check, reviewer, attempts, askerMode }
  const isPooled = poolAt(ledger, relay.target) !== undefined
  if (!isPooled && !own.check && !own.reviewer && !own.attempts && Object.keys(ofPool).length === 0) return
  const protectedFiles = earlier?.protectedFiles && ledger.relays.need(earlier.relayId).target === relay.target
  const row = criteriaOf(ledger).add({
    relayId: relay.id,
    own,
    ofPool,
    protectedFiles: protectedFiles ? earlier.protectedFiles : null,
  })
  const workers = workersAt(tx, relay.target)
  for (const asked of [own, ofPool]) assertVerifiable(tx, workers, asked)
  requireVerifiers(tx, row)
}

/** A person who mends a pool's check means it for the tasks that still wait, too. */
function followPool(tx: Transaction, relay: RelayRow): void {
  const row = criteriaOf(tx.ledger).get(relay.id)
  if (!row) return
  const settings = poolOf(tx.ledger, relay.id)?.verifiers ?? row.ofPool
  const ofPool = relay.via === 'review' ? forReview(settings) : settings
  if (JSON.stringify(ofPool) !== JSON.stringify(row.ofPool)) criteriaOf(tx.ledger).update(row, { ofPool })
  if (relay.via !== 'review') requireVerifiers(tx, row)
}

/** Says no more than is known of a reply. Silent where a check or a change was never in question. */
function standingOf({ ledger }: Snapshot, relay: RelayRow): string | undefined {
  if (relay.status.state !== 'replied' || relay.via === 'review') return undefined
  const { verifiers, attempts } = ledger.verifications.get(relay.id) ?? {}
  const commit = commitsOf(ledger).get(relay.id)
  const unchanged = commit?.head && !commit.summary ? ' It made no changes.' : ''
  if (verifiers && provesWork(verifiers))
    return `Verified on attempt ${attempts} by: ${verifiers.join(', ')}.${unchanged}`
  return commit && `Replied, not checked.${unchanged}`
}

export const criteriaRules: Feature = {
  on: { 'task.created': storeCriteria, 'task.admitted': followPool },

  mailNote({ ledger, titleOf }, { id, via }) {
    const [row, verification] = [criteriaOf(ledger).get(id), ledger.verifications.get(id)]
    if (!row || !verification || via === 'review') return undefined
    const expected = { checks: checksOf(row), protect: row.ofPool.protect ?? [], attempts: verification.maxAttempts }
    return criteriaNote({ ...expected, reviewers: reviewersOf(row).map(titleOf) })
  },

  outcomeNote: standingOf,

  showRelay({ ledger }, { id }, { verificationDetail }) {
    const row = verificationDetail && criteriaOf(ledger).get(id)
    if (row) Object.assign(verificationDetail, { checks: checksOf(row), reviewers: reviewersOf(row) })
  },
}
