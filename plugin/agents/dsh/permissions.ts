// Reads a DSH session's permissions from its log, and narrows those of a new one.

import { HiveError } from '../../../lib/contract/errors.ts'
import type { SessionSpec } from '../../core/agent-kind.ts'
import { isWider, type Permissions, UNKNOWN_PERMISSIONS } from '../../core/permissions.ts'
import type { LiveSession, Log } from './dsh.ts'
import { isReadable, lastOf, liveLog, NO_LIVE_LOG, presetOf, requireLog } from './logs.ts'
import type { Runtime } from './runtime.ts'

const SETTINGS = ['permission/preset', 'sandbox/mode', 'approval/policy'] as const
const CHANGES: ReadonlySet<string> = new Set([...SETTINGS, 'agent-preset/selected'])

export function permissionsIn(log: Log, defaultMode: string): Permissions {
  const reviewed = lastOf(log, 'permission/preset')?.data.preset === 'auto'
  return { mode: reviewed ? 'auto' : (lastOf(log, 'sandbox/mode')?.data.mode ?? defaultMode), preset: presetOf(log) }
}

/** The log of a session that has DSH's defaults. */
const UNCHANGED: Log = { header: { id: '', version: 0, createdAt: 0 }, events: [] }

export type SessionPermissions = {
  of(id: string): Promise<Permissions>
  ofNewSession(): Permissions
  /** Refuses a preset that is wider than the spec's `limit`, and gives the step that narrows the new session. */
  limitTo(spec: SessionSpec): Promise<(session: LiveSession) => void>
}

export function createPermissions(runtime: Runtime): SessionPermissions {
  const known = new Map<string, Permissions>()
  // Without a sandbox, nothing confines any session.
  const read = (log: Log): Permissions =>
    permissionsIn(log, runtime.service('sandboxPolicy')?.defaultMode ?? 'danger-full-access')

  runtime.onLog((session, event) => {
    if (CHANGES.has(event.type)) known.delete(session.id)
  })
  runtime.on('agent/created', ({ agent }) => known.delete(agent.id))

  return {
    ofNewSession: () => read(UNCHANGED),

    async of(id) {
      const live = runtime.agents.get(id)?.session
      if (live && !isReadable(live)) {
        runtime.report(new HiveError('UNSUPPORTED', NO_LIVE_LOG))
        return UNKNOWN_PERMISSIONS
      }
      const cached = known.get(id)
      if (cached) return cached
      const stored = await requireLog(runtime, id)
      const session = runtime.agents.get(id)?.session
      const found = read(session ? liveLog(session) : stored)
      known.set(id, found)
      return found
    },

    async limitTo({ limit, creatorId, preset }) {
      if (!limit) return () => {}
      const log = creatorId === undefined ? UNCHANGED : await requireLog(runtime, creatorId)
      const chosen = preset ?? runtime.service('agentPresets')?.defaultId ?? null
      if (isWider({ ...limit, preset: chosen }, limit)) {
        const message = `The preset "${chosen}" may do more than the session that asks for it. Name another preset, or have a person create the session.`
        throw new HiveError('WIDER_PERMISSIONS', message)
      }
      return session => {
        if (!isWider(read(liveLog(session)), limit)) return
        for (const type of SETTINGS) {
          const setting = lastOf(log, type)?.data ?? (type === 'sandbox/mode' ? { mode: limit.mode } : undefined)
          if (setting) session.append(type, setting)
        }
      }
    },
  }
}
