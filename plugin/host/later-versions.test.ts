import { tmpdir } from 'node:os'
import { describe, expect, test, vi } from 'vitest'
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
    host.deliver('a', MAIL, 'followup', -1)

    const [message] = agent.followup.mock.calls[0]
    expect(message.source).toEqual({ ...origin, form: 'notice', summary: 'From Lead', hive: MAIL.card })
    events.push(...logOf(['turn/start', { turn: 1 }], ['user/message', message]))
    agent.session.seq = 2
    expect((await host.replay('a', 0))[0]).toMatchObject({ input: { kind: 'mail', id: 'm-1' } })
    expect(host.deliver('a', MAIL, 'followup', -1)).toBe(false)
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

    expect(await host.listSessions()).toMatchObject([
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
  expect((await host.replay('cold', 2)).map(({ type }) => type)).toEqual(['tool-finished', 'responded', 'turn-ended'])
  expect(await host.replay('gone', -1)).toBeNull()
})

describe('prompts through waterfalls', () => {
  test("an approval is shown, left to the host's page, and closed with its outcome", async () => {
    const agent = agentOf('a')
    const { ctx, host, told } = adapterOn({}, [agent])
    const [call] = logOf(['tool/call', { callId: 'c-1', name: 'bash', arguments: '{"command":"ls"}' }])
    ctx.emit('session/event', agent.session, call)
    const person = Promise.withResolvers()
    const outcome = ctx.waterfall('approval/request', { agent, toolName: 'bash', callId: 'c-1' }, () => person.promise)

    const [{ prompt }] = told
    expect(prompt).toMatchObject({ sessionId: 'a', toolName: 'bash', arguments: '{"command":"ls"}', answerable: false })
    await expect(host.answerPrompt(prompt.id, { decision: 'allow' })).rejects.toThrow('Jump to the session')
    person.resolve('rejected')
    expect(await outcome).toBe('rejected')
    expect(told.at(-1)).toEqual({ type: 'prompt-closed', id: prompt.id, answer: { decision: 'deny' } })
  })

  test('a question that is cancelled closes with no answer, and the error reaches the asker', async () => {
    const agent = agentOf('a')
    const { ctx, told } = adapterOn({}, [agent])
    const request = { agent, questions: [{ id: 'q', question: 'Why?' }] }

    await expect(
      ctx.waterfall('user-questions/request', request, () => Promise.reject(new Error('aborted'))),
    ).rejects.toThrow('aborted')
    expect(told).toMatchObject([
      { prompt: { kind: 'question', questions: [{ id: 'q', options: [], multiSelect: false }] } },
      { type: 'prompt-closed', answer: null },
    ])
  })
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
  ['workspaceRegistry', ['create']],
  ['sessionQuery', ['history']],
  ['connection', ['login']],
  ['sessionController', ['wake', 'create']],
])('without %s only %j turn off, each with a reason', (missing, features) => {
  const services = {
    webServer: {},
    sessionController: {},
    sessionQuery: {},
    workspaceRegistry: {},
    connection: { admit() {} },
  }
  const { [missing]: _, ...rest } = services
  const off = Object.entries(adapterOn(rest).host.features()).filter(([, { on, reason }]) => !on && reason)
  expect(off.map(([name]) => name).sort()).toEqual([...features, 'approvals', 'questions'].sort())
})
