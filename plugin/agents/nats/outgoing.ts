// Sends the outbox. A row leaves it only on the peer's own receipt, so whatever the broker loses is sent again.

import { guarded } from '../../core/guarded.ts'
import type { Line } from './broker.ts'
import type { Context } from './context.ts'
import type { Enqueue } from './feature.ts'
import { Receipt, read } from './messages.ts'
import { Sender } from './sender.ts'
import { outboxOf } from './tables.ts'

const CHECK_MS = 1000
const FIRST_RESEND_MS = 4000
const LAST_RESEND_MS = 60_000

/** What is being sent to one peer over the present connection. */
type Channel = {
  sender: Sender
  /** The row that has waited longest for its receipt, and for how long. */
  oldest: { seq: number; waitedMs: number; resendMs: number } | null
}

export type Outgoing = { enqueue: Enqueue; open(line: Line): void }

export function createOutgoing(context: Context): Outgoing {
  const { self, ledger, presence, report } = context
  const outbox = outboxOf(ledger)
  let current: { line: Line; channels: Map<string, Channel> } | undefined

  function senderTo(peer: string): Sender | undefined {
    if (!current) return undefined
    const channel = current.channels.get(peer) ?? { sender: new Sender(context, current.line, peer), oldest: null }
    current.channels.set(peer, channel)
    return channel.sender
  }

  /** A peer that is away finds its parcels at the broker, and gets them again as it returns. */
  function resendOverdue(channels: Map<string, Channel>): void {
    for (const [peer, channel] of channels) {
      const [row] = presence.isOnline(peer) ? outbox.after(peer, 0, 1) : []
      if (!row || channel.oldest?.seq !== row.seq) {
        channel.oldest = row ? { seq: row.seq, waitedMs: 0, resendMs: FIRST_RESEND_MS } : null
        continue
      }
      channel.oldest.waitedMs += CHECK_MS
      if (channel.oldest.waitedMs < channel.oldest.resendMs || channel.sender.isBusy) continue
      channel.oldest = { seq: row.seq, waitedMs: 0, resendMs: Math.min(channel.oldest.resendMs * 2, LAST_RESEND_MS) }
      channel.sender.resend()
    }
  }

  presence.on('changed', ({ name, online }) => online && senderTo(name)?.resend())

  return {
    enqueue(row) {
      // A chain can still name a host that was removed.
      if (row.kind === 'chain' && !presence.peers.has(row.peer)) return
      outbox.put(row)
      ledger.afterCommit(() => senderTo(row.peer)?.send())
    },
    open(line) {
      line.signal.throwIfAborted()
      const channels = new Map<string, Channel>()
      current = { line, channels }
      line.follow(
        line.nats.subscribe(line.names.receipts(self)),
        guarded(report, ({ data }) => {
          const receipt = read(Receipt, data)
          if (!('message' in receipt)) return
          const { from, seqs } = receipt.message
          outbox.remove(from, seqs)
          channels.get(from)?.sender.takeReceipt(seqs)
        }),
      )
      const timer = setInterval(guarded(report, resendOverdue), CHECK_MS, channels).unref()
      line.signal.addEventListener('abort', () => {
        clearInterval(timer)
        current = undefined
      })
      for (const peer of outbox.countByPeer().keys()) senderTo(peer)?.send()
    },
  }
}
