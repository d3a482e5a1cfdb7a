// A steer is a notice for a task that its target has in hand, from that task's sender or a person. It belongs to the
// task: it is read in the task's turns and in order, goes with a hand-over, and is cancelled with it.

import { USER } from '../../../lib/contract/vocabulary.ts'
import type { MailRow } from '../../ledger/mail.ts'
import type { RelayRow } from '../../ledger/relays.ts'
import { hasBeenRead, isOpen, isOpenRequest, moveTo, relayAt } from '../states.ts'
import type { Snapshot, Transaction } from '../transaction.ts'
import { steersNote } from '../wording.ts'
import { stoppedHoldOf } from './gate.ts'

/** The task that a new message would steer: the one that its target's turn works for, or that a person stopped there. */
export function taskSteeredBy(
  { ledger }: Snapshot,
  { kind, mode, sender, target }: Pick<RelayRow, 'kind' | 'mode' | 'sender' | 'target'>,
): string | null {
  if (kind !== 'notice' || mode !== 'steer') return null
  const hold = ledger.inbox.askByKey(stoppedHoldOf(target))
  const task = hold
    ? ledger.relays.heldBy(hold.id).findLast(hasBeenRead)
    : relayAt(ledger, ledger.turns.get(target)?.relayId)
  return isOpenRequest(task) && (sender === USER || sender === task.sender) ? task.id : null
}

/** Whether this is a steer whose task is open and has no turn now. It must not begin a turn of its own. */
export function waitsForItsTask({ ledger }: Snapshot, mail: MailRow): boolean {
  const task =
    mail.kind === 'relay' && mail.mode === 'steer' && ledger.relays.get(ledger.relays.need(mail.id).steers ?? '')
  return Boolean(task && isOpen(task) && ledger.turns.get(mail.sessionId)?.relayId !== task.id)
}

export const unreadSteersOf = ({ ledger }: Snapshot, task: RelayRow): RelayRow[] =>
  ledger.relays.steering(task.id).filter(isOpen)

/** Takes a steer's own mail back. It is then read as part of the mail with this id. */
function enclose(tx: Transaction, steer: RelayRow, mailId: string): void {
  const own = tx.ledger.mail.get(steer.id)
  if (own) tx.ledger.mail.revoke(own)
  moveTo(tx, steer, { state: 'queued', enclosedIn: mailId })
}

const noteOn = ({ ledger }: Snapshot, steers: RelayRow[]): string | undefined =>
  steers.length > 0 ? steersNote(steers.map(steer => ({ steer, text: ledger.relays.texts(steer).text }))) : undefined

/** Call as mail that continues a task is worded. Gives the words for the steers that its worker has yet to read. */
export function encloseUnreadSteers(tx: Transaction, task: RelayRow, mail: MailRow): string | undefined {
  // A steer with no mail at all is one that the gate still keeps back.
  const steers = unreadSteersOf(tx, task).filter(({ id, status }) => 'enclosedIn' in status || tx.ledger.mail.get(id))
  for (const steer of steers) enclose(tx, steer, mail.id)
  return noteOn(tx, steers)
}

/** The words for all that steered the earlier tries of a task, which its new worker must know too. */
export function inheritedSteersNote(snapshot: Snapshot, task: RelayRow): string | undefined {
  if (!task.retryOf) return undefined
  const { relays } = snapshot.ledger
  const steers: RelayRow[] = []
  for (let each: RelayRow | undefined = task; each; each = each.retryOf ? relays.get(each.retryOf) : undefined) {
    steers.unshift(
      ...relays.steering(each.id).filter(({ status }) => status.state === 'done' || 'enclosedIn' in status),
    )
  }
  return noteOn(snapshot, steers)
}

/** Call before a task that is handed over is cancelled. Gives the function that passes its unread steers to the new relay. */
export function setSteersAside(tx: Transaction, task: RelayRow): (successor: RelayRow) => void {
  const steers = unreadSteersOf(tx, task)
  for (const steer of steers) tx.ledger.relays.update(steer, { steers: null })
  return successor => {
    for (const steer of steers.filter(isOpen)) {
      enclose(tx, steer, successor.id)
      tx.ledger.relays.update(steer, { steers: successor.id, target: successor.target })
    }
  }
}

export const steersEnclosedIn = (snapshot: Snapshot, task: RelayRow, mailId: string): RelayRow[] =>
  unreadSteersOf(snapshot, task).filter(({ status }) => 'enclosedIn' in status && status.enclosedIn === mailId)
