import { type AgentClient, connectAgent } from '../../demo/host/agent-client.ts'
import { test as base, eventually } from '../support/index.ts'

export type TestAgent = AgentClient & { id: string; token: string; listening(is?: boolean): Promise<unknown> }

/** `addAgent(host, name)` adds one, connects the SDK's client as it, and revokes it after the test. */
export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's dependencies from this pattern
  addAgent: async ({}, use) => {
    const added = []
    await use(async (host, name, { client, ...spec } = {}): Promise<TestAgent> => {
      const { id, token } = await host.api.addAgent({ name, cwd: host.workspace(), ...spec })
      const agent = await connectAgent(host.url, token, client)
      added.push({ host, id, agent })
      const listening = (is = true) => eventually(async () => (await host.api.getSession(id)).agent.listening === is)
      return { ...agent, id, token, listening }
    })
    for (const { host, id, agent } of added) {
      await agent.sdk.close()
      // The test may have revoked it, or ended its host.
      await Promise.allSettled([host.api.revokeAgent(id)])
    }
  },
})

export const give = async (api, to, text, more = {}) => (await api.sendRelays({ to: [to], text, ...more })).items[0]

/** One call as bare HTTP, as a client of the 2025 protocol sends it. */
export const post = (host, token, params, { headers, signal, body } = {}) =>
  fetch(`${host.url}/hive/mcp`, {
    method: 'POST',
    signal,
    headers: {
      'content-type': 'application/json',
      accept: 'application/json, text/event-stream',
      ...(token && { authorization: `Bearer ${token}` }),
      ...headers,
    },
    body: body ?? JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/call', params }),
  })
