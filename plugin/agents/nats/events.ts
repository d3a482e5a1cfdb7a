// Every host publishes the changes of what it owns, and hears the others' while someone here listens.

import type { Msg, Subscription } from '@nats-io/transport-node'
import { HiveEvent } from '../../../lib/contract/events.ts'
import type { InboxItem } from '../../../lib/contract/inbox.ts'
import { guarded } from '../../core/guarded.ts'
import type { Line } from './broker.ts'
import type { Context } from './context.ts'
import { jsonOf } from './messages.ts'
import { onOurClock } from './presence.ts'
import type { OnEvent } from './types.ts'

const RESYNC: HiveEvent = { type: 'resync' }
/** Hosts come and go in bursts, as when the broker restarts. */
const RESYNC_PAUSE_MS = 100

export type Events = {
  onEvent: OnEvent
  /** The other hosts' open items as last heard of, so that they stay in the inbox while their host is away. */
  openItems: Map<string, InboxItem>
  open(line: Line): void
}

export function createEvents(context: Context, onOwnEvent: OnEvent): Events {
  const { self, ledger, presence, remote, report } = context
  const listeners = new Set<(event: HiveEvent) => void>()
  const openItems = new Map<string, InboxItem>()
  let current: Line | undefined
  let watching: Subscription | undefined
  let resyncing: NodeJS.Timeout | undefined

  function tell(event: HiveEvent): void {
    for (const listener of listeners) guarded(report, listener)(event)
  }

  function resyncSoon(): void {
    if (resyncing) return
    resyncing = setTimeout(() => {
      resyncing = undefined
      tell(RESYNC)
    }, RESYNC_PAUSE_MS).unref()
  }

  /** Sessions travel through their bucket. */
  function isOurs(event: HiveEvent): boolean {
    if (event.type === 'relay') return event.relay.host === self
    if (event.type === 'chain') return event.chain.host === self
    if (event.type === 'transcript') return !remote.hostOf(event.sessionId)
    return event.type !== 'session' && event.type !== 'session-removed'
  }

  function take({ subject, data }: Msg): void {
    const from = subject.split('.').at(-1) as string
    const heard = from === self ? undefined : HiveEvent.safeParse(jsonOf(data)).data
    if (!heard) return
    const event = onOurClock(heard, presence.peers.get(from))
    if (event.type === 'inbox' && event.item.state === 'open') openItems.set(event.item.id, event.item)
    else if (event.type === 'inbox') openItems.delete(event.item.id)
    // A chain that has a row here is told of from that row.
    if (event.type !== 'chain' || !ledger.chains.get(event.chain.id)) tell(event)
  }

  const subscribe = (line: Line, kind: string): Subscription =>
    line.nats.subscribe(line.names.events(kind, '*'), {
      callback: (fault, message) => (fault ? line.fail(fault) : guarded(report, take)(message)),
    })

  function watchWhileHeard(): void {
    if (listeners.size > 0) watching ??= current && subscribe(current, 'other')
    else {
      watching?.unsubscribe()
      watching = undefined
    }
  }

  presence.on('changed', resyncSoon).on('forgotten', host => {
    for (const item of openItems.values()) if (item.host === host) openItems.delete(item.id)
    resyncSoon()
  })

  return {
    openItems,
    onEvent(listener) {
      const stopOwn = onOwnEvent(event => {
        const isCopy = event.type === 'relay' && presence.isOnline(event.relay.host ?? self)
        if (!isCopy) listener(event)
      })
      listeners.add(listener)
      watchWhileHeard()
      return () => {
        stopOwn()
        listeners.delete(listener)
        watchWhileHeard()
      }
    },
    open(line) {
      line.signal.throwIfAborted()
      current = line
      subscribe(line, 'inbox')
      watchWhileHeard()
      resyncSoon()
      const stop = onOwnEvent(event => {
        if (!isOurs(event) || line.nats.isClosed()) return
        const data = Buffer.from(JSON.stringify(event))
        const subject = line.names.events(event.type === 'inbox' ? 'inbox' : 'other', self)
        line.nats.publish(subject, data.length > line.maxBytes ? JSON.stringify(RESYNC) : data)
      })
      line.signal.addEventListener('abort', () => {
        stop()
        current = watching = undefined
        resyncSoon()
      })
    },
  }
}
