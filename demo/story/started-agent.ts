// A pool whose worker is not DSH. The hive starts a scripted program over the Agent Client Protocol, in its sandbox.

import { join } from 'node:path'
import type { HiveClient } from '../../lib/api/index.ts'
import { messageOf } from '../../lib/contract/errors.ts'
import { type AgentEntry, scriptedAgent } from '../agent/index.ts'
import { call, together } from '../model/index.ts'
import { concerns, WEB_WORKSPACE } from './cast.ts'
import { improvise } from './improvise.ts'
import type { Part } from './scene.ts'

export const AGENT = 'scripted'

const POOL = 'auditors'
const ROLE = 'A scripted program, in the place of Claude Code, Codex or opencode'
const TASK = 'Find which fields of a tide the web app reads.'

export const storyAgents = (modelUrl: string): Record<string, AgentEntry> => ({
  [AGENT]: scriptedAgent(modelUrl, AGENT),
})

export const startedAgent: Part = cue =>
  concerns(cue, TASK)
    ? [
        together('I will search the source.', call('bash', { command: "grep -oh 'tide\\.[a-zA-Z]*' *.js | sort -u" })),
        ({ result }) => `The web app reads ${result?.text.trim().split('\n').join(' and ')}, and nothing else.`,
      ]
    : improvise(cue)

export async function startAuditors(api: HiveClient, workspaces: string): Promise<void> {
  if ((await api.listPools()).items.some(({ name }) => name === POOL)) return
  try {
    const cwd = join(workspaces, WEB_WORKSPACE)
    const { target } = await api.createPool({ name: POOL, role: ROLE, cwd, size: 2, agent: AGENT })
    await api.sendRelays({ to: [target], text: TASK })
  } catch (fault) {
    console.error(`The demo leaves out its started agent. ${messageOf(fault)}`)
  }
}
