// The verifier `reviewer`: each of a task's reviewers gets a request, and must answer it with the verdict `approve`.

import { HiveError } from '../../../lib/contract/errors.ts'
import { clip } from '../../../lib/contract/text.ts'
import {
  acceptClaim,
  announceTask,
  type Claim,
  cancel,
  claimOf,
  type Feature,
  holdClaim,
  isCurrentClaim,
  isOpen,
  rejectClaim,
  requestReview,
  requireVerifier,
  type Transaction,
  type Verifier,
} from '../../core/public.ts'
import { errorOf, type RelayRow } from '../../ledger/relays.ts'
import { worktreesOf } from '../worktrees/tables.ts'
import type { Context } from './context.ts'
import { reviewersOf } from './criteria.ts'
import { plainEndOf } from './log.ts'
import { assertVerifiable, workersAt } from './refusals.ts'
import { criteriaOf, type ReviewRow, ReviewTable, runsOf } from './tables.ts'
import { NO_VERDICT, type ReviewMaterial, rejectedText, reviewNote, reviewText } from './wording.ts'

/** A reviewer that gives no verdict is asked once more. */
const TRIES_FOR_A_VERDICT = 2
const PASSED_OUTPUT_CHARS = 1500

export function reviewerRules(context: Context): Feature {
  const { ledger, engine, agents, sessions, folders, jobs, runner } = context
  const reviews = ledger.table(ReviewTable)

  const openReviewOf = ({ relayId, round }: Claim): RelayRow | undefined =>
    reviews
      .ofClaim(relayId, round)
      .map(row => ledger.relays.need(row.relayId))
      .find(isOpen)

  const isApproval = ({ relayId, verdict }: ReviewRow): boolean =>
    verdict === 'approve' && ledger.relays.need(relayId).status.state === 'replied'

  function nextReviewerOf({ relayId, round }: Claim): string | undefined {
    const approved = reviews.ofClaim(relayId, round).filter(isApproval)
    return reviewersOf(criteriaOf(ledger).need(relayId)).find(id => !approved.some(row => row.reviewer === id))
  }

  function giveUp(tx: Transaction, claim: Claim, reasons: string): void {
    const advice = 'The work is kept. Look at it yourself, or retry the task.'
    rejectClaim(tx, claim, { code: 'REVIEW_FAILED', summary: reasons, reasons: `${reasons} ${advice}`, final: true })
  }

  async function materialOf(task: RelayRow, { attempt }: Claim): Promise<ReviewMaterial> {
    const { claim, rejections } = ledger.verifications.need(task.id)
    const passed = runsOf(ledger)
      .ofTask(task.id)
      .filter(each => each.attempt === attempt && each.run.kind === 'check' && each.run.state === 'passed')
      .map(({ run }) => ({
        command: run.command,
        output: plainEndOf(runner.logOf(run.id)).slice(-PASSED_OUTPUT_CHARS).toWellFormed(),
      }))
    return {
      task: ledger.relays.texts(task).text,
      claim: claim ?? '',
      attempt,
      diff: worktreesOf(ledger).of(task.target) && (await folders.diffOf(task.id)),
      folder: agents.capabilitiesOf(task.target).hasLocalFolder ? sessions.cwdOf(task.target) : undefined,
      passed,
      rejections: rejections.map(each => `Attempt ${each.attempt}: ${each.summary}`),
    }
  }

  async function ask(claim: Claim, reviewer: string): Promise<void> {
    const task = ledger.relays.need(claim.relayId)
    try {
      await engine.directory.resolve(reviewer)
      const snapshot = engine.snapshot()
      assertVerifiable(snapshot, workersAt(snapshot, task.target), { reviewer })
    } catch (fault) {
      if (!(fault instanceof HiveError) || fault.code === 'HIVE_OFF') throw fault
      return jobs.store(tx => giveUp(tx, claim, `Its reviewer cannot be asked. ${fault.message}`))
    }
    const text = reviewText(task.label, await materialOf(task, claim))
    await jobs.store(tx => {
      if (!isCurrentClaim(ledger, claim) || openReviewOf(claim)) return
      const { id: relayId } = requestReview(tx, ledger.relays.need(task.id), reviewer, text)
      reviews.add({ relayId, taskId: task.id, round: claim.round, reviewer, verdict: null })
      announceTask(tx, task.id)
    })
  }

  function goOn(tx: Transaction, claim: Claim): void {
    if (openReviewOf(claim)) return
    const reviewer = nextReviewerOf(claim)
    if (!reviewer) return void acceptClaim(tx, claim)
    const failed = (next: Transaction, fault: unknown): void => holdClaim(next, claim, fault)
    ledger.afterCommit(() => jobs.start(`review ${claim.relayId}`, () => ask(claim, reviewer), failed))
  }

  function takeOutcome(tx: Transaction, review: RelayRow): void {
    const row = review.via === 'review' && !review.retriedAs ? reviews.get(review.id) : undefined
    const claim = row && claimOf(ledger, row.taskId)
    if (!row || claim?.round !== row.round) return
    const name = tx.titleOf(review.target)
    const error = errorOf(review)
    // A reviewer may well say "failed" of the work that it rejects.
    const text = ledger.relays.texts(review).reply ?? (error?.code === 'TASK_FAILED' ? error.message : null)
    if (isApproval(row)) goOn(tx, claim)
    else if (row.verdict === 'reject' && text !== null) {
      rejectClaim(tx, claim, { code: 'REVIEW_FAILED', summary: `${name}: ${text}`, reasons: rejectedText(name, text) })
    } else {
      const words = ledger.verifications.get(review.id)?.claim
      const cause =
        error?.code === 'REVIEW_FAILED'
          ? `it was asked twice, and wrote only: ${clip(words ?? '', PASSED_OUTPUT_CHARS)}`
          : `${error?.code}: ${error?.message}`
      giveUp(tx, claim, `The reviewer "${name}" gave no verdict (${cause}).`)
    }
  }

  const reviewer: Verifier = {
    name: 'reviewer',
    verify: goOn,
    abandon(tx, claim) {
      const review = openReviewOf(claim)
      if (review) cancel(tx, review, review.sender, 'The claim that it was to judge no longer stands.')
    },
    blockerOf({ titleOf }, claim) {
      const review = openReviewOf(claim)
      if (!review) return null
      return { reason: 'reviewer', relayId: review.id, sessionId: review.target, sessionTitle: titleOf(review.target) }
    },
  }

  const verdict: Verifier = {
    name: 'verdict',
    verify(tx, claim) {
      // A person's retry of a review that decided long ago judges nothing.
      const row = reviews.get(claim.relayId)
      if (!row || row.verdict) acceptClaim(tx, claim)
      else rejectClaim(tx, claim, { code: 'REVIEW_FAILED', summary: 'No verdict', reasons: NO_VERDICT })
    },
    blockerOf: () => null,
  }

  return {
    verifiers: [reviewer, verdict],

    on: {
      'task.created'(tx, { id, via, retryOf }) {
        if (via !== 'review') return
        requireVerifier(tx, id, 'verdict', TRIES_FOR_A_VERDICT)
        const earlier = reviews.get(retryOf ?? '')
        if (!earlier || claimOf(ledger, earlier.taskId)?.round !== earlier.round) return
        const { taskId, round, reviewer: named } = earlier
        reviews.add({ relayId: id, taskId, round, reviewer: named, verdict: null })
      },
      'task.replying'(_tx, review, extras) {
        const row = isOpen(review) ? reviews.get(review.id) : undefined
        if (row) reviews.update(row, { verdict: extras.verdict ?? null })
      },
      'task.ended': takeOutcome,
    },

    mailNote: (_snapshot, { via, target }) =>
      via === 'review' ? reviewNote(worktreesOf(ledger).of(target)?.throwAway ?? false) : undefined,

    showRelay(_snapshot, { id, via }, relay) {
      const given = via === 'review' ? reviews.get(id)?.verdict : undefined
      if (given) relay.verdict = given
    },
  }
}
