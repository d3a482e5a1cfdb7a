// Turns rows of the outbox into a parcel, and a parcel into changes of this ledger.

import type { Transaction } from '../../core/public.ts'
import { storeAttachments } from './attachments.ts'
import { adoptChain, mergeChain, stateOfChain } from './chains.ts'
import type { Context } from './context.ts'
import { assess, reportOf, takeOrder } from './copies.ts'
import { type Parcel, VERSION } from './messages.ts'
import { orderOf, permissionsOfSender, takeReport } from './owner.ts'
import { onOurClock } from './presence.ts'
import { learnSession } from './session-lists.ts'
import { linksOf, type OutboxRow, outboxOf } from './tables.ts'

/** `withoutFiles` names the rows of reports whose files the peer has already, by `seq`. */
export async function parcelOf(
  context: Context,
  rows: OutboxRow[],
  withoutFiles: ReadonlySet<number>,
): Promise<Parcel> {
  const { self, ledger, engine } = context
  const idsOf = (kind: OutboxRow['kind']): string[] => rows.flatMap(row => (row.kind === kind ? row.id : []))
  const ordered = idsOf('relay')
  const permissions = await Promise.all(ordered.map(id => permissionsOfSender(context, ledger.relays.need(id))))
  const snapshot = engine.snapshot()
  const stamp = outboxOf(ledger).stamp()
  return {
    version: VERSION,
    from: self,
    stamp,
    seqs: rows.map(row => row.seq),
    chains: [...new Set(rows.map(row => row.chainId))].map(id => stateOfChain(snapshot, self, id, stamp)),
    orders: ordered.map((id, index) => orderOf(context, snapshot, ledger.relays.need(id), permissions[index] ?? null)),
    reports: rows
      .filter(row => row.kind === 'report')
      .map(({ id, seq }) => ({
        ...reportOf(context, snapshot, ledger.relays.need(id)),
        ...(withoutFiles.has(seq) && { files: [] }),
      })),
  }
}

/** Finds out what needs waiting for, and gives a rule for each chain, so that one that fails stops no other. */
export async function rulesFor(context: Context, parcel: Parcel): Promise<((tx: Transaction) => void)[]> {
  const { self, presence, remote } = context
  const { from, stamp, chains, orders, reports } = parcel
  for (const { session } of orders) if (session && !remote.hostOf(session.id)) learnSession(context, from, session)
  const assessed = await Promise.all(orders.map(async order => ({ order, assessment: await assess(context, order) })))
  const told = await Promise.all(
    reports.map(async report => ({ report, files: await storeAttachments(context, report.files) })),
  )
  return chains.map(chain => tx => {
    const ofChain = assessed.filter(({ order }) => order.chainId === chain.id)
    if (ofChain.length > 0) adoptChain(tx, chain)
    // First, so that a Stop is heard as a Stop and not as many cancels, and an outcome finds its cost counted.
    mergeChain(tx, self, chain)
    for (const { order, assessment } of ofChain) takeOrder(tx, from, order, assessment)
    for (const { report, files } of told) {
      if (linksOf(tx.ledger).get(report.id)?.chainId !== chain.id) continue
      takeReport(tx, from, stamp, { ...report, blocker: onOurClock(report.blocker, presence.peers.get(from)) }, files)
    }
  })
}
