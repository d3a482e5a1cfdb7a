// The demo's story: a night's plan on a library, and beside it a lead whose workers get a release ready. They use the
// real tools. Only the model is scripted.
import { existsSync } from 'node:fs'
import { cp } from 'node:fs/promises'
import { join } from 'node:path'
import type { HiveClient } from '../../lib/api/index.ts'
import { messageOf } from '../../lib/contract/errors.ts'
import type { HostRpc } from '../host/index.ts'
import { type Responder, slowly, toSpec } from '../model/index.ts'
import { CAST, TASKS } from './cast.ts'
import { coderScene, startCoders } from './coders.ts'
import { lead } from './lead.ts'
import { nightScene, startNight } from './night.ts'
import { type Part, perform } from './scene.ts'
import { worker } from './workers.ts'

const STEP_MS = 600

const anyWorker: Part = cue => nightScene(cue) ?? coderScene(cue) ?? worker(cue)

export const storyModel: Responder = request => {
  const part = request.sessionId === CAST.lead.id ? lead : anyWorker
  const reply = toSpec(perform(part, request))
  if (reply.pause) return reply
  return slowly(reply, reply.failure ? STEP_MS / 2 : STEP_MS * (1 + Math.random() / 2))
}

/** Begins the story, unless an earlier start has. */
export async function startStory(api: HiveClient, rpc: HostRpc, workspaces: string): Promise<void> {
  if (!existsSync(workspaces)) await cp(join(import.meta.dirname, '../workspaces'), workspaces, { recursive: true })
  if ((await api.listRelays({ to: CAST.lead.id, limit: 1 })).items.length > 0) return
  await startCoders(api, rpc, workspaces).catch(fault =>
    console.error(`The demo leaves out its worktrees. ${messageOf(fault)}`),
  )
  await startNight(api, workspaces).catch(fault => console.error(`The demo leaves out its night. ${messageOf(fault)}`))
  // The host's sidebar lists the newest first.
  for (const { id, title, role, workspace } of Object.values(CAST).reverse()) {
    await rpc.createSession({ id, title, cwd: join(workspaces, workspace) })
    await api.updateSession(id, { role })
  }
  await api.sendRelays({ to: [CAST.lead.id], text: TASKS.release, budget: 5 })
}
