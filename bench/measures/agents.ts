import { setTimeout as sleep } from 'node:timers/promises'
import { type AgentClient, connectAgent } from '../../demo/host/agent-client.ts'
import { call } from '../../demo/model/index.ts'
import type { TestHost } from '../../e2e/support/host.ts'
import type { TestSession } from '../../e2e/support/session.ts'
import { alternate, compare, median, target } from '../figures.ts'
import { type Measure, PROBE, probe } from '../lab.ts'

const REPLY = 'All of it checks out.'
const TASKS_PER_SENDER = 20
const PAUSE_MS = 20

/** Adds an agent that replies to every request at once, until `stop` aborts. */
async function startAgent(host: TestHost, name: string, stop: AbortSignal): Promise<string> {
  const { id, token } = await host.api.addAgent({ name, cwd: host.workspace() })
  const agent = await connectAgent(host.url, token)
  void work(agent, stop).catch(fault => stop.aborted || console.error(fault))
  return id
}

async function work(agent: AgentClient, stop: AbortSignal): Promise<void> {
  for (;;) {
    const mail = await agent.nextMail({}, stop)
    if (mail) await agent.call('reply', { relayId: mail.relayId, text: REPLY })
  }
}

/** From the sender's call until its model is shown the reply. */
async function roundTrip(sender: TestSession, to: string): Promise<number> {
  const read = Promise.withResolvers<number>()
  let sentAt = 0
  sender.script(
    () => {
      sentAt = performance.now()
      return call('send_to_session', { sessionId: to, message: 'Check it.' })
    },
    ({ input, at }) => {
      if (input.includes(REPLY)) read.resolve(at)
      else read.reject(new Error(`The sender was shown: ${input}`))
      return 'Noted.'
    },
  )
  await sender.prompt()
  return (await read.promise) - sentAt
}

export const agentRelay: Measure = async lab => {
  const host = await lab.hive()
  const stop = new AbortController()
  const agentId = await startAgent(host, 'Agent', stop.signal)
  const targets = { agent: async () => agentId, session: async () => (await host.session('Target')).always(REPLY).id }
  const pairs = new Map<unknown, [TestSession, string]>()
  const times = await alternate(
    targets,
    { rounds: lab.size(100, 10), warmUp: lab.size(20, 2) },
    async (make, round) => {
      if (round % TASKS_PER_SENDER === 0) pairs.delete(make)
      const pair = pairs.get(make) ?? [await host.session('Sender'), await make()]
      pairs.set(make, pair)
      const ms = await roundTrip(...pair)
      await sleep(PAUSE_MS)
      return ms
    },
  ).finally(() => stop.abort())
  const ratio = median(times.agent) / median(times.session)
  return {
    comparisons: [compare('A task and its reply, by who takes it', 'ms', times)],
    targets: [target('A task to a waiting agent at p50, against one to a session', ratio, 1, '×')],
  }
}

export const agentsIdle: Measure = async lab => {
  const count = lab.size(50, 5)
  const [waiting, empty] = [await lab.hive({ plugins: [PROBE] }), await lab.hive({ plugins: [PROBE] })]
  const stop = new AbortController()
  for (let number = 1; number <= count; number++) await startAgent(waiting, `Agent ${number}`, stop.signal)
  // Long enough for each agent's wait to run out and begin again, twice.
  const windowMs = lab.size(50_000, 1000)
  const share = async (host: TestHost): Promise<number> => {
    await sleep(lab.size(15_000, 100))
    const before = await probe<number>(host, 'cpu')
    await sleep(windowMs)
    return (100 * ((await probe<number>(host, 'cpu')) - before)) / windowMs
  }
  const [withAgents, without] = await Promise.all([share(waiting), share(empty)]).finally(() => stop.abort())
  const label = `An idle host's share of a core with ${count} agents waiting`
  return {
    comparisons: [compare(label, '%', { waiting: [withAgents], 'no agents': [without] })],
    targets: [target(`${label}, over that with none`, withAgents - without, 1, '%')],
  }
}
