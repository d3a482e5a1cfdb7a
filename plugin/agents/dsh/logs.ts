import { HiveError, messageOf } from '../../../lib/contract/errors.ts'
import type { Agent, LiveSession, Log, LogEvent } from './dsh.ts'
import type { Runtime } from './runtime.ts'
import { shuttingDown } from './shutdown.ts'

export const NO_HISTORY = 'This DSH offers no way to read a session that is not loaded.'

export const NO_LIVE_LOG =
  "This DSH offers no way to read a loaded session's log, so a relay between sessions waits for you to allow it. Upgrade Session Hive."

/** Our own copies of the logs of live sessions, for a DSH whose sessions no longer hand out theirs. */
const copies = new WeakMap<LiveSession, { events: LogEvent[]; whole: boolean }>()

const handsOutLog = (session: LiveSession): boolean => 'snapshotEvents' in session || 'events' in session

export const isReadable = (session: LiveSession): boolean => handsOutLog(session) || copies.get(session)?.whole === true

/** Copies the log's array, so keep it off the path of every event. A log that cannot be read is never taken for empty. */
export function eventsOf(session: LiveSession): readonly LogEvent[] {
  const copy = copies.get(session)
  const events = session.snapshotEvents?.() ?? session.events ?? (copy?.whole ? copy.events : undefined)
  if (!events) throw new HiveError('UNSUPPORTED', NO_LIVE_LOG)
  return events
}

function observedLogReader(runtime: Runtime): ((id: string) => Promise<Log>) | undefined {
  const query = runtime.service('sessionQuery')
  const observe = query?.observeSession?.bind(query)
  if (!observe) return undefined
  return async id => {
    const observation = await observe(id, { projectionMode: 'none' })
    try {
      return { header: observation.header, events: observation.events }
    } finally {
      observation[Symbol.dispose]()
    }
  }
}

/** DSH 0.2 deprecates `snapshotEvents` for a reader that must be awaited, and delivery cannot wait. Call before `createHost`. */
export async function copyLiveLogs(runtime: Runtime): Promise<void> {
  const read = observedLogReader(runtime)
  if (!read) return
  const copyOf = async ({ session }: Agent): Promise<void> => {
    if (handsOutLog(session)) return
    const copy = { events: [] as LogEvent[], whole: false }
    copies.set(session, copy)
    for (const event of (await read(session.id)).events) copy.events[event.seq] = event
    copy.whole = true
  }
  runtime.on('session/event', (session, event) => {
    const copy = copies.get(session)
    if (copy) copy.events[event.seq] = event
  })
  runtime.beforeAgentStarts(copyOf)
  await Promise.all(runtime.agents.list().map(agent => copyOf(agent).catch(runtime.report)))
}

export const liveLog = (session: LiveSession): Log => ({ header: session.header, events: eventsOf(session) })

export function lastOf<Type extends LogEvent['type']>(log: Log, type: Type): LogEvent<Type> | undefined {
  return log.events.findLast(event => event.type === type) as LogEvent<Type> | undefined
}

export const presetOf = (log: Log): string | null =>
  lastOf(log, 'agent-preset/selected')?.data.agentPreset ?? log.header.agentPreset ?? null

/** `readSession` comes last because it lists every session, and clones every event, on each call. */
export function storedLogReader(runtime: Runtime): ((id: string) => Promise<Log>) | undefined {
  const persistence = runtime.service('sessionPersistence')
  const inspect = persistence?.inspect?.bind(persistence)
  if (inspect) return id => inspect(id).then(({ meta, events }) => ({ header: meta, events }))
  const query = runtime.service('sessionQuery')
  return (
    observedLogReader(runtime) ??
    (query && (id => query.readSession(id).then(({ session, events }) => ({ header: session, events }))))
  )
}

/** The log of a live or a cold session, which stays cold. Null where there is no such session. */
export async function readLog(runtime: Runtime, id: string): Promise<Log | null> {
  const agent = runtime.agents.get(id)
  if (agent) return liveLog(agent.session)
  const read = storedLogReader(runtime)
  if (!read && runtime.closing) throw shuttingDown()
  if (!read) throw new HiveError('UNSUPPORTED', `${NO_HISTORY} Open session ${id} in DSH first.`)
  try {
    return await read(id)
  } catch (cause) {
    if (runtime.closing) throw shuttingDown(cause)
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
