import { once } from 'node:events'
import { type AddressInfo, createServer } from 'node:net'
import { join } from 'node:path'
import { createClient } from '../lib/api/index.ts'
import { crowdModel, FULL_CROWD, startCrowd } from './crowd/index.ts'
import { PACKAGE_ROOT, QUICK_RETRIES, WebHost } from './host/index.ts'
import { serveModel } from './model/index.ts'
import { withSelfTest } from './model/self-test.ts'
import { startStory, storyModel } from './story/index.ts'
import { AGENT, storyAgents } from './story/night.ts'
import { startOutsideAgent } from './story/outside-agent.ts'

export const DEMO_DATA = join(PACKAGE_ROOT, '.demo')

const DEFAULT_PORT = 3080

/** Made up, like the scripted model's token counts. A real model gets none, as ours would go stale. */
export const DEMO_PRICES = {
  'deepseek-v4-flash': { input: 0.3, cachedInput: 0.03, output: 1.2 },
  'deepseek-v4-pro': { input: 2, cachedInput: 0.2, output: 8 },
  [AGENT]: { input: 3, cachedInput: 0.3, output: 15 },
}

export type Mode = 'story' | 'large' | 'live'

export interface Launch {
  mode: Mode
  port: number
  /** Holds the host's home and the story's workspaces. */
  folder: string
  /** The person's own workspace, for `live`. */
  cwd: string
}

export async function choosePort(fallback = DEFAULT_PORT): Promise<number> {
  const given = process.env.PORT?.trim() || String(fallback)
  const port = Number(given)
  if (!/^\d+$/.test(given) || port > 65_535) throw new Error(`PORT is "${given}". Use a number up to 65535.`)
  return freePort(port)
}

/** Throws unless the port is free. For 0, the system picks one. */
export async function freePort(port: number): Promise<number> {
  const server = createServer().listen(port, '127.0.0.1')
  await once(server, 'listening').catch(({ code }) => {
    const cause = code === 'EADDRINUSE' ? 'is in use, perhaps by DSH or another demo' : `cannot be opened (${code})`
    throw new Error(`Port ${port} ${cause}. Choose another, such as: PORT=${port === 4080 ? 4081 : 4080} npm start`)
  })
  const opened = server.address() as AddressInfo
  await once(server.close(), 'close')
  return opened.port
}

/** Leaves out DSH's line with its address, as the demo prints its own. */
export const showHostOutput = (text: string): void => void process.stderr.write(text.replace(/^dsh web: .*\n/m, ''))

/** Boots the real host with this checkout's plugin, and fills it as the mode says. */
export async function launch({ mode, port, folder, cwd }: Launch): Promise<WebHost> {
  const api = createClient({ baseUrl: `http://127.0.0.1:${port}` })
  const script = mode === 'large' ? crowdModel(api, FULL_CROWD, storyModel) : storyModel
  const model = mode === 'live' ? null : await serveModel(withSelfTest(script))
  const host = new WebHost({
    home: join(folder, 'home'),
    port,
    modelUrl: model?.url ?? null,
    config: model ? { prices: DEMO_PRICES, agents: storyAgents(model.url) } : undefined,
    patches: model ? [QUICK_RETRIES] : [],
    onOutput: showHostOutput,
  })
  await host.boot()
  const { ok, ledger } = await api.health()
  if (!ok) throw new Error(ledger.reason)

  const workspaces = join(folder, 'workspaces')
  if (mode === 'live') {
    const { items } = await api.listSessions({ q: cwd })
    if (!items.some(session => session.cwd === cwd)) await api.createSession({ cwd, title: 'Lead' })
  } else await startStory(api, host.rpc, workspaces)
  if (mode !== 'live') await startOutsideAgent(host.url, workspaces)
  if (mode === 'large') await startCrowd(api, host.rpc, workspaces, FULL_CROWD)
  return host
}
