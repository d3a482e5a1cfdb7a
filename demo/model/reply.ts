import { setTimeout as sleep } from 'node:timers/promises'

/** What a script can make the model do. A plain string is a text reply. */
export type Reply = string | ReplySpec

export interface ReplySpec {
  text?: string
  calls?: ToolCall[]
  /** Token figures to report. Without them, the server estimates from the sizes. */
  usage?: Usage
  /** Answers with this HTTP error in place of a stream. */
  failure?: { status: number; message: string }
  /** Drops the connection after the text, before the stream's end. */
  broken?: boolean
  /** Awaited after the first byte, so that the turn is visibly under way. */
  pause?: () => Promise<unknown>
}

export interface ToolCall {
  name: string
  /** A string is sent as it is, which lets a script send malformed JSON. */
  args: unknown
}

export interface Usage {
  /** Uncached input tokens. */
  input: number
  output: number
  cached?: number
}

export function toSpec(reply: Reply): ReplySpec {
  return typeof reply === 'string' ? { text: reply } : reply
}

export function call(name: string, args: unknown = {}): ReplySpec {
  return { calls: [{ name, args }] }
}

/** One model step made of several parts: text, and any number of tool calls. */
export function together(...parts: Reply[]): ReplySpec {
  const specs = parts.map(toSpec)
  return { text: specs.map(spec => spec.text ?? '').join(''), calls: specs.flatMap(spec => spec.calls ?? []) }
}

/** The host fails the turn at once on 400, 401 and 402, and retries 429 and 5xx. */
export function fail(status = 400, message = 'The scripted model refused this request'): ReplySpec {
  return { failure: { status, message } }
}

/** A stream that breaks off. The host retries it. */
export function broken(text = 'I was about to'): ReplySpec {
  return { text, broken: true }
}

export function withUsage(reply: Reply, usage: Usage): ReplySpec {
  return { ...toSpec(reply), usage }
}

/** Takes about as long as a real model might, so that a person can watch. */
export function slowly(reply: Reply, ms: number): ReplySpec {
  return { ...toSpec(reply), pause: () => sleep(ms, undefined, { ref: false }) }
}
