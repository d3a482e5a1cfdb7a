// Archives a session, ends its work, and lets it go from memory.

import { existsSync } from 'node:fs'
import { HiveError, messageOf } from '../../../lib/contract/errors.ts'
import type { Services } from './dsh.ts'
import type { Host } from './host.ts'
import { requireLog } from './logs.ts'
import { PLUGIN } from './messages.ts'
import type { Runtime } from './runtime.ts'
import { unlessClosing } from './shutdown.ts'
import { canUnload, unload } from './unload.ts'

export const NO_ARCHIVE = 'This DSH profile cannot archive sessions, so temporary ones stay in its list.'

/** A temporary folder's workspace would stay in DSH's sidebar for good. Only the entry goes: the logs stay. */
async function dropSpentWorkspace(registry: Services['workspaceRegistry'], sessionId: string): Promise<void> {
  const workspace = registry.list?.().find(({ sessionIds }) => sessionIds.includes(sessionId))
  if (!workspace || existsSync(workspace.path)) return
  const archived = new Set(registry.archivedSessionIds)
  if (workspace.sessionIds.every(id => archived.has(id))) await registry.delete?.(workspace.id)
}

export function createArchive(
  runtime: Runtime,
  background: Pick<Host, 'backgroundWork' | 'stopBackgroundWork'>,
): Host['archiveSession'] {
  async function archive(id: string): Promise<void> {
    const registry = runtime.service('workspaceRegistry')
    if (!registry?.archiveSession) throw new HiveError('UNSUPPORTED', `${NO_ARCHIVE} Use the web profile.`)
    try {
      // Without the option, 0.2 refuses a session that is at work.
      await registry.archiveSession(id, { stopActivity: true })
    } catch (cause) {
      await requireLog(runtime, id)
      throw new HiveError('HOST_ERROR', `DSH cannot archive session ${id}: ${messageOf(cause)}`, { cause })
    }
    await dropSpentWorkspace(registry, id).catch(runtime.report)
    const agent = runtime.agents.get(id)
    if (!agent) return
    for (const work of background.backgroundWork(id)) background.stopBackgroundWork(id, work.id)
    agent.cancel({ kind: 'hook', reason: `Archived through ${PLUGIN}` }, { keepInbox: false })
    if (!canUnload(runtime)) return
    // It is not awaited, as the caller may be a tool of this very session.
    agent
      .whenIdle()
      .then(() => unload(runtime, agent))
      .catch(runtime.report)
  }

  return id => archive(id).catch(unlessClosing(runtime))
}
