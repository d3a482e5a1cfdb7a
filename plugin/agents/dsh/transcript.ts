// A session's log, as a person reads it.

import type { TranscriptEntry } from '../../../lib/contract/sessions.ts'
import { clip } from '../../../lib/contract/text.ts'
import type { LogEvent, Message } from './dsh.ts'
import { isMail, isRewrite, resultOf, textOf } from './messages.ts'
import { endingOf } from './turns.ts'

/** The whole of anything longer is one jump away, in DSH. */
const SPEECH_CHARS = 20_000
const DETAIL_CHARS = 2000

/** How the result of one of our tools begins where it refused. The host takes that for a success. */
const REFUSAL = '{"ok":false,'

type Body = Omit<TranscriptEntry, 'seq' | 'at'>
type Results = Map<string, ReturnType<typeof resultOf>>

function messageBody(message: Message): Body {
  const text = textOf(message.content)
  if (message.source.kind === 'user') return { kind: 'person', text: clip(text, SPEECH_CHARS) }
  if (!isMail(message)) return { kind: 'context', text: clip(text, DETAIL_CHARS) }
  const card = message.source.hive
  const relayId = card?.kind === 'relay' ? card.relayIds[0] : undefined
  return {
    kind: 'mail',
    text: clip(text, SPEECH_CHARS),
    ...(relayId && { relayId }),
    mailKind: card?.kind,
    steerIds: card?.steerIds,
  }
}

function bodyOf(event: LogEvent, results: Results): Body | undefined {
  switch (event.type) {
    case 'user/message':
      return messageBody(event.data)
    case 'assistant/message': {
      const text = textOf(event.data.message.content)
      return text.trim() ? { kind: 'assistant', text: clip(text, SPEECH_CHARS) } : undefined
    }
    case 'tool/call': {
      const result = results.get(event.data.callId)
      results.delete(event.data.callId)
      const shown = result ? clip(textOf(result.content), DETAIL_CHARS) : null
      const tool = {
        name: event.data.name,
        result: shown,
        failed: result?.failed || shown?.startsWith(REFUSAL) === true,
      }
      return { kind: 'tool', text: clip(event.data.arguments, DETAIL_CHARS), tool }
    }
    case 'turn/end': {
      const ending = endingOf(event.data.reason)
      if (ending.kind === 'completed') return undefined
      return ending.kind === 'failed' ? { kind: 'failure', text: ending.cause } : { kind: 'stop', text: '' }
    }
    default:
      return undefined
  }
}

/** Reads backwards, so the newest page of a long log costs no more than that of a short one. */
export function transcriptOf(
  events: readonly LogEvent[],
  { limit, beforeSeq = events.length }: { limit: number; beforeSeq?: number },
): { entries: TranscriptEntry[]; hasMore: boolean } {
  const entries: TranscriptEntry[] = []
  const results: Results = new Map()
  // A call on this page may have its result on the next, but always within its own step.
  let start = Math.min(beforeSeq, events.length)
  while (start < events.length && events[start]?.type !== 'step/end') start++

  for (let seq = start - 1; seq >= 0 && entries.length <= limit; seq--) {
    const event = events[seq]
    if (!event || isRewrite(event)) continue
    if (event.type === 'tool/result') {
      const result = resultOf(event)
      results.set(result.callId, result)
    }
    const body = seq < beforeSeq ? bodyOf(event, results) : undefined
    if (body) entries.push({ seq, at: event.time, ...body })
  }
  return { entries: entries.slice(0, limit).reverse(), hasMore: entries.length > limit }
}
