// What a person's answer to a hold does.

import { HiveError } from '../../../lib/contract/errors.ts'
import type { HoldAnswer } from '../../../lib/contract/inbox.ts'
import { USER } from '../../../lib/contract/vocabulary.ts'
import { newId } from '../../ledger/ids.ts'
import type { Crossing, RelayRow } from '../../ledger/relays.ts'
import { admit } from './admitting.ts'
import { renewAllowance } from './allowance.ts'
import { cancel, fail, stopChain } from './ending.ts'
import { closeHold, type Hold } from './holds.ts'
import { cancelAll, retryAll } from './quota.ts'
import type { Step } from './step.ts'
import { continueStopped } from './stops.ts'

export function answerHold(step: Step, hold: Hold, answer: HoldAnswer): void {
  const { ledger } = step
  const { reason } = hold.detail
  const { decision } = answer
  const isCrossing = reason === 'workspace' || reason === 'permissions'
  if (hold.closedAt !== null) throw new HiveError('ALREADY_ANSWERED', 'This hold is already closed. Reload the inbox.')
  if (decision === 'always' && !isCrossing) {
    throw new HiveError(
      'INVALID_ARGUMENT',
      'Only a hold between workspaces or permissions takes "always". Use "allow" or "deny".',
    )
  }
  const allowed = decision !== 'deny'
  const held = ledger.relays.heldBy(hold.id)
  const chain = hold.chainId ? ledger.chains.need(hold.chainId) : undefined
  const isAllowance = chain !== undefined && !isCrossing && reason !== 'stopped'
  // Before the hold closes, so that the deadlines that it paused start again.
  if (isAllowance && allowed) renewAllowance(step, chain)
  closeHold(step, hold, answer)

  if (isCrossing) for (const relay of held) decideCrossing(step, relay, decision)
  else if (reason === 'stopped') for (const request of held) decideStopped(step, request, allowed)
  else if (!chain) (allowed ? retryAll : cancelAll)(step)
  else if (allowed) for (const relay of held) admit(step, relay)
  else stopChain(step, chain.id)

  if (decision !== 'always') return
  for (const relay of ledger.relays.open()) if (relay.crossings.length > 0) admit(step, relay)
}

function decideCrossing(step: Step, relay: RelayRow, decision: HoldAnswer['decision']): void {
  const { grants, relays } = step.ledger
  const [crossing, ...crossings] = relay.crossings as [Crossing, ...Crossing[]]
  if (decision === 'deny') {
    const where = crossing.kind === 'workspace' ? 'another workspace' : 'a session with wider permissions'
    fail(step, relay, 'DENIED', `A person denied this relay to ${where}. Do not send it again.`)
    return
  }
  if (decision === 'always' && !grants.covers(crossing))
    grants.add({ id: newId('a'), ...crossing, createdAt: step.now })
  relays.update(relay, { crossings })
  admit(step, relay)
}

function decideStopped(step: Step, request: RelayRow, allowed: boolean): void {
  if (allowed) continueStopped(step, request)
  else cancel(step, request, USER, 'A person stopped its turn in DSH, then cancelled it.')
}
