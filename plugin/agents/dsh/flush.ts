// Writes a live session's log to the disk.

import { messageOf, saysDiskIsFull } from '../../../lib/contract/errors.ts'
import type { LiveSession } from './dsh.ts'
import { eventsOf } from './logs.ts'
import type { Runtime } from './runtime.ts'

/**
 * DSH 0.1.0 writes to a log as it loads the session. If that write fails, it gives the same error for every later one
 * until it restarts. This has its writer make that first write again; the writer skips what is stored already.
 */
async function redoFirstWrite(runtime: Runtime, session: LiveSession): Promise<boolean> {
  const writer = runtime.service('sessionPersistence')?.coordinator
  const live = writer?.live?.get(session)
  if (!live?.init || !writer?.serialize || !writer.appendLiveBatch) return false
  if (!saysDiskIsFull(await live.init.then(() => '', messageOf))) return false
  live.init = writer.serialize(session.id, async () => writer.appendLiveBatch?.(session.id, eventsOf(session)))
  await live.init
  return true
}

export async function flushSession(runtime: Runtime, session: LiveSession): Promise<void> {
  try {
    await runtime.service('sessions')?.flush(session)
  } catch (fault) {
    if (!(await redoFirstWrite(runtime, session))) throw fault
    await runtime.service('sessions')?.flush(session)
  }
}
