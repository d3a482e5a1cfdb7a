// The story's outside agent. It joins over real MCP, with a script in place of a model.

import { readFile, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { createClient, type HiveClient } from '../../lib/api/index.ts'
import type { AgentMail } from '../../plugin/agents/mcp/mail.ts'
import { type AgentClient, connectAgent } from '../host/agent-client.ts'
import { API_WORKSPACE, CAST, concerns } from './cast.ts'
import { improvise } from './improvise.ts'

const NAME = 'Outside reviewer'
const ROLE = 'A scripted MCP client, in the place of Claude Code, Codex or opencode'
const TASK = 'Give a second opinion on the changes in 2.4, from outside DSH.'
const THINKING_MS = 1500
const RECONNECT_MS = 1000

/** The hive gives a token once, so the demo keeps it as a client would. */
async function tokenOf(api: HiveClient, workspaces: string): Promise<string> {
  const file = join(workspaces, '..', 'agent-token')
  const kept = await readFile(file, 'utf8').catch(() => undefined)
  if (kept) return kept
  const { id, token } = await api.addAgent({ name: NAME, role: ROLE, cwd: join(workspaces, API_WORKSPACE) })
  await writeFile(file, token, { mode: 0o600 })
  await api.sendRelays({ to: [id], text: TASK })
  return token
}

async function answer(agent: AgentClient, { kind, relayId, text }: AgentMail, workspaces: string): Promise<void> {
  if (kind !== 'request') return
  await sleep(THINKING_MS)
  const changes = await readFile(join(workspaces, API_WORKSPACE, 'README.md'), 'utf8')
  const count = changes.match(/^- /gm)?.length ?? 0
  const opinion = `I read the ${count} changes in README.md. The rename of \`height\` is the one that can break a client, so ${CAST.web.title} should switch before the rollout.`
  await agent.call('reply', { relayId, text: concerns(text, TASK) ? opinion : improvise(text)[0] })
}

/** Takes tasks until its token is revoked. It outlasts a restart of the host. */
export async function startOutsideAgent(hostUrl: string, workspaces: string): Promise<void> {
  const token = await tokenOf(createClient({ baseUrl: hostUrl }), workspaces)
  // The person may have revoked it in an earlier run.
  const agent = await connectAgent(hostUrl, token).catch(() => undefined)
  if (!agent) return
  void (async () => {
    for (;;) {
      try {
        const mail = await agent.nextMail()
        if (mail) await answer(agent, mail, workspaces)
      } catch (fault) {
        if (/UNAUTHORIZED/i.test(String(fault))) return
        await sleep(RECONNECT_MS, undefined, { ref: false })
      }
    }
  })()
}
