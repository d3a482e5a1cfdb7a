// Sends the outbox. A row leaves it only on the peer's own receipt, so whatever the broker loses is sent again.

import { setImmediate as yieldToHost } from 'node:timers/promises'
import { guarded } from '../../core/guarded.ts'
import { fileIdsOf } from './attachments.ts'
import type { Line } from './broker.ts'
import type { Context } from './context.ts'
import type { Enqueue } from './feature.ts'
import { Receipt, read } from './messages.ts'
import { parcelOf } from './parcels.ts'
import { type OutboxRow, outboxOf } from './tables.ts'

const ROWS_PER_PARCEL = 50
const CHECK_MS = 1000
const FIRST_RESEND_MS = 4000
const LAST_RESEND_MS = 60_000

/** The way to one peer over the present line. */
type Way = {
  sentUpTo: number
  sending: boolean
  /** The row that has waited longest for its receipt, and for how long. */
  oldest: { seq: number; waitedMs: number; resendMs: number } | null
}

export type Outgoing = { enqueue: Enqueue; open(line: Line): void }

export function createOutgoing(context: Context): Outgoing {
  const { self, ledger, presence, report } = context
  const outbox = outboxOf(ledger)
  let current: { line: Line; ways: Map<string, Way>; parcels: number } | undefined

  const hasFiles = ({ kind, id }: OutboxRow): boolean =>
    kind !== 'chain' && fileIdsOf(ledger, id, kind === 'relay' ? 'request' : 'reply').length > 0

  async function drain(open: NonNullable<typeof current>, peer: string, way: Way): Promise<void> {
    const { line } = open
    // What one pass of the event loop commits goes in one parcel.
    await yieldToHost()
    while (!line.signal.aborted) {
      const due = outbox.after(peer, way.sentUpTo, ROWS_PER_PARCEL)
      // Files are large, so a parcel holds those of one relay at most.
      const rows = due.slice(0, due.findIndex(hasFiles) + 1 || undefined)
      const last = rows.at(-1)
      if (!last) break
      way.sentUpTo = last.seq
      const data = await line.pack(await parcelOf(context, rows))
      await line.streams.publish(line.names.mail(peer), data, { msgID: `${line.id}.${open.parcels++}` })
    }
    way.sending = false
  }

  function send(peer: string, again = false): void {
    if (!current) return
    const way = current.ways.get(peer) ?? { sentUpTo: 0, sending: false, oldest: null }
    current.ways.set(peer, way)
    if (again) way.sentUpTo = 0
    if (way.sending) return
    way.sending = true
    drain(current, peer, way).catch(current.line.fail)
  }

  /** A peer that is away finds its parcels at the broker, and gets them again as it returns. */
  function resendOverdue(ways: Map<string, Way>): void {
    for (const [peer, way] of ways) {
      const [row] = presence.isOnline(peer) ? outbox.after(peer, 0, 1) : []
      if (!row || way.oldest?.seq !== row.seq) {
        way.oldest = row ? { seq: row.seq, waitedMs: 0, resendMs: FIRST_RESEND_MS } : null
        continue
      }
      way.oldest.waitedMs += CHECK_MS
      if (way.oldest.waitedMs < way.oldest.resendMs || way.sending) continue
      way.oldest = { seq: row.seq, waitedMs: 0, resendMs: Math.min(way.oldest.resendMs * 2, LAST_RESEND_MS) }
      send(peer, true)
    }
  }

  presence.on('changed', ({ name, online }) => online && send(name, true))

  return {
    enqueue(row) {
      // A chain can still name a host that was removed.
      if (row.kind === 'chain' && !presence.peers.has(row.peer)) return
      outbox.put(row)
      ledger.afterCommit(() => send(row.peer))
    },
    open(line) {
      line.signal.throwIfAborted()
      const ways = new Map<string, Way>()
      current = { line, ways, parcels: 0 }
      line.follow(
        line.nats.subscribe(line.names.receipts(self)),
        guarded(report, ({ data }) => {
          const receipt = read(Receipt, data)
          if ('message' in receipt) outbox.remove(receipt.message.from, receipt.message.seqs)
        }),
      )
      const timer = setInterval(guarded(report, resendOverdue), CHECK_MS, ways).unref()
      line.signal.addEventListener('abort', () => {
        clearInterval(timer)
        current = undefined
      })
      for (const peer of outbox.countByPeer().keys()) send(peer)
    },
  }
}
