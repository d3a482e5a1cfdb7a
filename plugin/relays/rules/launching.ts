// The relays that a person starts: launches, retries and hand-overs.

import { HiveError } from '../../../lib/contract/errors.ts'
import { type RelayMode, USER } from '../../../lib/contract/vocabulary.ts'
import type { RelayRow } from '../../ledger/relays.ts'
import { checkRoom, checkText, createRelay } from './admitting.ts'
import { beginChain } from './allowance.ts'
import { cancel, closeResult } from './ending.ts'
import { isVoid } from './mailbox.ts'
import { isOpen } from './states.ts'
import type { Step } from './step.ts'

export type Task = { target: string; text: string; retryOf?: string }

export function launch(step: Step, tasks: Task[], how: { mode: RelayMode; expectReply: boolean }): RelayRow[] {
  const { id: chainId } = beginChain(step, USER, tasks[0]?.text ?? '')
  return tasks.map(({ target, text, retryOf = null }) => {
    checkText(step, text)
    checkRoom(step, target)
    const place = { chainId, parentId: null, batchId: chainId, retryOf }
    return createRelay(step, { ...place, ...how, sender: USER, target, via: 'api' }, text)
  })
}

/** Whether the sender of a relay still wants its outcome. */
export const isWanted = ({ ledger }: Step, relay: RelayRow): boolean =>
  !isVoid(ledger, relay.parentId) && !ledger.chains.need(relay.chainId).stopped

/** The new relay takes the old one's place. Where nobody wants that outcome any more, it becomes the person's own. */
export function retry(step: Step, old: RelayRow, change: Partial<Task>): RelayRow {
  const { ledger } = step
  const { id, chainId, parentId, batchId, ordinal, sender, mode, expectReply, via, callId, waitCallId } = old
  if (old.retriedAs) {
    throw new HiveError('ALREADY_RETRIED', `Relay ${id} was already retried as ${old.retriedAs}. Retry that one.`)
  }
  const { target = old.target, text = ledger.relays.texts(old).text } = change
  if (target === sender) throw new HiveError('SELF_TARGET', 'That session sent this relay. Hand it to another one.')
  if (change.text !== undefined) checkText(step, text)

  if (isOpen(old)) {
    // The blocked call, if any, goes on waiting: for the new relay.
    ledger.relays.update(old, { waitCallId: null })
    cancel(step, old, sender, target === old.target ? 'A person retried it.' : 'A person handed it over.')
  }
  checkRoom(step, target)
  const place = { chainId, parentId, batchId, ordinal, sender, mode, expectReply, via, callId, waitCallId }
  const question = old.question && target === old.target
  const relay = isWanted(step, old)
    ? createRelay(step, { ...place, target, question, late: old.late, retryOf: id }, text)
    : (launch(step, [{ target, text, retryOf: id }], { mode, expectReply })[0] as RelayRow)

  const replaced = relay.chainId === chainId && old.outcome === 'unread'
  ledger.relays.update(old, { retriedAs: relay.id, outcome: replaced ? null : old.outcome })
  const chain = ledger.chains.need(chainId)
  if (old.state === 'failed') ledger.chains.update(chain, { failed: chain.failed - 1 })
  closeResult(step, old)
  return relay
}
