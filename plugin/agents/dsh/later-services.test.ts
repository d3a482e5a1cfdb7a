// Read, not run: each test gives the adapter the shapes in the source of DSH 0.2, from the file that it names.

import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setImmediate as settled } from 'node:timers/promises'
import { expect, onTestFinished, test, vi } from 'vitest'
import { provideShellEnv } from './shell-env.ts'
import { adapterOn, agentOf, said } from './testing/shapes.ts'

function folders() {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'session-hive-shell-')))
  onTestFinished(() => rmSync(root, { recursive: true }))
  const [cwd, cache, link] = ['work', 'cache', 'link'].map(name => join(root, name))
  for (const folder of [cwd, cache]) mkdirSync(folder)
  symlinkSync(cache, link)
  return { cwd, cache, link }
}

// packages/sandbox/sandbox-local/src/profiles.ts
const sandbox = {
  async confine(argv, { workspaceRoot, additionalWritableRoots }) {
    const binds = [workspaceRoot, ...additionalWritableRoots].flatMap(root => ['--bind', root, root])
    return { argv: ['bwrap', '--ro-bind', '/', '/', '--tmpfs', '/tmp', ...binds, '--', ...argv] }
  },
}

// packages/shell/shell/src/index.ts
test('a check runs through `execute`, confined once, with no time limit of the shell', async () => {
  const { cwd, cache, link } = folders()
  const readOutput = vi.fn(() => ({ delta: '', lossy: false })).mockReturnValueOnce({ delta: 'not ok', lossy: false })
  const execute = vi.fn(async _spec => ({ exitCode: 3, done: Promise.resolve(), readOutput }))
  const shell = { sandboxMode: 'workspace-write', resolve: request => ({ onExpiry: 'kill', ...request }), execute }
  const { host } = adapterOn({ shell, sandbox })
  const onOutput = vi.fn()
  const rights = { mode: 'workspace-write', writable: [link], readable: [] }
  const env = { CI: '1', DSH_HIVE_OWNER: 'mark' }
  const { signal } = new AbortController()

  expect(await host.runCommand({ command: 'make', cwd, env, signal, onOutput, ...rights })).toBe(3)
  expect(onOutput.mock.calls).toEqual([['not ok', false]])
  const [[spec]] = execute.mock.calls
  expect([spec.onExpiry, spec.env, spec.dshEnv]).toEqual(['none', { CI: '1' }, { DSH_HIVE_OWNER: 'mark' }])
  expect(spec.command.replaceAll("'", '')).toContain(
    `--tmpfs /tmp --bind ${cwd} ${cwd} --bind ${cache} ${cache} -- bash -c make`,
  )
})

test('a shell that confines nothing runs no check', async () => {
  const shell = { resolve: request => request, execute: vi.fn() }
  const { host } = adapterOn({ shell, sandbox })
  await expect(host.runCommand({ command: 'make' })).rejects.toMatchObject({ code: 'UNSUPPORTED' })
  expect(shell.execute).not.toHaveBeenCalled()
})

// packages/shell/shell-env/src/index.ts
test.each([
  ['with', { webServer: { getOrigin: () => 'https://127.0.0.1:3080', port: 3080 } }, 3],
  ['without', {}, 1],
])("a shell's variables are declared, prefixed and strings, %s a web server", (_, services, count) => {
  const register = vi.fn()
  const agent = agentOf('a')
  const { runtime } = adapterOn({ shellEnv: { register }, ...services }, [agent])
  vi.stubEnv('SESSION_HIVE_HOST', '')
  onTestFinished(() => vi.unstubAllEnvs())
  provideShellEnv(runtime, { hostId: 'host', mark: () => ({ DSH_HIVE_OWNER: 'mark' }) }, () => 'token')

  const [[{ variables, resolve }]] = register.mock.calls
  for (const name of Object.keys(variables)) expect(name).toMatch(/^DSH_[A-Z][A-Z0-9_]*$/)
  const given = Object.entries(resolve({ agent }))
  expect(given.map(([name, value]) => [name in variables, typeof value])).toEqual(Array(count).fill([true, 'string']))
  expect(resolve({})).toEqual({})
})

async function withSchedules(methods) {
  const agent = agentOf('a')
  let entries = []
  const adapter = adapterOn({ schedule: { catalog: async () => entries, ...methods } }, [agent])
  async function store(...next) {
    entries = next
    adapter.ctx.emit('schedule/changed')
    await settled()
  }
  return { ...adapter, agent, store, working: () => adapter.host.backgroundWork('a').map(({ id }) => id) }
}

const scheduleOf = (id, more) => ({
  id,
  prompt: 'Look again',
  status: 'active',
  createdAt: '2026-03-01T00:00:00.000Z',
  target: { kind: 'session', sessionId: 'a' },
  involvedSessionIds: ['a'],
  ...more,
})

// packages/schedule/schedule/src/index.ts
test("a stored schedule is work of its session only if it is that session's own, and a stop deletes it", async () => {
  const edit = vi.fn(async () => ({}))
  const { host, told, store } = await withSchedules({ edit })
  await store(
    scheduleOf('own'),
    scheduleOf('paused', { status: 'paused' }),
    scheduleOf('daily', { target: { kind: 'new' } }),
    scheduleOf('theirs', { involvedSessionIds: ['b', 'a'] }),
  )
  expect(host.backgroundWork('a')).toEqual([
    { id: 'own', kind: 'schedule', label: 'own: Look again', startedAt: Date.UTC(2026, 2, 1), ended: false },
  ])
  for (const id of ['own', 'daily', 'theirs']) host.stopBackgroundWork('a', id)
  expect(edit.mock.calls).toEqual([[{ id: 'own', action: 'delete' }, 'a']])

  await settled()
  told.length = 0
  await store()
  expect([host.backgroundWork('a'), told]).toEqual([[], [{ type: 'background-changed', sessionId: 'a' }]])
})

// packages/schedule/schedule/src/runtime.ts
test('a schedule that has ended is work until its reminder is read, and a notice of a change is no reminder', async () => {
  const { agent, store, working } = await withSchedules({})
  const message = heading => said(`${heading}\nschedule_id_json: "own"`, { kind: 'schedule' })[1]
  agent.inbox.nextTurn.push(message('[SCHEDULE REMINDER]'))
  agent.inbox.nextStep.push(message('[SCHEDULE CHANGE]'))
  await store(scheduleOf('own', { status: 'ended' }))
  expect(working()).toEqual(['own'])
  agent.inbox.nextTurn.pop()
  expect(working()).toEqual([])
})

// A build of that package from before schedules had targets
test('a stored schedule that names its session and no time dates from when it was first seen', async () => {
  const remove = vi.fn(async () => ({}))
  const { host, store } = await withSchedules({ delete: remove })
  const before = Date.now()
  await store({ id: 'own', prompt: 'Look again', status: 'active', sessionId: 'a' })
  expect(host.backgroundWork('a')[0].startedAt).toBeGreaterThanOrEqual(before)
  host.stopBackgroundWork('a', 'own')
  expect(remove.mock.calls).toEqual([[{ sessionId: 'a', id: 'own' }]])
})
