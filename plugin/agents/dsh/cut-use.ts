// What a model call used when its stream broke off or was stopped. Providers bill it, and report use only at the end.

import type { ModelUse } from '../../core/agent-messages.ts'
import type { LogEvent, ModelRoute, StreamChunk } from './dsh.ts'
import { isRewrite, modelUseOf } from './messages.ts'

/** Near enough for English, code and Chinese alike. */
const BYTES_PER_TOKEN = 4

const PROMPT_EVENTS = new Set(['user/message', 'assistant/message', 'tool/result'])

const tokensIn = (bytes: number): number => Math.ceil(bytes / BYTES_PER_TOKEN)

export const outputBytesOf = ({ text, argumentsDelta }: StreamChunk): number =>
  Buffer.byteLength(text ?? argumentsDelta ?? '')

/** The prompt is the last one that was reported, and what the log has gained since. */
export function estimateUse({ provider, model }: ModelRoute, log: readonly LogEvent[], outputBytes: number): ModelUse {
  const reportedBy = (event: LogEvent | undefined): ModelUse | null =>
    event?.type === 'assistant/message' && !event.data.interrupted && !isRewrite(event) ? modelUseOf(event) : null
  const at = log.findLastIndex(reportedBy)
  const last = reportedBy(log[at])
  const since = log.slice(at + 1).filter(event => PROMPT_EVENTS.has(event.type) && !isRewrite(event))
  const header = last ? undefined : log.findLast(({ type }) => type === 'request/header')
  const added = (last?.output ?? 0) + tokensIn(Buffer.byteLength(JSON.stringify([header, since])))
  const earlier = last ? last.input + last.cachedInput : 0
  const cachedInput = last?.cachedInput || last?.cacheWrite ? earlier : 0
  const input = earlier - cachedInput + added
  return { provider, model, input, cachedInput, output: tokensIn(outputBytes), cut: true }
}

/** For the turn that holds position `seq`, which a kill of its host ended. Undefined where no model was answering then. */
export function cutUseOf(events: readonly LogEvent[], seq: number): ModelUse | undefined {
  const next = events.findIndex(event => event.seq > seq && event.type === 'turn/start')
  const log = next < 0 ? events : events.slice(0, next)
  let bytes = 0
  for (const event of log.toReversed()) {
    if (event.type === 'assistant/chunk' && event.data.chunk.type !== 'finish') bytes += outputBytesOf(event.data.chunk)
    // The next load adds these two.
    else if (event.type !== 'step/end' && event.type !== 'turn/end') break
  }
  const header = log.findLast(event => event.type === 'request/header')
  return bytes > 0 && header ? estimateUse(header.data.header.config, log, bytes) : undefined
}
