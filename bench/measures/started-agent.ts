import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtemp, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { Readable, Writable } from 'node:stream'
import { setTimeout as sleep } from 'node:timers/promises'
import { client, ndJsonStream, PROTOCOL_VERSION } from '@agentclientprotocol/sdk'
import { ScriptedModel } from '../../demo/model/index.ts'
import { envOf, PROGRAMS } from '../../e2e/acp/programs.ts'
import { alternate, compare, median, target } from '../figures.ts'
import { type Measure, timed } from '../lab.ts'

const TASK = 'Write a file.'
const REPLY = 'Written.'
/** Lets the last run's processes end, which neither side waits for. */
const PAUSE_MS = 1000

/** The least that a client does: start the program, open a session, prompt. It has no sandbox and no tools to offer. */
async function bareTask(cwd: string, env: Record<string, string>): Promise<number> {
  const start = performance.now()
  const child = spawn('codex-acp', { cwd, env: env as NodeJS.ProcessEnv, stdio: ['pipe', 'pipe', 'ignore'] })
  const output = Readable.toWeb(child.stdout) as ReadableStream<Uint8Array>
  const { agent } = client().connect(ndJsonStream(Writable.toWeb(child.stdin), output))
  await agent.request('initialize', { protocolVersion: PROTOCOL_VERSION })
  const session = await agent.buildSession(cwd).start()
  await session.prompt(TASK)
  const ms = performance.now() - start
  child.stdin.end()
  await once(child, 'exit')
  return ms
}

export const startedAgent: Measure = async lab => {
  const root = await mkdtemp('/var/tmp/session-hive-')
  const model = new ScriptedModel()
  const server = await model.serve()
  try {
    const env = await envOf('codex', join(root, 'home'), server.url)
    const host = await lab.hive({ config: { agents: { codex: { env } } } })
    const cwd = host.workspace()
    await host.api.createPool({ name: 'crew', cwd, size: 1, agent: 'codex' })
    model.always('codex', ({ results }) => (results.length > 0 ? REPLY : PROGRAMS.codex.shell('echo made > made.txt')))

    const sides = {
      hive: () =>
        timed(async () => {
          const [sent] = (await host.api.sendRelays({ to: ['pool:crew'], text: TASK })).items
          for await (const event of host.api.events({ catchUp: true })) {
            if (event.type !== 'relay' || event.relay.id !== sent?.id || !event.relay.endedAt) continue
            if (event.relay.reply?.text === REPLY) return
            throw new Error(`The task ended as: ${JSON.stringify(event.relay)}`)
          }
        }),
      bare: () => bareTask(cwd, { ...env, INITIAL_AGENT_MODE: 'agent-full-access' }),
    }
    const times = await alternate(sides, { rounds: lab.size(11, 2), warmUp: 1 }, async run => {
      await sleep(PAUSE_MS)
      return run()
    })
    const label = 'A task of two steps for the real Codex'
    return {
      comparisons: [compare(label, 'ms', times)],
      targets: [target(`${label}, against a bare client`, median(times.hive) / median(times.bare), 1.1, '×')],
    }
  } finally {
    await server.close()
    await rm(root, { recursive: true, force: true })
  }
}
