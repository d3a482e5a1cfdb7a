// The model calls for a session that no response in its log tells of: compactions, titles, and streams that were cut.
// Searches report no use.

import type { ModelUse } from '../../core/agent-messages.ts'
import { estimateUse, outputBytesOf } from './cut-use.ts'
import type { LiveSession, ModelCall, StreamChunk, Usage } from './dsh.ts'
import { isSubagent, rootOf } from './events.ts'
import { eventsOf } from './logs.ts'
import { toModelUse } from './messages.ts'
import type { Runtime } from './runtime.ts'

type Heard = { usage: Usage | undefined; bytes: number; isWhole: boolean }

const CUT_ENDINGS = new Set<string | undefined>(['error', 'aborted'])

export function watchHostUse(runtime: Runtime): void {
  function tell(session: LiveSession, use: ModelUse): void {
    const root = isSubagent(session) && rootOf(runtime, session)
    runtime.tell(root ? { type: 'background-spent', ...root, use } : { type: 'host-spent', sessionId: session.id, use })
  }

  runtime.onLog((session, event) => {
    if (event.type === 'compaction/summary' && event.data.usage) tell(session, toModelUse(event.data, event.data.usage))
  })

  function unloggedUse(session: LiveSession, call: ModelCall, { usage, bytes, isWhole }: Heard): ModelUse | undefined {
    // The log has only a title's request.
    if (call.purpose === 'session-title') return usage && toModelUse(call, usage)
    // A stopped step is logged with the use that it has reported.
    if (isWhole || (usage && call.signal?.aborted)) return undefined
    const reported = toModelUse(call, usage)
    if (reported.output > 0) return { ...reported, cut: true }
    if (bytes > 0) return estimateUse(call, eventsOf(session), bytes)
    return reported.input + reported.cachedInput > 0 ? { ...reported, cut: true } : undefined
  }

  async function* metered(
    session: LiveSession,
    call: ModelCall,
    stream: AsyncIterable<StreamChunk>,
  ): AsyncIterable<StreamChunk> {
    const heard: Heard = { usage: undefined, bytes: 0, isWhole: false }
    try {
      for await (const chunk of stream) {
        if (chunk.type === 'usage') heard.usage = chunk.usage
        else if (chunk.type === 'finish') heard.isWhole = !CUT_ENDINGS.has(chunk.reason?.kind)
        else heard.bytes += outputBytesOf(chunk)
        yield chunk
      }
    } finally {
      runtime.guard(() => {
        const use = unloggedUse(session, call, heard)
        if (use) tell(session, use)
      })
    }
  }

  runtime.interceptStreams((call, next) => {
    const session = runtime.agents.get(call.sessionId ?? '')?.session
    return session ? metered(session, call, next()) : next()
  })
}
