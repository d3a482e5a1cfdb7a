// Rows as the API shows them.

import type { Chain, GraphRelay, Relay, Usage } from '../../../lib/contract/relays.ts'
import { type Resulted, resultOf } from '../../../lib/contract/standing.ts'
import { clip } from '../../../lib/contract/text.ts'
import type { VerificationDetail } from '../../../lib/contract/verification.ts'
import { type ChainState, LIMITS, type Result } from '../../../lib/contract/vocabulary.ts'
import { blockerOf } from '../../core/public.ts'
import type { Snapshot } from '../../core/transaction.ts'
import type { ChainRow } from '../../ledger/chains.ts'
import { errorOf, type RelayRow, type RelayTexts } from '../../ledger/relays.ts'
import type { VerificationRow } from '../../ledger/verifications.ts'

/** An error's message is clipped later than the texts, because it is all that a brief view says of a failure. */
const BRIEF_ERROR_CHARS = 1200

const usageOf = ({ turns, tokens, queuedMs, workingMs, waitingMs, personMs }: ChainRow | RelayRow): Usage => ({
  turns,
  tokens,
  queuedMs,
  workingMs,
  waitingMs,
  personMs,
  cost: null,
})

const outlineOf = (snapshot: Snapshot, row: RelayRow): GraphRelay => ({
  id: row.id,
  chainId: row.chainId,
  parentId: row.parentId,
  from: row.sender,
  to: row.target,
  label: row.label,
  kind: row.kind,
  state: row.status.state,
  blocker: blockerOf(snapshot, row),
  retriedAs: row.retriedAs,
  createdAt: row.createdAt,
  endedAt: row.endedAt,
})

function verificationView(
  { status, endedAt }: RelayRow,
  row: VerificationRow | undefined,
  shown: (text: string) => string,
): Pick<Relay, 'verification' | 'verificationDetail'> {
  if (!row) return { verification: null }
  const { attempts, maxAttempts, claim } = row
  // Only a review has a verifier that the API does not name.
  const { verifiers, rejections } = row as Pick<VerificationDetail, 'verifiers' | 'rejections'>
  const state = endedAt === null ? 'pending' : status.state === 'replied' ? 'passed' : 'failed'
  const detail = { verifiers, maxAttempts, checks: [], reviewers: [], rejections }
  return {
    verification: { state, attempts },
    verificationDetail: { ...detail, ...(claim !== null && { claim: shown(claim) }) },
  }
}

/** What `resultOf` says of the whole relay, without the cost of showing all of it. */
export function resultView(snapshot: Snapshot, row: RelayRow | undefined): Result | undefined {
  if (row?.status.state !== 'replied') return undefined
  const verification = verificationView(row, snapshot.ledger.verifications.get(row.id), () => '')
  const known: Resulted = { state: 'replied', kind: row.kind, via: row.via, ...verification }
  for (const feature of snapshot.features) feature.showWork?.(snapshot, row, known)
  return resultOf(known) ?? undefined
}

export const graphRelayView = (snapshot: Snapshot, row: RelayRow): GraphRelay => ({
  ...outlineOf(snapshot, row),
  result: resultView(snapshot, row),
})

export function relayView(snapshot: Snapshot, row: RelayRow, texts: RelayTexts, brief: boolean): Relay {
  const shown = (text: string, chars: number = LIMITS.briefChars): string => (brief ? clip(text, chars) : text)
  const error = errorOf(row)
  const message = error && shown(error.message, BRIEF_ERROR_CHARS)
  const verification = row.via === 'review' ? undefined : snapshot.ledger.verifications.get(row.id)
  const relay: Relay = {
    ...outlineOf(snapshot, row),
    hop: row.hop,
    fromTitle: snapshot.titleOf(row.sender),
    toTitle: snapshot.titleOf(row.target),
    text: shown(texts.text),
    mode: row.mode,
    via: row.via,
    callId: row.callId,
    ...(texts.reply !== null && { reply: { text: shown(texts.reply), late: row.late } }),
    ...(error && { error: { code: error.code, message: message ?? '' } }),
    ...(texts.lateResult !== null && { lateResult: shown(texts.lateResult) }),
    ...verificationView(row, verification, shown),
    clipped:
      message !== error?.message ||
      [texts.text, texts.reply, texts.lateResult, verification?.claim ?? null].some(
        text => text !== null && shown(text) !== text,
      ),
    retryOf: row.retryOf,
    ...(error && !row.retriedAs && { retryTo: snapshot.retryTargetOf(row) }),
    timeline: row.timeline,
    usage: usageOf(row),
  }
  for (const feature of snapshot.features) {
    feature.showRelay?.(snapshot, row, relay)
    feature.showWork?.(snapshot, row, relay)
  }
  return relay
}

function chainState({ ledger }: Snapshot, row: ChainRow): ChainState {
  if (row.stopped) return 'stopped'
  if (row.endedAt !== null) return 'ended'
  return ledger.inbox.holdsChain(row.id) ? 'held' : 'open'
}

export function chainView(snapshot: Snapshot, row: ChainRow): Chain {
  const chain: Chain = {
    id: row.id,
    label: row.label,
    from: row.sender,
    fromTitle: snapshot.titleOf(row.sender),
    state: chainState(snapshot, row),
    relays: row.relays,
    open: row.open,
    failed: row.failed,
    hops: row.hops,
    allowance: { hops: row.maxHops, relays: row.maxRelays, tokens: row.maxTokens },
    givenTokens: row.tokenGrant ?? undefined,
    budget: null,
    usage: usageOf(row),
    createdAt: row.createdAt,
    endedAt: row.endedAt,
  }
  for (const feature of snapshot.features) feature.showChain?.(snapshot, row, chain)
  return chain
}
