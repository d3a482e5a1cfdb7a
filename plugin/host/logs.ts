import { HiveError, messageOf } from '../../lib/contract/errors.ts'
import type { LiveSession, Log, LogEvent } from './dsh.ts'
import type { Runtime } from './runtime.ts'

export const NO_HISTORY = 'This DSH offers no way to read a session that is not loaded.'

/** Copies the log's array, so keep it off the path of every event. */
export const eventsOf = (session: LiveSession): readonly LogEvent[] =>
  session.snapshotEvents?.() ?? session.events ?? []

export const liveLog = (session: LiveSession): Log => ({ header: session.header, events: eventsOf(session) })

export function lastOf<Type extends LogEvent['type']>(log: Log, type: Type): LogEvent<Type> | undefined {
  return log.events.findLast(event => event.type === type) as LogEvent<Type> | undefined
}

export const presetOf = (log: Log): string | null =>
  lastOf(log, 'agent-preset/selected')?.data.agentPreset ?? log.header.agentPreset ?? null

/** `inspect` comes first because `readSession` lists every session, and clones every event, on each call. */
export function storedLogReader(runtime: Runtime): ((id: string) => Promise<Log>) | undefined {
  const persistence = runtime.service('sessionPersistence')
  const inspect = persistence?.inspect?.bind(persistence)
  if (inspect) return id => inspect(id).then(({ meta, events }) => ({ header: meta, events }))
  const query = runtime.service('sessionQuery')
  return query && (id => query.readSession(id).then(({ session, events }) => ({ header: session, events })))
}

/** The log of a live or a cold session, which stays cold. Null where there is no such session. */
export async function readLog(runtime: Runtime, id: string): Promise<Log | null> {
  const agent = runtime.agents.get(id)
  if (agent) return liveLog(agent.session)
  const read = storedLogReader(runtime)
  if (!read) throw new HiveError('UNSUPPORTED', `${NO_HISTORY} Open session ${id} in DSH first.`)
  try {
    return await read(id)
  } catch (cause) {
    if (messageOf(cause) === `session "${id}" not found`) return null
    throw new HiveError('HOST_ERROR', `DSH cannot read session ${id}: ${messageOf(cause)}`, { cause })
  }
}

/** As `readLog`, for a session that should exist. One that does not is told as deleted. */
export async function requireLog(runtime: Runtime, id: string): Promise<Log> {
  const log = await readLog(runtime, id)
  if (log) return log
  runtime.tell({ type: 'session-deleted', sessionId: id })
  throw new HiveError('TARGET_NOT_FOUND', `DSH no longer has session ${id}. Choose another session.`)
}
