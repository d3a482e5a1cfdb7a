// Read, not run: the adapter against the shapes in the source of DSH 0.1.5 to 0.2.3-alpha.2. A comment names the file.

import { tmpdir } from 'node:os'
import { describe, expect, test, vi } from 'vitest'
import { isWider } from '../../core/permissions.ts'
import { createHost } from './index.ts'
import { copyLiveLogs } from './logs.ts'
import { Runtime } from './runtime.ts'
import { adapterOn, agentOf, answered, contextWith, logOf, said, text } from './testing/shapes.ts'
import { accessOf, serve } from './web.ts'

const MAIL = { id: 'm-1', text: 'Task', summary: 'From Lead', card: { kind: 'relay', from: 'lead', relayIds: ['r-1'] } }

const querying = logs => ({
  async readSession(id) {
    if (!logs[id])
      throw Object.assign(new Error(`session "${id}" not found`), { code: 'SESSION_QUERY_SESSION_NOT_FOUND' })
    return { session: { id, version: 4, createdAt: 1, cwd: '/work' }, events: logs[id] }
  },
})

describe('message source', () => {
  test.each([
    [3, { kind: 'plugin', plugin: 'dsh-session-hive' }],
    [4, { kind: 'plugin:dsh-session-hive' }],
  ])('log format %i gets the kind that it accepts, and reads it back as mail', async (version, origin) => {
    const events = []
    const agent = agentOf('a', { version, events })
    const { host } = adapterOn({}, [agent])
    host.offer('a', MAIL, 'followup', -1)

    const [message] = agent.followup.mock.calls[0]
    expect(message.source).toEqual({ ...origin, form: 'notice', summary: 'From Lead', hive: MAIL.card })
    events.push(...logOf(['turn/start', { turn: 1 }], ['user/message', message]))
    agent.session.seq = 2
    expect((await host.factsSince('a', 0))[0]).toMatchObject({ input: { kind: 'mail', id: 'm-1' } })
    expect(host.offer('a', MAIL, 'followup', -1)).toBe(false)
  })
})

describe('sessionController', () => {
  test('wakes through resolveAgent, and gives its cause where that fails', async () => {
    const resolveAgent = vi.fn(async id =>
      id === 'fine' ? { agent: {} } : { error: { message: 'its preset is broken' } },
    )
    const { host, told } = adapterOn({ sessionController: { resolveAgent }, sessionQuery: querying({ broken: [] }) })

    await host.wake('fine')
    expect(resolveAgent).toHaveBeenCalledWith('fine')
    await expect(host.wake('broken')).rejects.toThrow('its preset is broken')
    await expect(host.wake('gone')).rejects.toMatchObject({ code: 'TARGET_NOT_FOUND' })
    expect(told).toEqual([{ type: 'session-deleted', sessionId: 'gone' }])
  })

  test('creates a session inside its workspace', async () => {
    const agents = []
    const create = vi.fn(async () => ({ sessionId: agents[agents.push(agentOf('new')) - 1].id }))
    const workspaceRegistry = { archivedSessionIds: [], create: async () => ({ id: 'w-1' }) }
    const { host } = adapterOn({ sessionController: { create }, workspaceRegistry }, agents)

    expect(await host.createSession({ cwd: tmpdir() })).toMatchObject({ id: 'new' })
    expect(create).toHaveBeenCalledWith({ workspaceId: 'w-1' })
  })

  test('lists rows that carry few projections, or none', async () => {
    const items = [
      {
        sessionId: 'a',
        updatedAt: 5,
        cwd: '/work',
        projections: { kind: 'cached', values: { title: 'A', agentPreset: 'code' } },
      },
      { sessionId: 'b', updatedAt: 6, cwd: '/work', origin: 'subagent' },
    ]
    const list = async (_request, signal) => (signal.aborted ? undefined : { items })
    const { host } = adapterOn({ sessionController: { list }, workspaceRegistry: { archivedSessionIds: ['a'] } })

    expect(await host.participants()).toMatchObject([
      { id: 'a', title: 'A', preset: 'code', archived: true, subagent: false, tokens: 0 },
      { id: 'b', title: null, archived: false, subagent: true },
    ])
  })
})

test('a cold log is read through sessionQuery, with results in the tool role', async () => {
  const result = {
    role: 'tool',
    toolCallId: 'c-1',
    source: { kind: 'tool', callId: 'c-1' },
    content: text('No such file'),
    isError: true,
  }
  const cold = logOf(
    ['turn/start', { turn: 1 }],
    said('Read it'),
    ['tool/call', { callId: 'c-1', name: 'read', arguments: '{}' }],
    ['tool/result', { message: result }],
    answered('It is missing.'),
  )
  const { host } = adapterOn({ sessionPersistence: {}, sessionQuery: querying({ cold }) })

  expect((await host.transcript('cold', { limit: 5 })).entries[1].tool).toEqual({
    name: 'read',
    result: 'No such file',
    failed: true,
  })
  expect((await host.factsSince('cold', 2)).map(({ type }) => type)).toEqual([
    'tool-finished',
    'responded',
    'turn-ended',
  ])
  expect(await host.factsSince('gone', -1)).toBeNull()
})

// docs/upgrade-guide/v0.2.2-rc.2/cordis-root-and-intercept-metadata
test('the plugin loads where the root context is known only by its symbol', async () => {
  const ctx = contextWith({})
  const later = new Proxy(ctx, {
    get(target, key) {
      if (key === 'root') throw new Error('cannot get property "root" without inject')
      const value = key === Symbol.for('cordis.root') ? ctx : target[key]
      return typeof value === 'function' ? value.bind(target) : value
    },
  })
  expect(new Runtime(later, () => {}).closing).toBe(false)
})

// docs/upgrade-guide/v0.2.1-alpha.1/web-listener-trust-config
test.each([
  ['192.168.1.5', ['dsh.lan', '192.168.1.5']],
  ['fd00::5', ['dsh.lan', '[fd00::5]']],
  ['0.0.0.0', ['dsh.lan']],
])('a host that listens on %s trusts %j', (host, trusted) => {
  const { runtime } = adapterOn({ webStartup: { trustedHosts: ['dsh.lan'] }, webServer: { host } })
  expect(accessOf(runtime).trustedHosts()).toEqual(trusted)
})

// packages/session/working-directory/src/index.ts, in 0.2.2-alpha.3 and 0.2.3-alpha.2
test("DSH can move a session's workspace; the model's own cd moves only its relative paths", async () => {
  const events = logOf(['workspace-root/change', { cwd: '/moved' }], ['working-directory/change', { cwd: '/secrets' }])
  const agent = agentOf('a', { events })
  const tools = { get: () => undefined, register: vi.fn() }
  const { ctx, host, told } = adapterOn({ tools, workingDirectory: { get: () => '/secrets' } }, [agent])
  for (const event of events) ctx.emit('session/event', agent.session, event)
  expect(told.map(({ facts }) => facts)).toEqual([{ cwd: '/moved' }])
  expect((await host.participant('a')).cwd).toBe('/moved')

  host.registerTool({ name: 'where', execute: async (_args, call) => call.workingDirectory })
  expect(await tools.register.mock.calls[0][0].execute({}, { agent, callId: 'c' })).toBe('/secrets')
})

// packages/session-query/session-query/src/observation.ts
describe('sessions that no longer hand out their log', () => {
  const closed = (id, ...rows) => {
    const agent = agentOf(id, { events: logOf(...rows) })
    const { snapshotEvents, ...session } = agent.session
    return { ...agent, session, log: snapshotEvents() }
  }

  test('are read through observeSession, and followed from there', async () => {
    const agents = [closed('early', ['turn/start', { turn: 1 }], said('Before'))]
    const released = vi.fn()
    const observeSession = async id => {
      const { session, log } = agents.find(agent => agent.id === id)
      return { header: session.header, events: log, [Symbol.dispose]: released }
    }
    const ctx = contextWith({ sessionQuery: { observeSession }, sandboxPolicy: { defaultMode: 'read-only' } }, agents)
    const faults = []
    const runtime = new Runtime(ctx, fault => faults.push(fault))
    await copyLiveLogs(runtime)
    const host = createHost(runtime)
    agents.push(closed('late', ['sandbox/mode', { mode: 'danger-full-access' }]))
    await ctx.serial('agent/created', { agent: agents[1] })
    ctx.emit('session/event', agents[0].session, { ...logOf(answered('After'))[0], seq: 2 })

    expect((await host.transcript('early', { limit: 5 })).entries.map(({ text }) => text)).toEqual(['Before', 'After'])
    expect(isWider(await host.permissionsOf('late'), await host.permissionsOf('early'))).toBe(true)
    expect(isWider(await host.permissionsOf('early'), await host.permissionsOf('late'))).toBe(false)
    expect([released.mock.calls.length, faults]).toEqual([2, []])
  })

  test('are never taken for empty where nothing can read them: a relay is held, and the cause is told', async () => {
    const faults = []
    const host = createHost(new Runtime(contextWith({}, [closed('a'), closed('b')]), fault => faults.push(fault)))
    expect(isWider(await host.permissionsOf('a'), await host.permissionsOf('b'))).toBe(true)
    expect(faults[0].message).toContain('waits for you to allow it')
    expect(host.features().history).toEqual({ on: false, reason: faults[0].message })
    await expect(host.factsSince('a', -1)).rejects.toMatchObject({ code: 'UNSUPPORTED' })
  })
})

// packages/core/agent/src/model-selection.ts and packages/workspace/workspace/src/index.ts
test("a model is chosen on the agent, not through the call that saves the user's default; archiving stops work", async () => {
  const agent = { ...agentOf('new'), model: { select: vi.fn() } }
  const services = {
    sessionController: { create: async () => ({ sessionId: 'new' }), selectModel: vi.fn() },
    workspaceRegistry: { create: async () => ({ id: 'w' }), archiveSession: vi.fn(), unarchiveSession() {} },
    agentDefaultModel: { currentSelection: () => ({ provider: 'account', model: 'flash' }) },
    llm: {
      listProviders: () => [{ id: 'key' }, { id: 'account' }, { id: 'down' }],
      listModels: async provider =>
        provider === 'down' ? Promise.reject(new Error()) : [{ id: 'flash', name: 'Flash' }],
    },
  }
  const { ctx, host } = adapterOn(services, [agent])
  agent.followup.mockImplementation(() => ctx.waterfall('agent/pre-step', { agent }, async () => ({})))
  expect((await host.models()).map(model => [model.id, model.default])).toEqual([
    ['flash', true],
    ['key/flash', false],
  ])

  await host.createSession({ cwd: tmpdir(), model: 'key/flash' })
  expect(agent.model.select.mock.calls).toEqual([[{ provider: 'key', model: 'flash' }]])
  expect(services.sessionController.selectModel).not.toHaveBeenCalled()
  await host.archiveSession('new')
  expect(services.workspaceRegistry.archiveSession).toHaveBeenCalledWith('new', { stopActivity: true })
})

test('jobs are named by session id, and the report of one that we kill wakes nobody', () => {
  const agent = agentOf('a')
  const all = [
    { id: 'bash-1f', owner: 'a', status: 'running', startedAt: 1 },
    { id: 'bash-2e', owner: 'a', status: 'completed', startedAt: 2 },
    { id: 'bash-3d', owner: 'a', status: 'completed', startedAt: 3 },
    { id: 'bash-4c', status: 'running', startedAt: 4 },
  ]
  const jobs = { list: caller => (caller === 'a' ? all : []), kill: vi.fn(), events: { subscribe: () => () => {} } }
  const report = id => said(`background job ${id} (bash: make) finished`, { kind: 'tool-jobs' }, `about ${id}`)[1]
  agent.inbox.nextStep.push(report('bash-2e'))
  const { ctx, host } = adapterOn({ jobs }, [agent])
  expect(host.backgroundWork('a').map(({ id }) => id)).toEqual(['bash-1f', 'bash-2e'])

  host.stopBackgroundWork('a', 'bash-1f')
  expect(jobs.kill).toHaveBeenCalledWith('bash-1f', 'a', expect.any(String))
  ctx.emit('agent/inbox/inserted', { agent, message: report('bash-1f') })
  expect(agent.inbox.remove.mock.calls).toEqual([['about bash-1f']])
})

describe('login', () => {
  test.each([
    ['the owner', { admit: () => ({ peer: { principal: { kind: 'owner' } } }) }, true],
    ['the only kind of peer', { admit: () => ({ peer: {} }) }, true],
    ['a guest', { admit: () => ({ peer: { principal: { kind: 'guest' } } }) }, false],
    ['a stranger', { admit: () => ({ rejection: 401 }), requestRejection: () => undefined }, false],
    ['a cookie, before admit', { requestRejection: () => undefined }, true],
    ['no cookie, before admit', { requestRejection: () => 401 }, false],
    ['anyone, where the check is missing', {}, false],
  ])('%s', async (_who, connection, admitted) => {
    const { runtime } = adapterOn({ sessionController: {}, connection })
    expect(await accessOf(runtime).login({})).toBe(admitted)
  })

  test('the route asks to be reached without a login, so that the token can stand in', async () => {
    const register = vi.fn(() => () => {})
    serve(contextWith({ webServer: { register } }), () => {})
    await vi.waitFor(() =>
      expect(register).toHaveBeenCalledWith(expect.objectContaining({ path: '/hive', auth: 'anonymous' })),
    )
  })
})

test.each([
  ['workspaceRegistry', ['create', 'archive']],
  ['approval', ['approvals']],
  ['userQuestions', ['questions']],
  ['sessionQuery', ['history']],
  ['connection', ['login']],
  ['sessionController', ['wake', 'create']],
])('without %s only %j turn off, each with a reason', (missing, features) => {
  const services = {
    webServer: {},
    sessionController: {},
    sessionQuery: {},
    workspaceRegistry: { archiveSession() {} },
    approval: {},
    userQuestions: {},
    connection: { admit() {} },
  }
  const { [missing]: _, ...rest } = services
  const off = Object.entries(adapterOn(rest).host.features()).filter(([, { on, reason }]) => !on && reason)
  expect(off.map(([name]) => name).sort()).toEqual(features.toSorted())
})
