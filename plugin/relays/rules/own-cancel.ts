// A session may cancel a request in a turn that works for part of it, such as a question back from its target.

import { newId } from '../../ledger/ids.ts'
import type { Ledger } from '../../ledger/ledger.ts'
import type { RelayRow } from '../../ledger/relays.ts'
import { cancel } from './ending.ts'
import type { Step } from './step.ts'

const isBelow = (ledger: Ledger, id: string | null, ancestor: RelayRow): boolean =>
  id !== null && (id === ancestor.id || isBelow(ledger, ledger.relays.need(id).parentId, ancestor))

/** The sender's turn, and what it has sent elsewhere, go on under the cause that the request itself had. */
export function cancelOwn(step: Step, request: RelayRow): void {
  const { ledger } = step
  const turn = ledger.turns.get(request.sender)
  const causeId = request.parentId
  if (turn?.causeId && isBelow(ledger, turn.causeId, request)) {
    for (const sent of ledger.relays.childrenOf(turn.causeId)) {
      if (sent.target === request.target || sent.voided) continue
      ledger.relays.update(sent, { parentId: causeId })
      ledger.batches.update(ledger.batches.need(sent.batchId), { causeId })
    }
    for (const mail of ledger.mail.workingFor(turn.causeId)) {
      if (mail.kind === 'digest' && ledger.batches.need(mail.batchId as string).causeId === causeId) {
        ledger.mail.update(mail, { causeId })
      }
    }
    ledger.turns.update(turn, { causeId, groupId: newId('g'), afterReply: false })
  }
  cancel(step, request, request.sender, 'Its sender cancelled it.')
}
