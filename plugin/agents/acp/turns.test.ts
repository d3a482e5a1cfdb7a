import { existsSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test, vi } from 'vitest'
import { call, fail, gate, together, withUsage } from '../../../demo/model/index.ts'
import { HiveError } from '../../../lib/contract/errors.ts'
import { finish } from '../../core/testing/hive.ts'
import { until, withAgent } from './testing/hive.ts'

vi.setConfig({ testTimeout: 60_000 })

const bash = command => call('bash', { command })
const node = script => ({ command: [process.execPath, '-e', script] })

test("a pool's task runs in the agent's own process, is counted and transcribed, and leaves no process", async () => {
  const { hive, model, cwd, ended, transcript, processes } = await withAgent({
    prices: { scripted: { input: 1, output: 2 } },
  })
  await hive.pools.create({ name: 'crew', cwd, size: 1, agent: ' Bot ' })
  expect(await processes()).toEqual([])
  const usage = { input: 1_000_000, output: 500_000 }
  const command = 'echo 你好 > a.txt; nohup sleep 600 >/dev/null 2>&1 & echo "[$SOME_TOKEN]"'
  vi.stubEnv('SOME_TOKEN', 'private')
  model.script('bot', withUsage(together('Looking.', bash(command)), usage), withUsage('Written.', usage))

  const relay = await ended(await hive.launch('pool:crew', 'Write a.txt'))
  expect(relay).toMatchObject({ state: 'replied', reply: { text: 'Written.' }, usage: { cost: 4 } })
  expect(existsSync(join(cwd, 'a.txt'))).toBe(true)
  expect(hive.sessions.get(relay.to)).toMatchObject({ agentName: 'bot', model: 'scripted', tokens: 3_000_000 })
  expect(await transcript(relay.to)).toMatchObject([
    { kind: 'mail', relayId: relay.id },
    { kind: 'assistant', text: 'Looking.' },
    { kind: 'tool', text: JSON.stringify({ command }), tool: { name: 'bash', result: '[]\n' } },
    { kind: 'assistant', text: 'Written.' },
  ])
  await until(async () => (await processes()).length === 0)
  await hive.sessions.archive(relay.to)
  expect(existsSync(join(hive.ledger.place.folder, 'agents', relay.to))).toBe(false)
})

test.each([
  ['resumes its session', {}, 1],
  ['cannot resume, and gets its task again', { STATE: '' }, 0],
])('an agent that delegates has no process while it waits, and then %s', async (_, env, earlierSteps) => {
  const { hive, model, cwd, url, create, ended, processes } = await withAgent({ env })
  const helper = hive.session('helper', { cwd })
  model.script(
    'bot',
    call('servers'),
    call('hive_send_to_session', { sessionId: 'helper', message: 'Count' }),
    'Asked.',
  )
  const id = await hive.launch(await create(), 'The whole task')
  await until(() => hive.relay(id).state === 'waiting')
  await until(async () => (await processes()).length === 0)

  const [{ headers }] = model.requests()[1].results[0].json
  const stale = await fetch(`${url}/hive/mcp`, { method: 'POST', headers: { authorization: headers[0].value } })
  expect(stale.status).toBe(401)

  model.script('bot', call('hive_reply', { text: 'It is 42.' }), 'Bye.')
  await finish(helper, 'I count 42.')
  expect(await ended(id)).toMatchObject({ state: 'replied', reply: { text: 'It is 42.' } })
  const { messages, input } = model.requests()[3]
  expect(input).toContain('I count 42.')
  expect(messages.filter(({ text }) => text.includes('The whole task'))).toHaveLength(1)
  expect(messages.filter(({ text }) => text === 'Asked.')).toHaveLength(earlierSteps)
})

test('an agent with no MCP over HTTP gets a program that leads to the same tools', async () => {
  const { hive, model, cwd, create, ended } = await withAgent({ env: { NO_HTTP: '1' } })
  const request = {
    jsonrpc: '2.0',
    id: 1,
    method: 'tools/call',
    params: { name: 'reply', arguments: { text: 'Piped.' } },
  }
  model.script(
    'bot',
    call('servers'),
    ({
      results: [
        {
          json: [{ command, args, env }],
        },
      ],
    }) => {
      writeFileSync(join(cwd, 'bridge.cjs'), args[1])
      const variables = env.map(({ name, value }) => `${name}='${value}'`).join(' ')
      return bash(`echo '${JSON.stringify(request)}' | ${variables} '${command}' bridge.cjs`)
    },
  )
  expect((await ended(await hive.launch(await create(), 'Task'))).reply.text).toBe('Piped.')
  expect((await model.until(({ results }) => results[0]?.name === 'bash')).results[0].json).toMatchObject({ id: 1 })
})

test('its requests for permission are approvals, each for one call', async () => {
  const { hive, model, create, ended } = await withAgent()
  const ask = why => call('ask', { why, command: 'echo ran' })
  model.script('bot', ask('First'), ask('Second'), 'Done.')
  const session = await create()
  const id = await hive.launch(session, 'Task')
  for (const [why, decision] of [
    ['First', 'allow'],
    ['Second', 'deny'],
  ]) {
    const item = await until(() => hive.ledger.inbox.openOfKind('approval').find(({ title }) => title.includes(why)))
    expect(hive.sessions.get(session).status).toBe('blocked')
    await hive.inbox.answer(item.id, { decision })
  }
  await ended(id)
  expect(model.requests().flatMap(({ results }) => results.map(({ text }) => text))).toEqual(['ran\n', 'Refused'])
})

test('a steer is read within the turn, and a cancel ends its commands', async () => {
  const { hive, model, create, processes, transcript } = await withAgent()
  const busy = gate()
  model.script('bot', busy.hold(bash('true')))
  model.always('bot', ({ input }) => (input.includes('Use tabs') ? bash('sleep 600') : gate().hold('Never')))
  const session = await create()
  const id = await hive.launch(session, 'Task')
  await busy.reached
  await hive.launch(session, 'Use tabs', { mode: 'steer', expectReply: false })
  busy.open()
  await until(async () => (await processes()).length > 1)

  await hive.do('cancel', id, 'user')
  await until(() => hive.agents.status(session) === 'idle')
  expect(await processes()).toEqual([])
  expect((await transcript(session)).map(({ kind }) => kind)).toEqual(['mail', 'tool', 'mail', 'tool', 'stop'])
})

test('after a restart it gets the task that was cut, in the same folder', async () => {
  const { hive, model, create, ended, processes } = await withAgent({ env: { STATE: '' } })
  const busy = gate()
  model.script('bot', bash('echo half > work'), busy.hold('Never'), bash('cat work'), 'Finished.')
  const id = await hive.launch(await create(), 'The long task')
  await busy.reached
  await hive.restart()
  expect(await ended(id)).toMatchObject({ state: 'replied', reply: { text: 'Finished.' } })
  expect(model.requests()[2].input).toContain('The long task')
  expect(model.requests()[3].results[0].text).toBe('half\n')
  await until(async () => (await processes()).length === 0)
})

describe('a fault of the agent fails its task with the cause, and leaves no process', () => {
  test.each([
    ['a crash', call('crash', { text: 'out of memory' }), 'exited with status 3: out of memory'],
    ['other bytes', call('print', { text: 'Update now!\n' }), 'wrote something that is not the protocol: Update now!'],
    ['other JSON', call('print', { text: '[1]\n' }), 'not the protocol: [1]'],
    ['a refused request', fail(400, 'Too long'), 'Too long'],
  ])('%s', async (_, step, cause) => {
    const { hive, model, create, ended, processes } = await withAgent()
    model.always('bot', step)
    const { error } = await ended(await hive.launch(await create(), 'Task'))
    expect(error).toMatchObject({ code: 'TARGET_FAILED', message: expect.stringContaining(cause) })
    expect(await processes()).toEqual([])
  })

  test('a hang', async () => {
    const agents = { mute: node('setInterval(() => {}, 1000)') }
    const { hive, create, ended, processes } = await withAgent({ agents, stallMs: 200 })
    const { error } = await ended(await hive.launch(await create({ agent: 'mute' }), 'Task'))
    expect(error.message).toContain('The agent "mute" hung: it was silent for 0.2 s')
    expect(await processes()).toEqual([])
  })
})

test('an agent that is missing, logged out or unconfined is refused before a plan starts', async () => {
  const agents = { claude: { env: { PATH: '/nowhere' } } }
  const { hive, model, cwd } = await withAgent({ env: { LOGIN_FILE: '/nowhere/login' }, agents })
  const run = pool =>
    hive.run({
      name: 'p',
      pools: { crew: { cwd, size: 1, ...pool } },
      tasks: [{ id: 'a', to: 'pool:crew', text: 'A' }],
    })
  await expect(run({ agent: 'claude' })).rejects.toThrow('npm install -g @agentclientprotocol/claude-agent-acp')
  await expect(run({ agent: 'bot' })).rejects.toThrow('The agent "bot" is not logged in')
  hive.engine.run(tx => hive.pools.put(tx, { name: 'old', workers: { kind: 'fresh', cwd, size: 1, agent: 'bot' } }))
  await expect(hive.run({ name: 'p', tasks: [{ id: 'a', to: 'pool:old', text: 'A' }] })).rejects.toThrow(
    'not logged in',
  )
  await expect(run({ agent: 'rm -rf' })).rejects.toThrow('Use one of: test, claude, codex, opencode, bot.')
  await expect(run({ agent: 'bot', preset: 'code' })).rejects.toThrow("A preset is DSH's")
  hive.agentKind.confine = () => Promise.reject(new Error('No sandbox.'))
  await expect(run({ agent: 'bot' })).rejects.toThrow('never started unconfined. No sandbox.')
  expect(model.requests()).toEqual([])
})

test('a turn that finds the sandbox gone in a shutdown goes on after the restart', async () => {
  const { hive, model, create, ended } = await withAgent()
  model.script('bot', 'Through.')
  const confine = vi.spyOn(hive.agentKind, 'confine')
  const session = await create()
  confine.mockClear().mockRejectedValueOnce(new HiveError('HIVE_OFF', 'DSH is shutting down.'))
  const id = await hive.launch(session, 'Task')
  await until(() => confine.mock.calls.length > 0)
  await hive.settle()
  await hive.restart()
  expect(await ended(id)).toMatchObject({ state: 'replied', reply: { text: 'Through.' } })
})

test('an agent that a read-only session asks for cannot write its folder', async () => {
  const { hive, cwd, create, ended } = await withAgent()
  hive.session('reader', { cwd }).permissions = { mode: 'read-only', preset: null }
  const confine = vi.spyOn(hive.agentKind, 'confine')
  const session = await create({ permissionsOf: 'reader' })
  await ended(await hive.launch(session, 'Look'))
  expect(confine.mock.calls[0][1].writable).toEqual([join(hive.ledger.place.folder, 'agents', session)])
})

test('an outage and a lost login are waited out', async () => {
  const { hive, model, create, ended } = await withAgent()
  model.script('bot', fail(503, 'Down'), fail(401, 'Expired'), 'Through.')
  const id = await hive.launch(await create(), 'Task')
  await until(() => hive.outages.list()[0] && hive.relay(id).blocker?.reason === 'outage')
  await hive.pass(2000)
  const hold = await until(() => hive.holds()[0])
  expect(hold.excerpt).toContain('The agent "bot" is not logged in')
  await hive.answer(hold, 'allow')
  await hive.pass(1000)
  expect(await ended(id)).toMatchObject({ state: 'replied', reply: { text: 'Through.' } })
})

test("an outage just after a restart is the agent's own, though DSH has not listed its sessions yet", async () => {
  const { hive, model, create, ended } = await withAgent()
  const session = await create()
  model.script('bot', 'First.')
  await ended(await hive.launch(session, 'Warm up'))
  Object.assign(hive.agentKind, { participants: () => new Promise(() => {}), defaultRoute: () => undefined })
  await hive.restart()
  model.script('bot', fail(503, 'Down'))
  const id = await hive.launch(session, 'Task')
  await until(() => hive.outages.list()[0] || hive.relay(id).endedAt)
  expect([hive.relay(id).error, hive.outages.list()]).toMatchObject([undefined, [{ provider: 'bot' }]])
})

test("with a pool's approvals denied, it is refused at once and goes on", async () => {
  const { hive, model, cwd, ended } = await withAgent()
  await hive.pools.create({ name: 'crew', cwd, size: 1, agent: 'bot', approvals: 'deny' })
  // Ending with no word after a refusal is what opencode does.
  model.script('bot', call('ask', { why: 'Push', command: 'echo ran' }), '', 'I could not push.')
  expect((await ended(await hive.launch('pool:crew', 'Task'))).reply.text).toBe('I could not push.')
  expect(model.requests()[1].results[0].text).toBe('Refused')
})

const priced = { scripted: { input: 1, output: 0 } }

test.each([
  ['counts where its model has no price', { env: { COST: '0.5' } }, [0.5, 0.5]],
  ['counts where it gives no tokens', { env: { COST: '0.5', NO_USAGE: '1' }, prices: priced }, [0.5, 0.5]],
  ['gives way to a price', { env: { COST: '0.5' }, prices: priced }, [2, 2]],
  ['is ignored in another currency', { env: { COST: '0.5' }, currency: 'CNY' }, [null, null]],
])("an agent's own cost %s", async (_name, config, expected) => {
  const { hive, model, create, ended } = await withAgent(config)
  model.otherwise(withUsage('Done.', { input: 2_000_000, output: 1 }))
  const bot = await create()
  const costs = []
  for (const text of ['First', 'Second']) costs.push((await ended(await hive.launch(bot, text))).usage.cost)
  expect(costs).toEqual(expected)
})

test("a plan under a budget is told that its agent's own choice of model has no price", async () => {
  const { hive, cwd } = await withAgent({ env: { MODEL: 'too-new' } })
  const plan = { name: 'p', pools: { crew: { cwd, size: 1, agent: ' Bot ' } }, tasks: ['A'] }
  expect((await hive.plans.check(plan)).warnings).toEqual([])
  expect((await hive.plans.check({ ...plan, budget: 5 })).warnings).toEqual([
    expect.stringContaining('"crew" uses too-new, which has no price'),
  ])
})

test("an archived agent's transcript expires while the host runs on", async () => {
  const { hive, model, create, ended, transcript } = await withAgent({ retentionDays: 1e-9 })
  const id = await create()
  model.script('bot', 'Done.')
  await ended(await hive.launch(id, 'Work'))
  expect(await transcript(id)).not.toEqual([])
  await hive.sessions.archive(id)
  await until(async () => (await transcript(id)).length === 0)
})

test('a turn that asks for its next step as the hive unloads goes on after the restart', async () => {
  const { hive, model, create } = await withAgent()
  const step = gate()
  model.script('bot', step.hold(call('bash', { command: 'true' })))
  const session = await create()
  const id = await hive.launch(session, 'Task')
  await step.reached
  // The agents are disposed after the engine, whose last jobs may take a while.
  await hive.engine.dispose()
  step.open()
  await until(() => hive.agents.status(session) !== 'running')
  await hive.restart()
  await until(() => hive.relay(id).endedAt || hive.relay(id).blocker?.reason === 'person')
  expect(hive.relay(id).state).toBe('replied')
})
