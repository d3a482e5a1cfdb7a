// Turns the core's row writes into the named events that features hear, so that no rule can forget to publish one.

import { touches, type Write } from '../ledger/connection.ts'
import type { RelayRow } from '../ledger/relays.ts'
import { publish } from './publish.ts'
import type { Transaction } from './transaction.ts'

export function publishWrite(tx: Transaction, write: Write): void {
  const { relays, mail, turns, background, chains, inbox } = tx.ledger
  if (relays.owns(write)) {
    if (write.how === 'updated') publishRelay(tx, write)
    else if (write.row.delivery.kind === 'blocking') publish(tx, 'session.changed', write.row.sender)
  } else if (chains.owns(write)) {
    if (write.how === 'removed') return
    const { row } = write
    publish(tx, 'chain.changed', row)
    if (touches(write, 'endedAt', 'stopped') && (row.endedAt !== null || row.stopped)) publish(tx, 'chain.ended', row)
  } else if (mail.owns(write)) {
    const { row, how } = write
    if (how === 'added') publish(tx, 'mail.posted', row)
    if (how === 'added' && row.kind === 'relay') publish(tx, 'task.admitted', relays.need(row.id))
    if (how === 'updated' && touches(write, 'state') && row.state === 'offered') publish(tx, 'mail.offered', row)
    publish(tx, 'session.changed', row.sessionId)
  } else if (turns.owns(write)) {
    if (!touches(write, 'chainId', 'relayId', 'personTyped', 'stage')) return
    if (write.how === 'removed') publish(tx, 'turn.ended', write.row)
    else if (touches(write, 'chainId', 'relayId')) publish(tx, 'turn.assigned', write.row)
    publish(tx, 'session.changed', write.row.sessionId)
  } else if (inbox.owns(write)) {
    const { row, how } = write
    if (!touches(write, 'closedAt')) return
    const isOpen = how !== 'removed' && row.closedAt === null
    publish(tx, isOpen ? 'item.opened' : 'item.closed', row)
    publish(tx, 'session.changed', row.sessionId)
  } else if (background.owns(write)) publish(tx, 'session.changed', write.row.sessionId)
}

function publishRelay(tx: Transaction, write: Write<RelayRow> & { how: 'updated' }): void {
  const { row, before } = write
  if (touches(write, 'status', 'deadline', 'turns', 'tokens', 'target')) publish(tx, 'task.changed', row)
  if (touches(write, 'endedAt')) publish(tx, 'task.ended', row)
  if (before.validity === 'valid') publish(tx, 'task.voided', row)
  if (touches(write, 'retriedAs')) publish(tx, 'task.retried', row)
  if (touches(write, 'endedAt', 'delivery'))
    for (const id of [row.sender, row.target]) publish(tx, 'session.changed', id)
}
