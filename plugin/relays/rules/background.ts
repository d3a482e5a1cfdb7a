// Subagents and jobs outlive the turn that started them, and keep its cause.

import type { BackgroundWork } from '../../host/host.ts'
import type { TurnRow, WorkRow } from '../../ledger/turns.ts'
import { relayOf } from './causes.ts'
import { reply } from './ending.ts'
import { isVoid } from './mailbox.ts'
import { outstanding } from './settling.ts'
import { isOpenRequest, spend } from './states.ts'
import type { Step } from './step.ts'

const rowIdOf = (sessionId: string, workId: string): string => `${sessionId} ${workId}`

/** Call as a turn ends, with what still runs in its session. */
export function trackWork(step: Step, turn: TurnRow, running: BackgroundWork[]): void {
  const { ledger, config, now } = step
  const { sessionId, chainId, causeId } = turn
  for (const { id: workId, kind, startedAt } of running) {
    const id = rowIdOf(sessionId, workId)
    if (!chainId || startedAt < turn.startedAt || ledger.work.get(id)) continue
    if (isVoid(ledger, causeId)) {
      if (!turn.personTyped) step.emit({ type: 'stop-work', sessionId, workId })
      continue
    }
    const stallsAt = kind === 'job' ? Math.max(startedAt + config.stallMs, now) : null
    ledger.work.add({ id, sessionId, workId, chainId, causeId, holdsReply: true, stallsAt })
    if (stallsAt !== null) step.emit({ type: 'tick-at', at: stallsAt })
  }
}

export function forgetEndedWork(step: Step, sessionId: string, running: BackgroundWork[]): void {
  for (const work of step.ledger.work.of(sessionId)) {
    if (running.some(({ id }) => id === work.workId)) continue
    step.ledger.work.remove(work)
    if (work.causeId) step.stale.requests.add(work.causeId)
  }
}

export const workNamed = ({ ledger }: Step, sessionId: string, workId: string | null): WorkRow | undefined =>
  workId ? ledger.work.get(rowIdOf(sessionId, workId)) : ledger.work.of(sessionId)[0]

export function spendInBackground(step: Step, sessionId: string, workId: string, tokens: number): void {
  const cause = workNamed(step, sessionId, workId) ?? step.ledger.turns.get(sessionId)
  if (cause) spend(step, cause, 0, tokens)
}

/** A job such as a dev server never ends. If only that was awaited, what the session last wrote is its reply. */
export function stopWaitingFor(step: Step, work: WorkRow): void {
  const { ledger } = step
  ledger.work.update(work, { holdsReply: false, stallsAt: null })
  const request = relayOf(ledger, work)
  if (!isOpenRequest(request)) return
  step.stale.requests.add(request.id)
  const { draft } = ledger.relays.texts(request)
  const running = ledger.turns.get(request.target)?.causeId === request.id
  if (draft && !running && !outstanding(step, request)) reply(step, request, draft)
}
