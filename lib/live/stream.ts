// One event stream for every tab of this origin. A browser allows six HTTP/1.1 connections to a host, so the tab
// that holds a Web Lock reads the stream and passes it on. Free of React, so that DSH's own page can join in.

import type { HiveEvent } from '../contract/events.ts'
import { abandonCalls, api } from './client.ts'

export type Connection = 'connecting' | 'live' | 'offline'

/** `opened` follows a gap in the stream, and `lost` comes after each failed attempt. */
type Report = { type: 'event'; event: HiveEvent } | { type: 'opened' | 'open' } | { type: 'lost'; silent: boolean }
type Message = Report | { type: 'ask' }

const CHANNEL = 'session-hive:events'
/** From one batch to the next. Drawing a change takes about as long as rendering it, so half of the time stays free. */
const GAP_PER_MS_SPENT = 4
const LONGEST_GAP_MS = 32
const RETRY_MS = 2000
const FIRST_REPORT_MS = 1000

const eventListeners = new Set<(events: HiveEvent[]) => void>()
const connectionListeners = new Set<() => void>()
let connection: Connection = 'connecting'
let batch: HiveEvent[] = []
let nextBatchAt = 0
let joined: Promise<void> | undefined

function deliverBatch(): void {
  const events = batch
  batch = []
  const began = performance.now()
  for (const listener of eventListeners) listener(events)
  nextBatchAt = began + Math.min(LONGEST_GAP_MS, (performance.now() - began) * GAP_PER_MS_SPENT)
}

/** Costly batches keep their distance, but a change after a cheap one or a quiet moment does not wait. */
function deliver(event: HiveEvent): void {
  if (batch.push(event) === 1) setTimeout(deliverBatch, Math.max(0, nextBatchAt - performance.now()))
}

type Reader = { ask(): void; close(): void }

function readStream(report: (report: Report) => void): Reader {
  let attempt: AbortController
  let state: 'opening' | 'open' | 'lost'
  const lose = (_error: unknown, silent = false): void => {
    state = 'lost'
    report({ type: 'lost', silent })
  }
  const onOpen = (): void => {
    state = 'open'
    report({ type: 'opened' })
  }
  async function read(): Promise<void> {
    attempt?.abort()
    attempt = new AbortController()
    state = 'opening'
    for await (const event of api.events({ signal: attempt.signal, onOpen, onBreak: lose })) {
      report({ type: 'event', event })
    }
  }
  read().catch(lose)
  return {
    ask() {
      if (state === 'open') report({ type: 'open' })
      if (state === 'lost') read().catch(lose)
    },
    close: () => attempt.abort(),
  }
}

function shareStream(receive: (report: Report) => void): void {
  const channel = new BroadcastChannel(CHANNEL)
  const post = (message: Message): void => channel.postMessage(message)
  let reader: Reader | undefined
  /** A tab that is alone tells nobody. Another one asks until it is answered. */
  let isAlone = true
  channel.onmessage = ({ data }: MessageEvent<Message>) => {
    isAlone = false
    if (data.type === 'ask') reader?.ask()
    else receive(data)
  }
  void navigator.locks.request(CHANNEL, () => {
    reader = readStream(report => {
      if (!isAlone) post(report)
      receive(report)
    })
    return new Promise<never>(() => {})
  })
  post({ type: 'ask' })
  // The reading tab may be hidden, where timers run once a minute; a tab in view hurries it along.
  setInterval(() => {
    if (connection === 'live' || document.hidden) return
    if (reader) reader.ask()
    else post({ type: 'ask' })
  }, RETRY_MS)
}

/** Plain HTTP to another machine has no Web Locks. There, only the tabs in view keep a stream. */
function streamWhileVisible(receive: (report: Report) => void): void {
  let reader: Reader | undefined
  const follow = (): void => {
    reader?.close()
    reader = document.hidden ? undefined : readStream(receive)
  }
  document.addEventListener('visibilitychange', follow)
  follow()
}

/** Resolves once the stream is open or known to be down. What is fetched after that misses no change. */
export function joinStream(): Promise<void> {
  joined ??= new Promise(resolve => {
    let settled = false
    const settle = (): void => {
      settled = true
      resolve()
    }
    const receive = (report: Report): void => {
      if (report.type === 'event') {
        deliver(report.event)
        return
      }
      if (report.type === 'lost' && report.silent) abandonCalls()
      const next = report.type === 'lost' ? 'offline' : 'live'
      if (settled && next === 'live' && (report.type === 'opened' || connection !== 'live')) deliver({ type: 'resync' })
      connection = next
      settle()
      for (const listener of connectionListeners) listener()
    }
    setTimeout(settle, FIRST_REPORT_MS)
    if ('locks' in navigator) shareStream(receive)
    else streamWhileVisible(receive)
  })
  return joined
}

/** Changes come in small batches, oldest first. After any gap in the stream comes a `resync`. */
export function onEvents(listener: (events: HiveEvent[]) => void): () => void {
  void joinStream()
  eventListeners.add(listener)
  return () => eventListeners.delete(listener)
}

/** Also called after each failed attempt to reconnect. */
export function onConnection(listener: () => void): () => void {
  connectionListeners.add(listener)
  return () => connectionListeners.delete(listener)
}

export const currentConnection = (): Connection => connection
