import { createParser } from 'eventsource-parser'
import type { HiveEvent } from '../contract/events.ts'
import { HEARTBEAT_MS } from '../contract/stream.ts'
import { ApiError } from './error.ts'
import type { CallOptions, Transport } from './transport.ts'

export type EventOptions = CallOptions & {
  /** Resume after this event. */
  lastEventId?: string
  /** Begin with `resync`, so that one branch of your code both loads and recovers. */
  catchUp?: boolean
  /** Called each time the stream is up. Whatever changes from then on arrives, so fetch what you need here. */
  onOpen?(): void
  /**
   * Called each time the stream breaks, before it is opened again. Throw to give up.
   * `silent` is true where the host did not hang up, but stopped speaking.
   */
  onBreak?(error: ApiError, silent: boolean): void
}

/** One change, and the id that resumes after it. */
export type StreamedEvent = HiveEvent & { eventId: string }

const LONGEST_SILENCE_MS = 2.5 * HEARTBEAT_MS
const FIRST_RETRY_MS = 250
const LONGEST_RETRY_MS = 5000

type Message = { id?: string; data?: string }

/** Everything that the server says. What holds no event, such as a heartbeat, still shows that the stream is up. */
async function* messagesOf(body: NonNullable<Response['body']>): AsyncGenerator<Message> {
  const messages: Message[] = []
  const parser = createParser({
    onEvent: event => messages.push(event),
    onId: id => messages.push({ id }),
    onRetry: () => messages.push({}),
    onComment: () => messages.push({}),
  })
  const reader = body.pipeThrough(new TextDecoderStream()).getReader()
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    parser.feed(chunk.value)
    yield* messages.splice(0)
  }
}

function pause(ms: number, signal?: AbortSignal): Promise<void> {
  return new Promise(resolve => {
    const finish = (): void => {
      clearTimeout(timer)
      signal?.removeEventListener('abort', finish)
      resolve()
    }
    const timer = setTimeout(finish, ms)
    signal?.addEventListener('abort', finish)
  })
}

const isFinal = (error: ApiError): boolean => error.code === 'UNAUTHORIZED' || error.code === 'FORBIDDEN'

/** Every change until `signal` aborts. A broken stream resumes by itself; a refusal of access is thrown. */
export async function* streamEvents(transport: Transport, options: EventOptions = {}): AsyncGenerator<StreamedEvent> {
  const { signal, onOpen, onBreak } = options
  // The server answers an id that it never gave with `resync`.
  let eventId = options.lastEventId ?? (options.catchUp ? 'none' : '')
  let retryMs = FIRST_RETRY_MS

  while (!signal?.aborted) {
    const connection = new AbortController()
    const hangUp = (): void => connection.abort()
    let silent = false
    const giveUp = (): void => {
      silent = true
      hangUp()
    }
    let silence = setTimeout(giveUp, LONGEST_SILENCE_MS)
    let failure = new ApiError('UNREACHABLE', 'The event stream broke. Check that DSH is running.', 0)
    signal?.addEventListener('abort', hangUp)
    try {
      const headers = { accept: 'text/event-stream', ...(eventId && { 'last-event-id': eventId }) }
      const { body } = await transport.open('GET', '/events', { headers, signal: connection.signal })
      let opened = false
      for await (const message of body ? messagesOf(body) : []) {
        clearTimeout(silence)
        silence = setTimeout(giveUp, LONGEST_SILENCE_MS)
        eventId = message.id ?? eventId
        if (!opened) onOpen?.()
        opened = true
        retryMs = FIRST_RETRY_MS
        if (message.data) yield { ...(JSON.parse(message.data) as HiveEvent), eventId }
      }
    } catch (error) {
      if (error instanceof ApiError) failure = error
    } finally {
      clearTimeout(silence)
      signal?.removeEventListener('abort', hangUp)
      hangUp()
    }
    if (signal?.aborted) return
    if (isFinal(failure)) throw failure
    onBreak?.(failure, silent)
    await pause(retryMs, signal)
    retryMs = Math.min(retryMs * 2, LONGEST_RETRY_MS)
  }
}
