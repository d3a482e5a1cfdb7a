import { once } from 'node:events'
import { get } from 'node:http'
import { afterEach, expect, onTestFinished, test, vi } from 'vitest'
import { createClient } from '../../../../lib/api/index.ts'
import { HEARTBEAT_MS } from '../../../../lib/contract/stream.ts'
import { listen } from '../testing/server.ts'
import { BACKLOG } from './backlog.ts'
import { createStreams, LINGER_MS, MAX_STREAMS, STALLED_BEATS } from './streams.ts'

const change = sessionId => ({ type: 'transcript', sessionId })
const turn = () => new Promise(resolve => setImmediate(resolve))
const fakeClock = () => vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval'] })

afterEach(() => vi.useRealTimers())

async function serveStreams() {
  const listeners = new Set()
  const responses = []
  const streams = createStreams(listener => {
    listeners.add(listener)
    return () => listeners.delete(listener)
  })
  onTestFinished(streams.dispose)
  const url = await listen((request, response) => {
    try {
      streams.open(response, request.headers['last-event-id'])
      responses.push(response)
    } catch ({ code }) {
      response.writeHead(429).end(code)
    }
  })

  /** Reads only while `until` is awaited. */
  async function connect(lastEventId) {
    const [response] = await once(
      get(url, { headers: lastEventId ? { 'last-event-id': lastEventId } : {} }),
      'response',
    )
    const served = responses.at(-1)
    const chunks = response.setEncoding('utf8')[Symbol.asyncIterator]()
    let text = ''
    const reader = {
      status: response.statusCode,
      served,
      chunks,
      events: () => Array.from(text.matchAll(/^data: (.*)\n\n/gm), ([, data]) => JSON.parse(data)),
      lastId: () => Array.from(text.matchAll(/^id: (.*)/gm)).at(-1)[1],
      async until(part) {
        while (!text.includes(part)) text += (await chunks.next()).value ?? expect.unreachable('the stream ended')
        return reader
      },
      async close() {
        response.destroy()
        await once(served, 'close')
      },
    }
    return reader
  }

  const emit = (...ids) => {
    for (const id of ids) for (const listener of listeners) listener(change(id))
  }
  /** Emits until the socket's buffers are full and the backlog has moved past the reader. */
  async function flood(reader) {
    for (let late = 0; late < 2 * BACKLOG.bytes || reader.served.writableLength === 0; await turn()) {
      emit(...Array(20).fill('x'.repeat(10_000)))
      late = reader.served.writableNeedDrain ? late + 200_000 : 0
    }
  }
  return { url, streams, listeners, responses, connect, emit, flood }
}

test('a stream resumes with exactly what it missed, even if it broke before its first event', async () => {
  const { connect, emit } = await serveStreams()
  const first = await (await connect()).until('id: ')
  await first.close()
  emit('a', 'b\n\nid: 7')
  const second = await (await connect(first.lastId())).until('id: 7')
  await second.close()
  emit('c')
  const third = await (await connect(second.lastId())).until('"c"')
  expect(second.events()).toEqual([change('a'), change('b\n\nid: 7')])
  expect(third.events()).toEqual([change('c')])
})

test('a new stream gets only what happens from then on', async () => {
  const { connect, emit } = await serveStreams()
  await connect()
  emit('before')
  const late = await connect()
  emit('after')
  expect((await late.until('after')).events()).toEqual([change('after')])
})

test.each([
  ['from another process', () => '0badc0de-0'],
  ['from the future', id => `${id}9`.replace('-0', '-')],
  ['that is no id', () => 'none'],
])('an id %s gets resync, then live events', async (_name, mangle) => {
  const { connect, emit } = await serveStreams()
  const reader = await connect(mangle((await (await connect()).until('id: ')).lastId()))
  emit('next')
  expect((await reader.until('next')).events()).toEqual([{ type: 'resync' }, change('next')])
})

test('a gap one event longer than the backlog gets resync', async () => {
  const { connect, emit } = await serveStreams()
  const id = (await (await connect()).until('id: ')).lastId()
  emit(...Array(BACKLOG.events - 1).fill('a'), 'last')
  expect((await (await connect(id)).until('"last"}\n\n')).events()).toHaveLength(BACKLOG.events)
  emit('one more')
  expect((await (await connect(id)).until('data')).events()).toEqual([{ type: 'resync' }])
})

test('a reader that does not read holds little memory, holds nobody up, and gets resync when it reads again', async () => {
  const { connect, emit, flood } = await serveStreams()
  const stuck = await connect()
  await flood(stuck)
  expect(stuck.served.writableLength).toBeLessThan(128 * 1024)
  const lively = await connect()
  emit('fresh')
  await lively.until('fresh')
  await stuck.until('resync')
  emit('again')
  expect((await stuck.until('again')).events().slice(-2)).toEqual([{ type: 'resync' }, change('again')])
})

test('a quiet stream gets a heartbeat, and one that never reads is closed', async () => {
  fakeClock()
  const { connect, flood } = await serveStreams()
  const stuck = await connect()
  await flood(stuck)
  const quiet = await connect()
  vi.advanceTimersByTime(STALLED_BEATS * HEARTBEAT_MS)
  await quiet.until('\n:\n\n')
  expect([stuck.served.destroyed, quiet.served.destroyed]).toEqual([true, false])
})

test('every stream up to the limit gets each event, and one more is refused until a place is free', async () => {
  const { connect, emit } = await serveStreams()
  const readers = []
  while (readers.length < MAX_STREAMS) readers.push(await connect())
  await (await connect()).until('TOO_MANY_STREAMS')
  emit('all')
  for (const reader of readers) expect((await reader.until('all')).events()).toEqual([change('all')])
  await readers[0].close()
  expect((await connect()).status).toBe(200)
})

test('nothing listens to the hive before the first stream, nor long after the last', async () => {
  fakeClock()
  const { connect, listeners } = await serveStreams()
  expect(listeners.size).toBe(0)
  const reader = await (await connect()).until('id: ')
  await reader.close()
  vi.advanceTimersByTime(LINGER_MS - 1)
  expect(listeners.size).toBe(1)
  vi.advanceTimersByTime(1)
  expect(listeners.size).toBe(0)
  expect((await (await connect(reader.lastId())).until('data')).events()).toEqual([{ type: 'resync' }])
})

test('disposing ends every stream and leaves no listener or timer', async () => {
  fakeClock()
  const { connect, streams, listeners } = await serveStreams()
  const reader = await (await connect()).until('id: ')
  streams.dispose()
  expect((await reader.chunks.next()).done).toBe(true)
  expect([listeners.size, vi.getTimerCount()]).toEqual([0, 0])
  await (await connect()).until('HIVE_OFF')
})

test('the client resumes a broken stream by itself, and closes it when its reader stops', async () => {
  const { url, emit, responses } = await serveStreams()
  const sent = ['一'.repeat(100_000), 'while broken']
  const seen = []
  const events = createClient({ baseUrl: url }).events({
    onOpen: () => responses.length === 1 && emit(sent[0]),
    onBreak: () => emit(sent[1]),
  })
  for await (const { sessionId } of events) {
    if (seen.push(sessionId) === 2) break
    responses[0].destroy()
  }
  expect(seen).toEqual(sent)
  await expect.poll(() => responses[1].destroyed).toBe(true)
})
