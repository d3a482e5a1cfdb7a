// What a turn works for, what it spends, and what its request still waits on.

import { assertNever } from '../../../lib/contract/assert-never.ts'
import type { WaitReason } from '../../../lib/contract/vocabulary.ts'
import { newId } from '../../ledger/ids.ts'
import type { Ledger } from '../../ledger/ledger.ts'
import { holdIdOf, type RelayRow } from '../../ledger/relays.ts'
import {
  type BackgroundRow,
  type BackgroundWait,
  isRunningSubagent,
  type Purpose,
  type TurnRow,
} from '../../ledger/turns.ts'
import { type BackgroundWork, type Goal, type Input, type ModelUse, tokensOf } from '../agent-messages.ts'
import { openPageOf, promptOf } from '../asks.ts'
import { byGate, stepOf } from '../blocker.ts'
import { isBeingVerified } from '../claims.ts'
import type { LiveTurn } from '../live-turn.ts'
import { publish } from '../publish.ts'
import { hasBeenRead, isRequest, isVoid, moveTo, relayAt } from '../states.ts'
import type { Snapshot, Transaction } from '../transaction.ts'
import { finishText, overdueText, reportText } from '../wording.ts'
import { reviewClaim } from './verify.ts'

export const worksForRequest = (ledger: Ledger, purpose: Pick<Purpose, 'relayId'> | undefined): boolean =>
  isRequest(relayAt(ledger, purpose?.relayId))

export const isStopped = (ledger: Ledger, { chainId }: Pick<Purpose, 'chainId'>): boolean =>
  chainId !== null && ledger.chains.need(chainId).stopped

const noPurpose = (): Pick<TurnRow, keyof Purpose | 'groupId' | 'mailId'> => ({
  chainId: null,
  relayId: null,
  groupId: newId('g'),
  mailId: null,
})

export function turnRowOf(
  { ledger }: Transaction,
  { sessionId, number, cursor, startedAt, personTyped }: LiveTurn,
): TurnRow {
  const begun = { sessionId, number, cursor, startedAt, personTyped }
  return (
    ledger.turns.get(sessionId) ??
    ledger.turns.add({ ...begun, ...noPurpose(), purposeCursor: 0, stage: 'working', stepsSinceStop: 0 })
  )
}

/** From here on the turn is the person's own, and works for nothing of the hive's. */
export function detach({ ledger }: Transaction, turn: TurnRow): void {
  ledger.turns.update(turn, { ...noPurpose(), stage: turn.stage === 'aborted' ? 'aborted' : 'working' })
}

/** Aborts a turn, unless a person typed in it or it has given its outcome and is about to end. */
export function stopTurn(tx: Transaction, turn: TurnRow): void {
  if (turn.personTyped || turn.stage === 'concluded' || turn.stage === 'aborted') return
  tx.ledger.turns.update(turn, { stage: 'aborted' })
  tx.emit({ type: 'abort', sessionId: turn.sessionId, turn: turn.number })
}

type Taken = Purpose & Partial<Pick<TurnRow, 'mailId' | 'groupId' | 'startedAt' | 'purposeCursor'>>

/**
 * Sets what a turn works for. A request is always taken, unless the turn already works for one. Anything else, such as
 * a notice or a digest, is taken only by a turn that it began.
 */
export function takePurpose(tx: Transaction, live: LiveTurn, purpose: Taken): void {
  const { ledger } = tx
  const turn = turnRowOf(tx, live)
  const relay = relayAt(ledger, purpose.relayId)
  // A job's report can be read just ahead of the mail that began the turn. The turn is that mail's.
  const begunByMail = purpose.mailId !== undefined && !live.spoke
  const isFree = turn.mailId === null && !turn.personTyped && (turn.chainId === null || begunByMail)
  const takesRequest = isRequest(relay) && !isVoid(relay) && !worksForRequest(ledger, turn)
  if (!isFree && !takesRequest) return
  const counted = turn.chainId === purpose.chainId && turn.relayId === purpose.relayId
  const stage = turn.stage === 'aborted' ? turn.stage : relay?.status.state === 'replied' ? 'after-reply' : 'working'
  ledger.turns.update(turn, { ...noPurpose(), ...purpose, stage })
  if (!counted) count(tx, purpose, { turns: 1, tokens: 0 })
  if (isVoid(relay)) stopTurn(tx, turn)
}

/** Gives a turn the purpose of what woke it without mail: a job's report, a goal's next round, or a late answer. */
export function takePurposeOf(tx: Transaction, live: LiveTurn, input: Input): void {
  const { ledger } = tx
  switch (input.kind) {
    case 'background': {
      const work = backgroundNamed(tx, live.sessionId, input.workId)
      if (work) takePurpose(tx, live, { chainId: work.chainId, relayId: work.relayId })
      return
    }
    case 'goal': {
      const known = ledger.goals.get(live.sessionId)
      if (known?.goalId !== input.goal.id) return
      const stopped = isStopped(ledger, known)
      // A person resumed the goal after its chain was stopped, so it begins a new one.
      if (stopped && known.revision !== input.goal.revision) return
      takePurpose(tx, live, { chainId: known.chainId, relayId: null })
      if (stopped) stopTurn(tx, turnRowOf(tx, live))
      return
    }
    case 'late-answer': {
      const asked = { kind: 'question', session: live.sessionId, call: input.callId } as const
      const [question] = ledger.inbox.closedBefore(asked, Number.MAX_SAFE_INTEGER, 0, 1)
      // To answer in a stopped chain is to take the work over, as typing does.
      if (question?.chainId && !isStopped(ledger, question)) {
        takePurpose(tx, live, { chainId: question.chainId, relayId: null })
      }
      return
    }
    case 'mail':
    case 'person':
      return
    default:
      assertNever(input)
  }
}

/** Binds the goal's later rounds to this turn's chain, so that they count against its budget. */
export function rememberGoal({ ledger }: Transaction, { sessionId, chainId }: TurnRow, goal: Goal | null): void {
  if (!goal || !chainId) return
  const fields = { goalId: goal.id, revision: goal.revision, chainId }
  const known = ledger.goals.get(sessionId)
  if (known) ledger.goals.update(known, fields)
  else ledger.goals.add({ sessionId, ...fields })
}

export function count(
  { ledger }: Transaction,
  { chainId, relayId }: Purpose,
  more: { turns: number; tokens: number },
): void {
  if (!chainId || more.turns + more.tokens === 0) return
  const chain = ledger.chains.need(chainId)
  ledger.chains.update(chain, { turns: chain.turns + more.turns, tokens: chain.tokens + more.tokens })
  const relay = relayAt(ledger, relayId)
  if (relay) ledger.relays.update(relay, { turns: relay.turns + more.turns, tokens: relay.tokens + more.tokens })
}

export function spend(
  tx: Transaction,
  { sessionId, chainId, relayId }: Purpose & { sessionId: string },
  use: ModelUse | null,
): void {
  if (!chainId) return
  count(tx, { chainId, relayId }, { turns: 0, tokens: use ? tokensOf(use) : 0 })
  const { chains, turns } = tx.ledger
  const chain = chains.need(chainId)
  if (use?.cachedInput) chains.update(chain, { cachedTokens: chain.cachedTokens + use.cachedInput })
  const turn = chain.stopped ? turns.get(sessionId) : undefined
  if (turn?.chainId === chainId) turns.update(turn, { stepsSinceStop: turn.stepsSinceStop + 1 })
  publish(tx, 'usage.counted', { sessionId, chainId, relayId }, use)
}

/** No limit holds a stopped chain, so that its first sender can be told of the stop and wind up. This bounds that. */
const STEPS_AFTER_STOP = 5

export function hasTakenLastStep(ledger: Ledger, { sessionId, chainId }: Purpose & { sessionId: string }): boolean {
  const turn = ledger.turns.get(sessionId)
  return turn?.chainId === chainId && turn.stepsSinceStop >= STEPS_AFTER_STOP && isStopped(ledger, turn)
}

const backgroundIdOf = (sessionId: string, workId: string): string => `${sessionId} ${workId}`

export const backgroundNamed = (
  { ledger }: Snapshot,
  sessionId: string,
  workId: string | null,
): BackgroundRow | undefined =>
  workId ? ledger.background.get(backgroundIdOf(sessionId, workId)) : ledger.background.of(sessionId)[0]

/** A subagent works for what it was started for: the running turn, unless it has outlived its own. */
export const ownerOfSubagent = (
  snapshot: Snapshot,
  sessionId: string,
  workId: string,
): BackgroundRow | TurnRow | undefined =>
  backgroundNamed(snapshot, sessionId, workId) ?? snapshot.ledger.turns.get(sessionId)

export const awaitedFrom = ({ config, now }: Snapshot, since: number): BackgroundWait => ({
  kind: 'awaited',
  stallsAt: Math.max(since + config.stallMs, now),
})

/** As a turn ends, records the jobs and subagents that it leaves running. Where its work was cancelled, they stop. */
export function trackBackground(tx: Transaction, turn: TurnRow, listed: BackgroundWork[]): void {
  const { ledger } = tx
  const { sessionId, chainId, relayId } = turn
  for (const { id: workId, kind, label, startedAt, ended } of listed) {
    const id = backgroundIdOf(sessionId, workId)
    if (!chainId || startedAt < turn.startedAt || ledger.background.get(id)) continue
    const stopped = isStopped(ledger, turn)
    if (stopped || turn.stage === 'aborted' || isVoid(relayAt(ledger, relayId))) {
      // What would take model steps for a stopped chain ends, whoever began the turn.
      if (!turn.personTyped || (stopped && kind !== 'job')) tx.emit({ type: 'stop-background', sessionId, workId })
      continue
    }
    const wait = ended ? ({ kind: 'ended' } as const) : awaitedFrom(tx, startedAt)
    ledger.background.add({ id, sessionId, workId, kind, label, chainId, relayId, wait })
  }
}

/** Brings the rows of a session's background work in line with what its kind of agent lists. */
export function syncBackground({ ledger, agents }: Transaction, sessionId: string, listed: BackgroundWork[]): void {
  for (const row of ledger.background.of(sessionId)) {
    const work = listed.find(({ id }) => id === row.workId)
    // A schedule outlasts a restart, and is listed again once its session is loaded.
    if (row.kind === 'schedule' && agents.status(sessionId) === 'cold') continue
    if (!work) ledger.background.remove(row)
    else if (work.ended && row.wait.kind !== 'ended') ledger.background.update(row, { wait: { kind: 'ended' } })
  }
}

const awaitedBackground = ({ ledger }: Snapshot, request: RelayRow): BackgroundRow[] =>
  ledger.background.startedFor(request.id).filter(work => work.wait.kind !== 'released')

/** What was started for a request and has not reported yet. While there is any, final text is not the reply. */
export function outstanding(snapshot: Snapshot, request: RelayRow): WaitReason | null {
  const { ledger } = snapshot
  if (holdIdOf(request.status) || openPageOf(snapshot, request)) return 'person'
  if (ledger.mail.unreadFor(request.id)) return 'turn'
  if (ledger.relays.hasOutstandingChildren(request.id)) return 'relays'
  return awaitedBackground(snapshot, request).length > 0 ? 'background' : null
}

function holdingItsTurn(snapshot: Snapshot, turn: TurnRow, request: RelayRow): WaitReason | null {
  const parked = snapshot.ledger.inbox.asks().length > 0 && byGate(snapshot, stepOf(turn))?.reason === 'person'
  if (parked || promptOf(snapshot, request.target) || openPageOf(snapshot, request)) return 'person'
  return snapshot.ledger.relays.waitedOnBy(request.target).length > 0 ? 'relays' : null
}

/** Moves a request between `working` and `waiting`, and wakes its worker where nothing else would. */
export function reviewRequest(tx: Transaction, relayId: string): void {
  const request = tx.ledger.relays.get(relayId)
  if (!request || !hasBeenRead(request) || tx.agents.runsElsewhere(request.target)) return
  if (isBeingVerified(request)) reviewClaim(tx, request)
  else if (!holdIdOf(request.status)) reviewProgress(tx, request)
}

function reviewProgress(tx: Transaction, request: RelayRow): void {
  const turn = tx.ledger.turns.get(request.target)
  const running = turn?.relayId === request.id
  const reason = running ? holdingItsTurn(tx, turn, request) : outstanding(tx, request)
  if (!running && !reason) wake(tx, request, finishText(request))
  else if (reason !== 'background' || !wakeForBackground(tx, request)) {
    moveTo(tx, request, reason ? { state: 'waiting', for: reason } : { state: 'working' })
  }
}

/** True where the worker is woken: for a report that its host left unread, or because all that it awaits is overdue. */
function wakeForBackground(tx: Transaction, request: RelayRow): boolean {
  const awaited = awaitedBackground(tx, request)
  const ended = awaited.filter(work => work.wait.kind === 'ended')
  if (ended.length === 0 && awaited.some(work => work.wait.kind === 'awaited')) return false
  const told = ended.length > 0 ? ended : awaited
  const labels = told.map(work => work.label)
  wake(tx, request, ended.length > 0 ? reportText(request, labels) : overdueText(request, labels))
  if (ended.length === 0) for (const work of told) tx.ledger.background.update(work, { wait: { kind: 'released' } })
  return true
}

/** Gives the worker of a request another turn for it. */
export function wake({ ledger }: Transaction, { id, target, chainId }: RelayRow, body: string): void {
  ledger.mail.post({ sessionId: target, kind: 'resume', chainId, relayId: id, body })
}

/** Posts the mail that continues a turn that was cut short, with the purpose and the batches that it had. */
export function resumeTurn(
  { ledger }: Transaction,
  { sessionId, chainId, relayId, groupId }: TurnRow,
  body: string,
): void {
  ledger.mail.post({ sessionId, kind: 'resume', chainId, relayId, batchId: groupId, body })
}

/** A chain is open while a relay of it is open, a turn or subagent works for it, or mail of it is on its way. */
export function reviewChain({ ledger, now }: Transaction, chainId: string): void {
  const chain = ledger.chains.get(chainId)
  if (!chain) return
  const open =
    chain.open > 0 ||
    ledger.turns.anyInChain(chainId) ||
    ledger.mail.anyUnreadInChain(chainId) ||
    ledger.background.inChain(chainId).some(isRunningSubagent)
  if (open !== (chain.endedAt === null)) ledger.chains.update(chain, { endedAt: open ? null : now })
}
