// Takes parcels from the broker. Each is acknowledged, to the broker and to its sender, only once it is on disk.

import { type JsMsg, jetstreamManager } from '@nats-io/jetstream'
import { nanos } from '@nats-io/transport-node'
import { HiveError, messageOf } from '../../../lib/contract/errors.ts'
import { isStorageFault, type Transaction } from '../../core/public.ts'
import type { Line } from './broker.ts'
import type { Context } from './context.ts'
import { Parcel, read, type Unreadable, VERSION } from './messages.ts'
import { rulesFor } from './parcels.ts'
import { isPointer } from './payloads.ts'
import { keepUnreadable, unreadableSince } from './tables.ts'

const MAX_TOGETHER = 200
const ACK_WAIT_MS = 30_000
/** A cluster's nodes elect a leader for each new consumer, in up to 9 s. To give up sooner would start that over. */
const ELECTION_MS = 12_000

/**
 * Without heartbeats, a cluster's change of leader goes unnoticed for half a minute. With more messages at once, a
 * backlog would fill a slow link for longer than they may take.
 */
const PULL = { abort_on_missing_resource: true, expires: 15_000, idle_heartbeat: 2500, max_messages: 8 }

export const UNREADABLE_SHOWN_MS = 60 * 60 * 1000

/** Gives the function that stores it, and says whether the broker may drop it. */
type Unpacked = () => boolean

export async function receive(context: Context, line: Line): Promise<void> {
  const { self, ledger, engine, report } = context
  const { stream } = line.names

  /** It gets no receipt, so its sender offers it again, and it is taken once this host can read it. */
  function keep({ from, reason }: Unreadable, bytes: Uint8Array): void {
    const now = engine.clock.now()
    const isNew = !unreadableSince(ledger, now - UNREADABLE_SHOWN_MS).some(
      kept => kept.from === from && kept.reason === reason,
    )
    keepUnreadable(ledger, from, reason, now, bytes)
    if (isNew) report(new HiveError('INVALID_ARGUMENT', `A message from host "${from}" was kept unread. ${reason}`))
  }

  const onceSynced = (acknowledge: () => void): void => void ledger.synced().then(acknowledge).catch(line.fail)

  function store({ from, seqs }: Parcel, rules: ((tx: Transaction) => void)[], bytes: Uint8Array): void {
    const faults = rules.flatMap(rule => {
      try {
        engine.run(rule)
        return []
      } catch (fault) {
        if (isStorageFault(fault)) throw fault
        return [fault]
      }
    })
    if (faults.length > 0)
      keep({ from, reason: `It could not be applied (${messageOf(faults[0])}). Please report this.` }, bytes)
    else
      onceSynced(() =>
        line.nats.publish(line.names.receipts(from), JSON.stringify({ version: VERSION, from: self, seqs })),
      )
  }

  async function unpack(bytes: Uint8Array): Promise<Unpacked> {
    const parcel = read(Parcel, bytes)
    if (!('message' in parcel)) return () => stored(() => keep(parcel, bytes))
    const rules = await rulesFor(context, parcel.message).catch(fault =>
      isStorageFault(fault) ? null : Promise.reject(fault),
    )
    return () => rules !== null && stored(() => store(parcel.message, rules, bytes))
  }

  /** The object goes only after the receipt, because its sender takes a missing one for lost. */
  async function download(message: JsMsg): Promise<void> {
    const bytes = await line.objects.download(message.data)
    const store = bytes ? await unpack(bytes) : () => true
    if (line.signal.aborted || !store()) return
    await ledger.synced()
    await line.objects.remove(message.data)
    message.ack()
  }

  /** By position in the stream. The broker offers a message again while its download lasts. */
  const queued = new Set<number>()
  let downloads = Promise.resolve()

  /** Large parcels take turns, beside the small ones. Their sender keeps back what must follow them. */
  function downloadSoon(message: JsMsg): void {
    if (queued.has(message.seq)) return
    queued.add(message.seq)
    downloads = downloads
      .then(() => download(message))
      .catch(line.fail)
      .finally(() => queued.delete(message.seq))
  }

  // A new consumer starts at the oldest parcel. The old one would hold back those that it gave to a connection now dead.
  await line.manager.consumers.delete(stream, self).catch(() => {}) // There is none the first time.
  const patient = await jetstreamManager(line.nats, { timeout: ELECTION_MS, checkAPI: false })
  await patient.consumers.add(stream, {
    durable_name: self,
    filter_subject: line.names.mail(self),
    ack_policy: 'explicit',
    ack_wait: nanos(ACK_WAIT_MS),
  })
  const messages = await (await line.streams.consumers.get(stream, self)).consume(PULL)
  line.signal.addEventListener('abort', () => messages.stop())

  const backlog: [JsMsg, Unpacked][] = []
  const pointers: JsMsg[] = []
  line.follow(messages, async message => {
    if (isPointer(message.data)) pointers.push(message)
    else backlog.push([message, await unpack(message.data)])
    // A backlog is stored in one pass, so a task that was cancelled while this host was away never starts.
    if ((message.info.pending > 0 && backlog.length < MAX_TOGETHER) || line.signal.aborted) return
    for (const [each, store] of backlog.splice(0)) if (store()) onceSynced(() => each.ack())
    for (const pointer of pointers.splice(0)) downloadSoon(pointer)
  })
}

/** False where the disk is full. The parcel then comes again. */
function stored(write: () => void): boolean {
  try {
    write()
    return true
  } catch (fault) {
    if (isStorageFault(fault)) return false
    throw fault
  }
}
