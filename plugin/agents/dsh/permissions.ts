// What a session may do without asking a person.

import { HiveError } from '../../../lib/contract/errors.ts'
import type { LiveSession, Log } from './dsh.ts'
import type { Reach } from './host.ts'
import { isReadable, lastOf, liveLog, NO_LIVE_LOG, presetOf, requireLog } from './logs.ts'
import type { Runtime } from './runtime.ts'

/** Narrowest first. `auto` is the full access of later versions, with a model reviewing each call. */
const MODES = ['read-only', 'workspace-write', 'auto', 'danger-full-access']

/** Its tools run the model's code inside DSH's own process, whatever the sandbox says. */
const UNCONFINED_PRESET = 'cordis'

const SETTINGS = ['permission/preset', 'sandbox/mode', 'approval/policy'] as const
const CHANGES: ReadonlySet<string> = new Set([...SETTINGS, 'agent-preset/selected'])

export function reachOf(log: Log, defaultMode: string): Reach {
  const reviewed = lastOf(log, 'permission/preset')?.data.preset === 'auto'
  return { mode: reviewed ? 'auto' : (lastOf(log, 'sandbox/mode')?.data.mode ?? defaultMode), preset: presetOf(log) }
}

/** The log of a session that has DSH's defaults. */
const UNCHANGED: Log = { header: { id: '', version: 0, createdAt: 0 }, events: [] }

const isUnconfined = ({ mode, preset }: Reach): boolean => mode === 'danger-full-access' || preset === UNCONFINED_PRESET

/** A mode that we do not know counts as wider than any other. */
export function isWider(target: Reach, sender: Reach): boolean {
  if (isUnconfined(sender)) return false
  if (isUnconfined(target)) return true
  const rank = MODES.indexOf(target.mode)
  return target.mode !== sender.mode && (rank < 0 || rank > MODES.indexOf(sender.mode))
}

export type Permissions = {
  reachOf(id: string | null): Promise<Reach>
  isWiderThan(target: string | null, sender: Reach): Promise<boolean>
  hasWiderPermissions(target: string | null, sender: string | null): Promise<boolean>
  /** Refuses a preset that is wider than the creator, and gives the step that narrows the new session. */
  limitTo(creator: string | null, preset: string | undefined): Promise<(session: LiveSession) => void>
}

export function createPermissions(runtime: Runtime): Permissions {
  const known = new Map<string, Reach>()
  // Without a sandbox, nothing confines any session.
  const reachIn = (log: Log): Reach =>
    reachOf(log, runtime.service('sandboxPolicy')?.defaultMode ?? 'danger-full-access')

  runtime.onLog((session, event) => {
    if (CHANGES.has(event.type)) known.delete(session.id)
  })
  runtime.on('agent/created', ({ agent }) => known.delete(agent.id))

  async function reach(id: string | null): Promise<Reach> {
    if (id === null) return reachIn(UNCHANGED)
    const cached = known.get(id)
    if (cached) return cached
    const stored = await requireLog(runtime, id)
    const session = runtime.agents.get(id)?.session
    const found = reachIn(session ? liveLog(session) : stored)
    known.set(id, found)
    return found
  }

  return {
    reachOf: reach,

    async isWiderThan(target, sender) {
      const live = target ? runtime.agents.get(target)?.session : undefined
      return (live && !isReadable(live)) || isWider(await reach(target), sender)
    },

    async hasWiderPermissions(target, sender) {
      const live = [target, sender].flatMap(id => (id ? (runtime.agents.get(id)?.session ?? []) : []))
      if (live.every(isReadable)) return isWider(await reach(target), await reach(sender))
      // What cannot be compared is left to a person.
      runtime.report(new HiveError('UNSUPPORTED', NO_LIVE_LOG))
      return true
    },

    async limitTo(creator, preset) {
      const log = creator === null ? UNCHANGED : await requireLog(runtime, creator)
      const limit = reachIn(log)
      const chosen = preset ?? runtime.service('agentPresets')?.defaultId ?? null
      if (isWider({ ...limit, preset: chosen }, limit)) {
        const message = `The preset "${chosen}" may do more than the session that asks for it. Name another preset, or have a person create the session.`
        throw new HiveError('WIDER_PERMISSIONS', message)
      }
      return session => {
        if (!isWider(reachIn(liveLog(session)), limit)) return
        for (const type of SETTINGS) {
          const setting = lastOf(log, type)?.data ?? (type === 'sandbox/mode' ? { mode: limit.mode } : undefined)
          if (setting) session.append(type, setting)
        }
      }
    },
  }
}
