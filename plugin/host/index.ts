import { createArchive } from './archive.ts'
import { createBackground } from './background.ts'
import { createDelivery } from './delivery.ts'
import { watchTurns } from './events.ts'
import { watchFacts } from './facts.ts'
import { featuresOf, isHeadless } from './features.ts'
import type { Host } from './host.ts'
import { eventsOf, readLog, requireLog } from './logs.ts'
import { createPermissions } from './permissions.ts'
import { createPrompts } from './prompts/index.ts'
import type { Runtime } from './runtime.ts'
import { createHostSessions } from './sessions.ts'
import { createTools } from './tools.ts'
import { transcriptOf } from './transcript.ts'
import { replayLog } from './turns.ts'

/** Call once every other plugin has loaded. All that it registers is undone as ours unloads. */
export function createHost(runtime: Runtime): Host {
  const activityOf = watchTurns(runtime)
  const permissions = createPermissions(runtime)
  const background = createBackground(runtime, activityOf)
  watchFacts(runtime)

  return {
    headless: isHeadless(runtime),
    features: () => featuresOf(runtime),
    on: listener => runtime.listen(listener),
    status: id => runtime.agents.get(id)?.status ?? 'cold',
    transcript: async (id, page) => transcriptOf((await requireLog(runtime, id)).events, page),
    async replay(id, since) {
      const stored = await readLog(runtime, id)
      // Log and status are read in one tick, as the session may have run on meanwhile.
      const agent = runtime.agents.get(id)
      if (agent) return replayLog(id, eventsOf(agent.session), since, agent.status)
      return stored && replayLog(id, stored.events, since, 'cold')
    },
    hasWiderPermissions: permissions.hasWiderPermissions,
    answerPrompt: createPrompts(runtime, activityOf),
    ...createHostSessions(runtime, activityOf, permissions),
    ...createDelivery(runtime, activityOf),
    ...background,
    archiveSession: createArchive(runtime, background),
    ...createTools(runtime),
  }
}
