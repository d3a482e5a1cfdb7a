// Finds, creates, renames and wakes the host's sessions.

import { AsyncLocalStorage } from 'node:async_hooks'
import { realpath, stat } from 'node:fs/promises'
import { isAbsolute } from 'node:path'
import { HiveError, messageOf } from '../../../lib/contract/errors.ts'
import type { Participant } from '../../core/agent-messages.ts'
import { isStorageFault } from '../../core/public.ts'
import { type Controller, controllerOf } from './controller.ts'
import type { Agent, LiveSession, ModelRoute } from './dsh.ts'
import type { ActivityOf } from './events.ts'
import { archivedIds, factsOfLog, factsOfSummary } from './facts.ts'
import { flushSession } from './flush.ts'
import type { Host } from './host.ts'
import { eventsOf, lastOf, liveLog, readLog, requireLog } from './logs.ts'
import { noteMessage, textOf } from './messages.ts'
import { findModel, listModels, selectModel } from './models.ts'
import type { SessionPermissions } from './permissions.ts'
import type { Runtime } from './runtime.ts'
import { shuttingDown, unlessClosing } from './shutdown.ts'

type HostSessions = Pick<
  Host,
  | 'participants'
  | 'participant'
  | 'presets'
  | 'models'
  | 'checkSession'
  | 'createSession'
  | 'renameSession'
  | 'personTyped'
  | 'wake'
>

export const NO_WAKE = 'This DSH profile cannot load a stored session, so only live ones take relays.'
export const NO_CREATE = 'This DSH profile cannot create sessions for a plugin.'

async function assertFolder(path: string): Promise<void> {
  if (!isAbsolute(path))
    throw new HiveError('INVALID_ARGUMENT', `"${path}" is not an absolute path. Give the folder's full path.`, {
      details: { reason: 'RELATIVE_PATH', path },
    })
  const found = await stat(path).catch(() => null)
  if (!found?.isDirectory()) {
    throw new HiveError(
      'INVALID_ARGUMENT',
      `There is no folder at ${path}. Create it first, or give one that exists.`,
      { details: { reason: 'NO_FOLDER', path } },
    )
  }
}

export function createHostSessions(
  runtime: Runtime,
  activityOf: ActivityOf,
  permissions: SessionPermissions,
): HostSessions {
  const liveFacts = (agent: Agent): Participant => factsOfLog(liveLog(agent.session), archivedIds(runtime))

  // DSH stores a session before its call gives the id, and giving it an id of ours would have it list every log.
  const creation = new AsyncLocalStorage<{ id?: string; onBegun?(id: string): void }>()
  runtime.on('agent/created', ({ agent }) => {
    const current = creation.getStore()
    // Whatever the new agent later creates inherits this context.
    if (!current || current.id) return
    current.id = agent.id
    try {
      current.onBegun?.(agent.id)
    } catch (fault) {
      // The call after DSH's meets the full disk again, and fails the creation.
      if (!isStorageFault(fault)) throw fault
    }
  })

  /** DSH takes its services away one by one as it shuts down, which must not pass for a lasting fault. */
  function findController(): Controller | undefined {
    const controller = controllerOf(runtime)
    if (!controller && runtime.closing) throw shuttingDown()
    return controller
  }

  /** Callers take the session for durable afterwards, so a shutdown that has taken the store away must show. */
  async function store(session: LiveSession): Promise<void> {
    if (!runtime.service('sessions') && runtime.closing) throw shuttingDown()
    await flushSession(runtime, session)
  }

  async function presets(): Promise<string[]> {
    const known = (await runtime.service('agentPresets')?.list()) ?? []
    return known.filter(preset => preset.broken === undefined).map(preset => preset.id)
  }

  async function assertPreset(preset: string): Promise<void> {
    const known = await presets()
    if (known.includes(preset)) return
    throw new HiveError('INVALID_ARGUMENT', `DSH has no preset "${preset}". Use one of: ${known.join(', ')}.`, {
      details: { reason: 'NO_PRESET', name: preset },
    })
  }

  async function wake(id: string): Promise<void> {
    if (runtime.agents.get(id)) return
    const controller = findController()
    if (!controller) throw new HiveError('TARGET_UNAVAILABLE', NO_WAKE)
    try {
      await controller.wake(id)
    } catch (cause) {
      if (runtime.closing) throw shuttingDown(cause)
      await requireLog(runtime, id)
      throw new HiveError('HOST_ERROR', `DSH cannot load session ${id}: ${messageOf(cause)}`, { cause })
    }
  }

  async function renameSession(id: string, title: string): Promise<void> {
    const titles = runtime.service('sessionTitle')
    if (!titles) throw new HiveError('UNSUPPORTED', 'This DSH profile keeps no session titles.')
    await wake(id)
    const { session } = runtime.liveAgent(id)
    try {
      await titles.rename(session, title)
    } catch (cause) {
      throw new HiveError('INVALID_ARGUMENT', `DSH refused that title (${messageOf(cause)}). Choose another.`, {
        cause,
      })
    }
    await store(session)
  }

  /** DSH hides a session that has had no turn, and its "New Session" takes one over. An empty turn calls no model. */
  async function runEmptyTurn(agent: Agent, route: ModelRoute | undefined): Promise<void> {
    const activity = activityOf(agent.session)
    const stopEmptying = runtime.intercept('agent/pre-step', async (step, next) => {
      if (step.agent !== agent) return next()
      stopEmptying()
      if (route) selectModel(agent, route)
      return { kind: 'enter', messages: [] }
    })
    activity.silent = true
    try {
      agent.followup(noteMessage('New session', agent.session.header))
      await agent.whenIdle()
    } finally {
      activity.silent = false
      stopEmptying()
    }
  }

  /**
   * Of a session that has had no turn. With no title either, it is what a "New Session" or a failed creation left,
   * and DSH's own list hides it too. The list's title is only a cache, so the log is asked.
   */
  async function isUnused(id: string): Promise<boolean> {
    if (runtime.agents.get(id)) return false
    // A log that cannot be read leaves its session listed; whoever opens it hears why.
    const log = await readLog(runtime, id).catch(() => null)
    return log !== null && !lastOf(log, 'session/title')
  }

  const sessions: HostSessions = {
    presets,
    models: () => listModels(runtime),
    wake,
    renameSession,

    async participants() {
      const summaries = await findController()?.list()
      if (!summaries) return runtime.agents.list().map(liveFacts)
      const archived = archivedIds(runtime)
      const listed: Participant[] = []
      for (const summary of summaries) {
        if (summary.blank && (await isUnused(summary.sessionId))) continue
        listed.push(factsOfSummary(summary, archived))
      }
      return listed
    },

    async participant(id) {
      if (!runtime.agents.get(id) && !findController()) return null
      const log = await readLog(runtime, id)
      return log && factsOfLog(log, archivedIds(runtime))
    },

    async checkSession({ cwd, preset, model }) {
      await assertFolder(cwd)
      if (preset !== undefined) await assertPreset(preset)
      if (model !== undefined) await findModel(runtime, model)
      return realpath(cwd)
    },

    async createSession(spec) {
      const { cwd, title, preset, model } = spec
      const controller = findController()
      const workspaces = runtime.service('workspaceRegistry')
      if (!controller || !workspaces) throw new HiveError('UNSUPPORTED', `${NO_CREATE} Use the web profile.`)
      await assertFolder(cwd)
      if (preset !== undefined) await assertPreset(preset)
      const route = model === undefined ? undefined : await findModel(runtime, model)
      const limit = await permissions.limitTo(spec)
      let id: string
      try {
        const workspace = await workspaces.create(cwd)
        const request = { workspaceId: workspace.id, ...(preset && { agentPreset: preset }) }
        id = await creation.run({ onBegun: spec.onBegun }, () => controller.create(request))
      } catch (cause) {
        throw new HiveError('HOST_ERROR', `DSH cannot create a session in ${cwd}: ${messageOf(cause)}`, { cause })
      }
      spec.onBegun?.(id)
      const agent = runtime.liveAgent(id)
      limit(agent.session)
      await runEmptyTurn(agent, route)
      if (title === undefined) await store(agent.session)
      else await renameSession(id, title)
      return liveFacts(agent)
    },

    personTyped(id, text) {
      const session = runtime.agents.get(id)?.session
      return (session ? eventsOf(session) : []).some(
        ({ type, data }) =>
          type === 'user/message' && data.source.kind === 'user' && textOf(data.content).includes(text),
      )
    },
  }

  return {
    ...sessions,
    participants: () => sessions.participants().catch(unlessClosing(runtime)),
    checkSession: spec => sessions.checkSession(spec).catch(unlessClosing(runtime)),
    createSession: spec => sessions.createSession(spec).catch(unlessClosing(runtime)),
  }
}
