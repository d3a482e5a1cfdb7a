import { once } from 'node:events'
import { createServer, request } from 'node:http'
import { serveModel } from '../../demo/model/index.ts'
import { mcpUrlOf, snippetsFor } from '../../lib/view/agent-setup.ts'
import { call, expect, test } from '../support/index.ts'
import { conformancePath, INSTALL_MS, opencodePath, run } from './programs.ts'

test.setTimeout(INSTALL_MS)

test('the real opencode takes a task and gives one across kill -9, set up by our snippet', async ({ bootHost }) => {
  const [host, opencode] = await Promise.all([bootHost(), opencodePath()])
  const [lead, tester] = await host.sessions('Lead', 'Tester')
  const { id, token } = await host.api.addAgent({ name: 'opencode', cwd: host.workspace() })
  tester.script('All 42 pass.')
  await lead.run(call('send_to_session', { sessionId: 'opencode', message: 'Review the migration' }))

  const model = await serveModel(async ({ tools, results: [result] }) => {
    if (tools.length === 0) return 'A title'
    const mail = result?.json?.mail
    if (result?.name === 'hive_reply') return 'Finished.'
    if (mail?.kind === 'request') {
      await host.restart('SIGKILL')
      return call('hive_send_to_session', { sessionId: 'Tester', message: 'Run the tests' })
    }
    if (mail?.kind !== 'digest') return call('hive_next_mail', {})
    return call('hive_reply', { relayId: mail.relayId, text: `Approved. ${mail.text.match(/All \d+ pass/)}` })
  })
  const scripted = {
    npm: '@ai-sdk/openai-compatible',
    options: { baseURL: model.url, apiKey: 'none' },
    models: { m: {} },
  }
  const config = {
    ...JSON.parse(snippetsFor(mcpUrlOf(host.url), token).opencode),
    model: 'scripted/m',
    provider: { scripted },
  }
  const offline = ['MODELS_FETCH', 'AUTOUPDATE', 'DEFAULT_PLUGINS', 'LSP_DOWNLOAD'].map(name => [
    `OPENCODE_DISABLE_${name}`,
    '1',
  ])
  const env = {
    PATH: process.env.PATH,
    HOME: host.workspace('opencode-home'),
    OPENCODE_CONFIG_CONTENT: JSON.stringify(config),
    ...Object.fromEntries(offline),
  }
  const output = await run(opencode, ['run', '--pure', 'Take a task from the hive.'], {
    cwd: host.workspace(),
    env,
  }).finally(() => model.close())

  expect(output).toContain('Finished.')
  await lead.shown('Approved. All 42 pass')
  const { items } = await host.api.listRelays({ session: id })
  expect(items).toMatchObject([
    { from: id, to: tester.id, state: 'replied', hop: 2 },
    { from: lead.id, to: id, state: 'replied', hop: 1 },
  ])
})

// The others need prompts, resources, logging, sessions, or tools made for the suite.
const SCENARIOS = ['server-initialize', 'ping', 'tools-list', 'dns-rebinding-protection']

test("the server passes the scenarios of MCP's conformance suite that apply to it", async ({ host, api }) => {
  const suite = await conformancePath()
  const { id, token } = await api.addAgent({ name: 'Conformance', cwd: host.workspace() })
  // The suite cannot send a token, so this adds it and changes nothing else.
  const proxy = createServer((incoming, outgoing) => {
    const headers = { ...incoming.headers, authorization: `Bearer ${token}` }
    const onward = request(mcpUrlOf(host.url), { method: incoming.method, headers }, response =>
      response.pipe(outgoing.writeHead(response.statusCode, response.headers)),
    )
    incoming.pipe(onward.on('error', () => outgoing.destroy()))
  })
  await once(proxy.listen(0, '127.0.0.1'), 'listening')
  try {
    for (const scenario of SCENARIOS) {
      const args = [
        suite,
        'server',
        '--url',
        `http://127.0.0.1:${proxy.address().port}/hive/mcp`,
        '--scenario',
        scenario,
      ]
      const output = await run(process.execPath, args, { cwd: host.workspace(), env: {} })
      expect(output, scenario).toMatch(/Passed: ([1-9]\d*)\/\1, 0 failed/)
    }
  } finally {
    proxy.close()
    await api.revokeAgent(id)
  }
})
