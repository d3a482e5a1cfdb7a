// The target's side of a relay that crosses. The copy is a relay like any other to this host's core, so the gate, the
// brake and recovery apply to it. It owes its outcome to nobody here: that goes to its owner, as a report.

import { HiveError, messageOf } from '../../../lib/contract/errors.ts'
import { isWider } from '../../core/permissions.ts'
import {
  announceTask,
  blockerOf,
  checkRoom,
  createRelay,
  fail,
  isOpen,
  isStopped,
  isStorageFault,
  isVoid,
  preemptBlockingCalls,
  type Snapshot,
  type Transaction,
  waitPath,
  withdraw,
} from '../../core/public.ts'
import { usesOf } from '../../features/money/queries.ts'
import type { Crossing, RelayRow } from '../../ledger/relays.ts'
import { attachmentsOf, noteOf, storeAttachments } from './attachments.ts'
import type { Context } from './context.ts'
import type { Order, Report } from './messages.ts'
import { linksOf } from './tables.ts'

/** What this host has to say about an order, found out before its commit. */
export type Assessment = { crossings: Crossing[]; files?: string[]; refusal?: string }

const refused = (refusal: string): Assessment => ({ crossings: [], refusal })

export async function assess(context: Context, order: Order): Promise<Assessment> {
  const { self, agents, sessions, ledger, config } = context
  const { sender, target, reach: permissions } = order
  if (order.void !== null || ledger.relays.get(order.id)) return { crossings: [] }
  try {
    const found = await sessions.resolve(target)
    if (found.id !== target || found.host) return refused(`Host "${self}" has no session ${target}.`)
    if (permissions && config.allowCrossWorkspace === false) {
      return refused(`Host "${self}" has allowCrossWorkspace false, so it takes no task from another host's sessions.`)
    }
    const { ids: files, refusals } = await storeAttachments(context, order.files)
    if (refusals[0]) return refused(refusals[0])
    const widens = permissions && isWider(await agents.permissionsOf(target), permissions)
    return { files, crossings: widens ? [{ kind: 'permissions', source: sender, destination: target }] : [] }
  } catch (fault) {
    if (isStorageFault(fault)) throw fault
    return refused(messageOf(fault))
  }
}

/** An order that comes again finds its copy, and makes no second one. */
export function takeOrder(tx: Transaction, from: string, order: Order, assessment: Assessment): void {
  const { ledger } = tx
  const known = ledger.relays.get(order.id)
  const copy = known ?? makeCopy(tx, from, order, assessment)
  const link = linksOf(ledger).get(copy.id)
  if (link?.side !== 'copy') return
  // An owner that asks again may have lost the reports, as a restored backup has. So every order gets one.
  if (known && order.void === null) linksOf(ledger).update(link, { note: order.note })
  announceTask(tx, copy.id)
  const cause = order.void ?? voidHere(tx, copy)
  if (cause !== null) withdraw(tx, copy, cause)
}

/** This host can know before the owner does. */
function voidHere({ ledger }: Snapshot, copy: RelayRow): string | null {
  if (isStopped(ledger, copy)) return 'A person stopped the whole chain. Do not send it again.'
  const parent = copy.parentId ? ledger.relays.get(copy.parentId) : undefined
  return isVoid(parent) ? `The task that it was part of (${copy.parentId}) is void.` : null
}

function makeCopy(tx: Transaction, from: string, order: Order, { crossings, files, refusal }: Assessment): RelayRow {
  const { ledger } = tx
  const { id, chainId, batchId, hop, ordinal, sender, target, kind, mode, via, text, note } = order
  const parentId = order.parentId && ledger.relays.get(order.parentId) ? order.parentId : null
  const problem = refusal ?? (ordinal > 0 ? lackOfRoom(tx, target) : undefined)
  const draft = { id, chainId, parentId, batchId, hop, ordinal, sender, target, kind, mode, via, crossings }
  const copy = createRelay(tx, { ...draft, delivery: { kind: 'nothing' } }, text, { files })
  linksOf(ledger).add({
    relayId: id,
    chainId,
    side: 'copy',
    peer: from,
    parentId: order.parentId,
    note,
    stamp: 0,
    standing: null,
  })
  if (order.void !== null || !isOpen(copy)) return copy
  if (problem) fail(tx, copy, 'TARGET_UNAVAILABLE', problem)
  else if (kind !== 'notice') unblock(tx, copy)
  return copy
}

function lackOfRoom(snapshot: Snapshot, target: string): string | undefined {
  try {
    checkRoom(snapshot, target)
    return undefined
  } catch (fault) {
    if (fault instanceof HiveError) return fault.message
    throw fault
  }
}

/**
 * A target that is blocked on the sender could never read the request. No ledger holds a whole circle of waits, so a
 * wait on another host in the same chain counts as one too. Its outcome then comes as mail.
 */
function unblock(tx: Transaction, { sender, target, chainId }: RelayRow): void {
  const waits = tx.ledger.relays.waitedOnBy(target)
  const mayBeCircle = waits.some(wait => wait.chainId === chainId && linksOf(tx.ledger).get(wait.id))
  if (mayBeCircle || waitPath(tx, target, sender)) preemptBlockingCalls(tx, target)
}

export function reportOf(context: Context, snapshot: Snapshot, copy: RelayRow): Report {
  const { id, status, deadline, timeline, turns, tokens } = copy
  const { reply, lateResult } = snapshot.ledger.relays.texts(copy)
  return {
    ...{ id, status, reply, lateResult, turns, tokens },
    uses: usesOf(snapshot.ledger, id),
    wasRead: status.state === 'done' || timeline.some(({ phase }) => phase === 'working'),
    blocker: blockerOf(snapshot, copy),
    paused: deadline.kind === 'paused',
    files: isOpen(copy) ? [] : attachmentsOf(context, id, 'reply'),
    changes: context.history.relay(id, { brief: true }).changes,
    note: isOpen(copy) ? null : noteOf(context, snapshot, 'outcomeNote', copy),
  }
}
