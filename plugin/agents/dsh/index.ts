import { createArchive } from './archive.ts'
import { createBackground } from './background.ts'
import { createDelivery } from './delivery.ts'
import { isSubagent, rootOf, watchTurns } from './events.ts'
import { watchFacts } from './facts.ts'
import { featuresOf, isHeadless } from './features.ts'
import type { Host } from './host.ts'
import { watchHostUse } from './host-use.ts'
import { eventsOf, readLog, requireLog } from './logs.ts'
import { followDefaultRoute } from './models.ts'
import { createPermissions } from './permissions.ts'
import { createPrompts } from './prompts/index.ts'
import type { Runtime } from './runtime.ts'
import { confine } from './sandbox.ts'
import { createHostSessions } from './sessions.ts'
import { runCommand } from './shell.ts'
import { unlessClosing, whileRunning } from './shutdown.ts'
import { watchStepHook } from './step-hook.ts'
import { createStepGuard } from './steps.ts'
import { createTools } from './tools.ts'
import { transcriptOf } from './transcript.ts'
import { replayLog } from './turns.ts'
import { unloadIfUnused } from './unload.ts'
import { addressOf } from './web.ts'

/** Call once every other plugin has loaded. All that it registers is undone as ours unloads. */
export function createHost(runtime: Runtime): Host {
  const activityOf = watchTurns(runtime)
  const permissions = createPermissions(runtime)
  const background = createBackground(runtime, activityOf)
  const { cancelTurn, ...delivery } = createDelivery(runtime, activityOf)
  const brake = watchStepHook(runtime)
  watchFacts(runtime)
  watchHostUse(runtime)

  return {
    name: 'dsh',
    capabilities: { reportsUsage: true, hasLocalFolder: true, repliesByText: true },
    shownAs: 'session',
    archivedMessage: 'is archived. Restore it in DSH, or choose another session.',
    owns: () => true,
    agentNames: () => ['dsh'],
    headless: isHeadless(runtime),
    features: () => featuresOf(runtime, brake()),
    on: listener => runtime.listen(listener),
    status: id => runtime.agents.get(id)?.status ?? 'cold',
    transcript: async (id, page) => transcriptOf((await requireLog(runtime, id)).events, page),
    async factsSince(id, since) {
      const stored = await readLog(runtime, id)
      // Log and status are read in one tick, as the session may have run on meanwhile.
      const agent = runtime.agents.get(id)
      if (agent) return replayLog(id, eventsOf(agent.session), since, agent.status)
      return stored && replayLog(id, stored.events, since, 'cold')
    },
    defaultRoute: followDefaultRoute(runtime),
    permissionsOf: id => whileRunning(runtime, permissions.of(id)),
    defaultPermissions: permissions.ofNewSession,
    confine: (argv, confinement) => confine(runtime, argv, confinement).catch(unlessClosing(runtime)),
    runCommand: command => runCommand(runtime, command).catch(unlessClosing(runtime)),
    address: () => addressOf(runtime),
    answerPrompt: createPrompts(runtime, activityOf),
    ...createHostSessions(runtime, activityOf, permissions),
    ...delivery,
    guardSteps: createStepGuard(runtime, cancelTurn),
    ownerOfShell(id) {
      const session = runtime.agents.get(id)?.session
      if (!session) return null
      return isSubagent(session) ? rootOf(runtime, session) : { sessionId: id }
    },
    ...background,
    archiveSession: createArchive(runtime, background),
    unload: id => unloadIfUnused(runtime, id),
    ...createTools(runtime),
  }
}
