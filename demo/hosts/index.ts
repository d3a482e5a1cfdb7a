// `npm start -- --hosts 3`: a broker and several real hosts, with the story's sessions spread over them.

import { existsSync } from 'node:fs'
import { cp } from 'node:fs/promises'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { createClient } from '../../lib/api/index.ts'
import { Broker, QUICK_RETRIES, WebHost } from '../host/index.ts'
import { DEMO_PRICES, showHostOutput } from '../launch.ts'
import { serveModel } from '../model/index.ts'
import { CAST, TASKS } from '../story/cast.ts'
import { storyModel } from '../story/index.ts'

export const HOST_NAMES = ['laptop', 'build-server', 'staging', 'lab', 'office', 'spare']

const JOIN_MS = 30_000

export interface Several {
  hosts: Map<string, WebHost>
  stop(): Promise<unknown>
}

/** The first host gets `port`, and the lead. */
export async function launchSeveral(count: number, port: number, folder: string): Promise<Several> {
  const broker = await new Broker(join(folder, 'broker')).start()
  const model = await serveModel(storyModel)
  const hostNamed = (name: string, index: number): [string, WebHost] => [
    name,
    new WebHost({
      home: join(folder, name, 'home'),
      port: index === 0 ? port : undefined,
      modelUrl: model.url,
      patches: [QUICK_RETRIES],
      config: { prices: DEMO_PRICES, nats: { url: broker.url, host: name } },
      onOutput: showHostOutput,
    }),
  ]
  const hosts = new Map(HOST_NAMES.slice(0, count).map(hostNamed))
  await Promise.all([...hosts.values()].map(host => host.boot()))
  await spreadStory([...hosts.values()])
  return {
    hosts,
    async stop() {
      await Promise.all([...hosts.values()].map(host => host.stop()))
      await broker.stop('SIGTERM')
    },
  }
}

/** Begins the story, unless an earlier start has. Each host has workspaces of its own, as on another machine. */
async function spreadStory(hosts: WebHost[]): Promise<void> {
  const first = createClient({ baseUrl: hosts[0]?.url })
  const { ok, ledger } = await first.health()
  if (!ok) throw new Error(ledger.reason)
  if ((await first.listRelays({ to: CAST.lead.id, limit: 1 })).items.length > 0) return
  const members = Object.values(CAST)
  for (const [index, { id, title, role, workspace }] of members.entries()) {
    const host = hosts[index % hosts.length] as WebHost
    const workspaces = join(host.home, '../workspaces')
    if (!existsSync(workspaces)) await cp(join(import.meta.dirname, '../workspaces'), workspaces, { recursive: true })
    await host.rpc.createSession({ id, title, cwd: join(workspaces, workspace) })
    await createClient({ baseUrl: host.url }).updateSession(id, { role })
  }
  for (const since = Date.now(); (await first.listSessions()).total < members.length; await sleep(100)) {
    if (Date.now() - since > JOIN_MS) throw new Error('The hosts did not find each other. Their output above says why.')
  }
  await first.sendRelays({ to: [CAST.lead.id], text: TASKS.release })
}
