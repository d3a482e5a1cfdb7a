// Sends one peer's rows of the outbox over one connection. Small rows go at once, many to a parcel. A large row is
// uploaded beside them, one at a time, and only what must follow it waits.

import { randomUUID } from 'node:crypto'
import { setImmediate as yieldToHost } from 'node:timers/promises'
import { JetStreamApiError } from '@nats-io/jetstream'
import { HiveError } from '../../../lib/contract/errors.ts'
import { isVoid } from '../../core/public.ts'
import { fileIdsOf } from './attachments.ts'
import type { Line } from './broker.ts'
import type { Context } from './context.ts'
import { parcelOf } from './parcels.ts'
import { type OutboxRow, outboxOf } from './tables.ts'

const ROWS_PER_PARCEL = 50
/** Larger parcels would fill a slow link for longer than a heartbeat may take. */
const INLINE_BYTES = 64 * 1024

/** A large row, from the start of its upload to its receipt. */
type Transfer = {
  row: OutboxRow
  /** Null while it is uploaded, and where the broker has refused it. */
  pointer: Uint8Array | null
  hasFiles: boolean
}

export class Sender {
  readonly #context: Context
  readonly #line: Line
  readonly #peer: string
  /** By the `seq` of their rows. */
  readonly #transfers = new Map<number, Transfer>()
  /** The newer reports that waited for a transfer, and need not carry its files a second time. By `seq`. */
  readonly #withoutFiles = new Set<number>()
  /** The queues that have a row which was passed over in this round. */
  #waiting = new Set<string | null>()
  #uploading: Transfer | undefined
  #sentUpTo = 0
  #rewinds = false
  #draining = false
  #hasWarned = false

  constructor(context: Context, line: Line, peer: string) {
    this.#context = context
    this.#line = line
    this.#peer = peer
  }

  get isBusy(): boolean {
    return this.#draining
  }

  send(): void {
    if (this.#draining) return
    this.#draining = true
    this.#drain().catch(this.#line.fail)
  }

  /** Sends again all that has no receipt, except for what the broker still holds for the peer to download. */
  resend(): void {
    this.#forgetLost().catch(this.#line.fail)
  }

  async #forgetLost(): Promise<void> {
    const uploaded = [...this.#transfers.values()].filter(transfer => transfer !== this.#uploading)
    const kept = await Promise.all(uploaded.map(({ pointer }) => pointer && this.#line.objects.has(pointer)))
    for (const [index, transfer] of uploaded.entries()) {
      if (!kept[index] && this.#transfers.get(transfer.row.seq) === transfer) this.#transfers.delete(transfer.row.seq)
    }
    this.#rewind()
  }

  takeReceipt(seqs: number[]): void {
    for (const seq of seqs) {
      this.#withoutFiles.delete(seq)
      const transfer = this.#transfers.get(seq)
      if (!transfer) continue
      this.#transfers.delete(seq)
      const { kind, id } = transfer.row
      if (kind === 'report' && transfer.hasFiles) {
        const later = outboxOf(this.#context.ledger).after(this.#peer, seq, Number.MAX_SAFE_INTEGER)
        for (const row of later) if (row.kind === kind && row.id === id) this.#withoutFiles.add(row.seq)
      }
      this.#rewind()
    }
  }

  #rewind(): void {
    this.#rewinds = true
    this.send()
  }

  /** Rows of one queue arrive in order: one sender's mail to one session, or one copy's reports. A cancel is in none. */
  #queueOf({ kind, id }: OutboxRow): string | null {
    if (kind === 'report') return id
    const relay = kind === 'relay' ? this.#context.ledger.relays.get(id) : undefined
    return relay && !isVoid(relay) ? `${relay.sender} ${relay.target}` : null
  }

  #hasFiles(row: OutboxRow): boolean {
    if (this.#queueOf(row) === null || this.#withoutFiles.has(row.seq)) return false
    return fileIdsOf(this.#context.ledger, row.id, row.kind === 'relay' ? 'request' : 'reply').length > 0
  }

  #mustWait(row: OutboxRow): boolean {
    if (this.#transfers.has(row.seq)) return true
    const queue = this.#queueOf(row)
    if (queue === null) return false
    if (this.#waiting.has(queue) || this.#transfers.values().some(each => this.#queueOf(each.row) === queue))
      return true
    if (!this.#uploading || !this.#hasFiles(row)) return false
    this.#waiting.add(queue)
    return true
  }

  /** The rows of the next parcel, which may be none, or undefined at the outbox's end. A row with files goes alone. */
  #nextRows(limit: number): OutboxRow[] | undefined {
    if (this.#rewinds) [this.#rewinds, this.#sentUpTo, this.#waiting] = [false, 0, new Set()]
    const due = outboxOf(this.#context.ledger).after(this.#peer, this.#sentUpTo, limit)
    const rows: OutboxRow[] = []
    for (const row of due) {
      if (rows.length > 0 && this.#hasFiles(row)) break
      this.#sentUpTo = row.seq
      if (this.#mustWait(row)) continue
      rows.push(row)
      if (this.#hasFiles(row)) break
    }
    return due.length > 0 ? rows : undefined
  }

  async #drain(): Promise<void> {
    // What one pass of the event loop commits goes in one parcel.
    await yieldToHost()
    let limit = ROWS_PER_PARCEL
    while (!this.#line.signal.aborted) {
      const rows = this.#nextRows(limit)
      if (!rows) break
      const [first] = rows
      if (!first) continue
      const parcel = await parcelOf(this.#context, rows, this.#withoutFiles)
      const bytes = Buffer.from(JSON.stringify(parcel))
      const isSmall = bytes.length <= Math.min(INLINE_BYTES, this.#line.maxBytes)
      if (!isSmall && rows.length > 1) {
        this.#sentUpTo = first.seq - 1
        limit = Math.floor(rows.length / 2)
        continue
      }
      limit = Math.min(limit * 2, ROWS_PER_PARCEL)
      if (isSmall) await this.#publish(bytes)
      else if (this.#uploading) this.#waiting.add(this.#queueOf(first))
      else {
        const hasFiles = parcel.reports.some(report => report.files.length > 0)
        this.#upload({ row: first, pointer: null, hasFiles }, bytes).catch(this.#line.fail)
      }
    }
    this.#draining = false
  }

  async #upload(transfer: Transfer, bytes: Uint8Array): Promise<void> {
    this.#uploading = transfer
    this.#transfers.set(transfer.row.seq, transfer)
    try {
      const pointer = await this.#line.objects.upload(bytes)
      await this.#publish(pointer)
      transfer.pointer = pointer
      this.#hasWarned = false
    } catch (fault) {
      // A broker without room for this one may have room for the rest, so the connection stays.
      if (!(fault instanceof JetStreamApiError)) throw fault
      const message = `The broker refuses a message of ${bytes.length} bytes for host "${this.#peer}" (${fault.message}). It is sent again until it fits. Raise the limit on JetStream's storage, or cancel ${transfer.row.id}.`
      if (!this.#hasWarned) this.#context.report(new HiveError('HOST_UNREACHABLE', message))
      this.#hasWarned = true
    }
    this.#uploading = undefined
    this.#rewind()
  }

  async #publish(data: Uint8Array): Promise<void> {
    await this.#line.streams.publish(this.#line.names.mail(this.#peer), data, { msgID: randomUUID() })
  }
}
