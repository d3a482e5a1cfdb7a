// Lets a session go from DSH's memory. Each loaded session slows every other, since DSH passes events by them all.

import type { Agent } from './dsh.ts'
import { eventsOf } from './logs.ts'
import type { Runtime } from './runtime.ts'

/** What DSH's sidebar shows of a session that is not loaded. */
const LISTED_PROJECTIONS: ReadonlySet<string> = new Set(['title', 'sessionListMetadata'])

/** DSH 0.2 can restore an archived session, which its open pages would no longer list if it had been unloaded. */
export const canUnload = (runtime: Runtime): boolean => !runtime.service('workspaceRegistry')?.unarchiveSession

/**
 * DSH caches a dozen figures for every session in one JSON file, and rewrites all of it after each turn of any session.
 * A figure that is missing is worked out from the log when the session is next opened.
 */
async function trimCache(runtime: Runtime, id: string): Promise<void> {
  const cache = runtime.service('storageDomain')?.get?.('session_projcache')?.table('sessions')
  try {
    await cache?.update(id, record => ({
      ...record,
      rows: Object.fromEntries(Object.entries(record.rows).filter(([name]) => LISTED_PROJECTIONS.has(name))),
    }))
  } catch {
    // As with DSH's own writes to this cache, one that fails costs only time.
  }
}

/** DSH has no call for this: it keeps every session that it has loaded until it exits. */
export async function unload(runtime: Runtime, agent: Agent, isStillWanted = (): boolean => true): Promise<void> {
  await runtime.service('sessions')?.flush(agent.session)
  if (runtime.closing || !isStillWanted()) return
  await runtime.endEffect(`agentLoop.lifecycle(${agent.id})`)
  // Not awaited, as it waits behind every write that DSH has queued.
  if (!runtime.agents.get(agent.id)) void trimCache(runtime, agent.id)
}

/** One that a person has typed in stays, since unloading takes a session off DSH's open pages until they reload. */
export async function unloadIfUnused(runtime: Runtime, id: string): Promise<void> {
  const agent = runtime.agents.get(id)
  if (!agent || !canUnload(runtime)) return
  const { inbox, session } = agent
  const isUnused = (): boolean =>
    agent.status === 'idle' &&
    inbox.nextTurn.length + inbox.nextStep.length === 0 &&
    !eventsOf(session).some(({ type, data }) => type === 'user/message' && data.source.kind === 'user')
  await unload(runtime, agent, isUnused)
}
