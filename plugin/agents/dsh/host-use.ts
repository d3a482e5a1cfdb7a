// The model calls that DSH makes for a session outside its steps: compactions and titles. Searches report no use.

import type { LiveSession, ModelRoute, StreamChunk, Usage } from './dsh.ts'
import { isSubagent, rootOf } from './events.ts'
import { toModelUse } from './messages.ts'
import type { Runtime } from './runtime.ts'

export function watchHostUse(runtime: Runtime): void {
  function tell(session: LiveSession | undefined, route: ModelRoute, usage: Usage | undefined): void {
    if (!session || !usage) return
    const use = toModelUse(route, usage)
    const root = isSubagent(session) && rootOf(runtime, session)
    runtime.tell(root ? { type: 'background-spent', ...root, use } : { type: 'host-spent', sessionId: session.id, use })
  }

  runtime.onLog((session, event) => {
    if (event.type === 'compaction/summary') tell(session, event.data, event.data.usage)
  })

  async function* metered(
    sessionId: string,
    route: ModelRoute,
    stream: AsyncIterable<StreamChunk>,
  ): AsyncIterable<StreamChunk> {
    let usage: Usage | undefined
    try {
      for await (const chunk of stream) {
        if (chunk.type === 'usage') usage = chunk.usage
        yield chunk
      }
    } finally {
      tell(runtime.agents.get(sessionId)?.session, route, usage)
    }
  }

  // The log has only a title's request, so its use is read from the stream.
  runtime.interceptStreams((call, next) =>
    call.purpose === 'session-title' && call.sessionId ? metered(call.sessionId, call, next()) : next(),
  )
}
