// The open event streams. They write to the socket themselves, as only it can tell that a reader has stopped reading.

import type { ServerResponse } from 'node:http'
import { HiveError } from '../../../../lib/contract/errors.ts'
import { HEARTBEAT_MS } from '../../../../lib/contract/stream.ts'
import type { Hive } from '../../../hive.ts'
import { Backlog, type Chunk } from './backlog.ts'

export const MAX_STREAMS = 128
/** How long events are still kept after the last stream closed, so that a reload or a short break misses none. */
export const LINGER_MS = 120_000
/** A reader that took nothing for this many heartbeats gives up its place. */
export const STALLED_BEATS = 20
const CHUNK_BYTES = 32 * 1024

const HEADERS = {
  'content-type': 'text/event-stream; charset=utf-8',
  // These two ask a proxy to pass each event on at once.
  'cache-control': 'no-store, no-transform',
  'x-accel-buffering': 'no',
}

type Stream = { response: ServerResponse; position: number; stalledBeats: number }
type Recording = { backlog: Backlog; stop(): void }

export type Streams = {
  /** Takes over the response. With `lastEventId` it first sends what was missed, or `resync`. */
  open(response: ServerResponse, lastEventId: string | undefined): void
  dispose(): void
}

export function createStreams(onEvent: Hive['onEvent']): Streams {
  const streams = new Set<Stream>()
  let recording: Recording | undefined
  let linger: NodeJS.Timeout | undefined
  let disposed = false

  /** Streams at one position share a chunk through `made`. */
  function pump(stream: Stream, backlog: Backlog, made = new Map<number, Chunk>()): void {
    const { response } = stream
    while (stream.position < backlog.end && !response.writableNeedDrain && !response.destroyed) {
      const chunk = made.get(stream.position) ?? backlog.read(stream.position, CHUNK_BYTES)
      made.set(stream.position, chunk)
      stream.position = chunk.next
      response.write(chunk.bytes)
    }
  }

  function beat(stream: Stream): void {
    if (!stream.response.writableNeedDrain) stream.response.write(':\n\n')
    else if (++stream.stalledBeats >= STALLED_BEATS) stream.response.destroy()
  }

  function record(): Recording {
    const backlog = new Backlog()
    let isFlushDue = false
    function flush(): void {
      isFlushDue = false
      const made = new Map<number, Chunk>()
      for (const stream of streams) pump(stream, backlog, made)
    }
    const unsubscribe = onEvent(event => {
      backlog.add(event)
      // Events come in batches already. On a busy host, another turn of the event loop takes tens of milliseconds.
      if (!isFlushDue) queueMicrotask(flush)
      isFlushDue = true
    })
    const heartbeat = setInterval(() => streams.forEach(beat), HEARTBEAT_MS).unref()
    return {
      backlog,
      stop() {
        unsubscribe()
        clearInterval(heartbeat)
      },
    }
  }

  function stopRecording(): void {
    clearTimeout(linger)
    recording?.stop()
    recording = undefined
  }

  return {
    open(response, lastEventId) {
      if (disposed) throw new HiveError('HIVE_OFF', 'Session Hive is unloading. Try again in a moment.')
      if (streams.size >= MAX_STREAMS) {
        throw new HiveError('TOO_MANY_STREAMS', `${MAX_STREAMS} event streams are open. Close one, or share one.`)
      }
      // The reader left while its access was checked, and `close` will not come again.
      if (response.destroyed) return
      response.writeHead(200, HEADERS)
      if (response.req.method === 'HEAD') return void response.end()

      clearTimeout(linger)
      recording ??= record()
      const { backlog } = recording
      const stream = {
        response,
        position: lastEventId ? backlog.positionOf(lastEventId) : backlog.end,
        stalledBeats: 0,
      }
      streams.add(stream)
      response.on('drain', () => {
        stream.stalledBeats = 0
        if (streams.has(stream)) pump(stream, backlog)
      })
      response.on('close', () => {
        if (streams.delete(stream) && streams.size === 0) linger = setTimeout(stopRecording, LINGER_MS).unref()
      })
      // The id lets a stream resume even if it breaks before its first event.
      response.write(`retry: 1000\n${lastEventId ? '' : `id: ${backlog.idAt(backlog.end)}\n`}\n`)
      pump(stream, backlog)
    },

    dispose() {
      disposed = true
      stopRecording()
      for (const { response } of streams) {
        if (response.writableNeedDrain) response.destroy()
        else response.end()
      }
      streams.clear()
    },
  }
}
