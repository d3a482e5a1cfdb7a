// The protocol over an agent's standard streams. Whatever goes wrong there closes the connection with a cause.

import type { ChildProcessWithoutNullStreams } from 'node:child_process'
import type { AnyMessage, Stream } from '@agentclientprotocol/sdk'
import { clip, oneLine } from '../../../lib/contract/text.ts'

const MAX_LINE_CHARS = 32 * 1024 * 1024
const STDERR_CHARS = 600
const QUOTE_CHARS = 200
/** A process that it left behind may hold its output open, so its last words are not awaited for longer than this. */
const LAST_WORDS_MS = 200

type Listeners = {
  /** Each message, before the SDK gets it. */
  heard(message: AnyMessage): void
  /** Completes "The agent …". It may be called more than once. */
  broke(cause: string): void
}

function parse(line: string): AnyMessage | undefined {
  try {
    const message = JSON.parse(line)
    return message?.jsonrpc === '2.0' && ('method' in message || 'id' in message) ? message : undefined
  } catch {
    return undefined
  }
}

/** The SDK's own reader passes over lines that are not JSON, and so could not say why an agent never answers. */
export function streamOf(child: ChildProcessWithoutNullStreams, { heard, broke }: Listeners): Stream {
  let stderr = ''
  child.stderr.setEncoding('utf8').on('data', text => {
    stderr = (stderr + text).slice(-STDERR_CHARS)
  })
  // A write to a process that has ended fails. Its end is reported below.
  child.stdin.on('error', () => {})
  child.on('error', fault => broke(`could not start: ${fault.message}`))
  child.on('exit', (code, signal) => {
    const how = signal ? `was ended by ${signal}` : `exited with status ${code}`
    setTimeout(() => broke(stderr.trim() ? `${how}: ${oneLine(stderr)}` : how), LAST_WORDS_MS).unref()
  })

  const readable = new ReadableStream<AnyMessage>({
    start(controller) {
      let unfinished = ''
      const refuse = (cause: string): void => {
        child.stdout.destroy()
        broke(cause)
      }
      child.stdout.setEncoding('utf8').on('data', (text: string) => {
        const lines = text.split('\n')
        lines[0] = unfinished + lines[0]
        unfinished = lines.pop() ?? ''
        for (const line of lines.filter(each => each.trim())) {
          const message = parse(line)
          if (!message) return refuse(`wrote something that is not the protocol: ${clip(oneLine(line), QUOTE_CHARS)}`)
          heard(message)
          if (!child.stdout.destroyed) controller.enqueue(message)
        }
        if (unfinished.length > MAX_LINE_CHARS) refuse('wrote something that is not the protocol: a line of over 32 MB')
      })
    },
    cancel: () => void child.stdout.removeAllListeners('data').resume(),
  })
  const writable = new WritableStream<AnyMessage>({
    write: message => void child.stdin.write(`${JSON.stringify(message)}\n`),
  })
  return { readable, writable }
}
