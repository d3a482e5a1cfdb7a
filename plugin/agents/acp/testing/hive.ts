// A test hive that starts the scripted agent as a real process. Only DSH's sandbox is left out: e2e/acp has that.

import { mkdirSync, mkdtempSync, realpathSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { onTestFinished, vi } from 'vitest'
import { scriptedAgent } from '../../../../demo/agent/index.ts'
import { ScriptedModel } from '../../../../demo/model/index.ts'
import { openLedger } from '../../../ledger/open.ts'
import { thisSystem } from '../../../processes/system.ts'
import { servedHive } from '../../mcp/testing/served-hive.ts'

export const until = check => vi.waitUntil(check, { timeout: 30_000, interval: 10 })

/** The agent is `bot`, and so is its session in `model`. */
export async function withAgent({ env, agents, ...config } = {}) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'session-hive-')))
  const cwd = join(root, 'project')
  mkdirSync(cwd)
  const model = new ScriptedModel()
  const server = await model.serve()
  const ledger = openLedger(join(root, 'ledger'))
  onTestFinished(async () => {
    await server.close()
    ledger.close()
    rmSync(root, { recursive: true })
  })
  const bot = scriptedAgent(server.url, 'bot', env)
  const { hive, url } = await servedHive({ ...config, agents: { bot, ...agents } }, { ledger })
  Object.assign(hive.agentKind, { address: () => url, confine: async argv => argv })

  return {
    hive,
    model,
    cwd,
    url,
    create: async (more = {}) => (await hive.sessions.create({ cwd, agent: 'bot', ...more })).id,
    ended: id => until(() => hive.relay(id).endedAt && hive.relay(id)),
    transcript: async id => (await hive.sessions.transcript(id, { limit: 100 })).items,
    processes: async () =>
      (await thisSystem.list()).filter(({ env }) => env.some(entry => entry.includes(`=${hive.processes.hostId}:`))),
  }
}
