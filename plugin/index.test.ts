// The plugin on upstream Cordis, where every timer and registration can be counted. e2e/host unloads it from DSH.

import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterEach, expect, onTestFinished, test, vi } from 'vitest'
import { hiveOf, loadPlugin } from './agents/dsh/testing/cordis.ts'
import { agentOf, contextWith } from './agents/dsh/testing/shapes.ts'
import { Ledger } from './ledger/ledger.ts'
import { openLedger } from './ledger/open.ts'

afterEach(() => {
  vi.useRealTimers()
  vi.restoreAllMocks()
})

function mount({ loaded = Promise.resolve(), prepare = () => {} } = {}) {
  const home = mkdtempSync(join(tmpdir(), 'session-hive-'))
  onTestFinished(() => rmSync(home, { recursive: true }))
  const folder = join(home, 'session-hive')
  prepare(folder)
  const routes = new Set()
  const tools = []
  const agent = agentOf('worker')
  const webServer = { register: route => routes.add(route) && (() => routes.delete(route)) }
  const services = {
    webServer,
    sessions: { flush: async () => {} },
    tools: { get: () => undefined, register: ({ name }) => tools.push(name) },
    loader: { await: () => loaded },
    dshHomePath: name => join(home, name),
  }
  const ctx = contextWith(services, [agent])
  return { ctx, fiber: loadPlugin(ctx), folder, routes, tools, agent }
}

test('unloading leaves no route, service, timer or lock, and ends a wait', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval'] })
  const { ctx, fiber, folder, routes, agent } = mount()
  await fiber
  const [relay] = await hiveOf(ctx).send({ to: ['worker'], text: 'Count the tests' })
  const outcome = expect(hiveOf(ctx).outcome(relay.id)).rejects.toMatchObject({ code: 'HIVE_OFF' })
  await vi.waitFor(() => expect(agent.followup).toHaveBeenCalled())
  expect(routes.size).toBe(1)
  expect(vi.getTimerCount()).toBeGreaterThan(0)

  await fiber.dispose()
  await outcome
  expect([routes.size, vi.getTimerCount(), hiveOf(ctx)]).toEqual([0, 0, undefined])
  const ledger = openLedger(folder)
  expect(ledger).toBeInstanceOf(Ledger)
  expect(ledger.relays.get(relay.id).status.state).toBe('queued')
  ledger.close()
})

test('nothing starts until every other plugin has loaded', async () => {
  const loading = Promise.withResolvers()
  const { ctx, fiber, tools } = mount({ loaded: loading.promise })
  await fiber
  const listed = hiveOf(ctx).sessions()
  expect(tools).toEqual([])

  loading.resolve()
  await listed
  expect(tools).toContain('send_to_session')
})

test('the service refuses bad input, and says why the hive is off', async () => {
  const running = mount()
  await running.fiber
  await expect(hiveOf(running.ctx).send({ to: [], text: 'x' })).rejects.toMatchObject({ code: 'INVALID_ARGUMENT' })

  const printed = vi.spyOn(console, 'error').mockImplementation(() => {})
  const off = mount({
    prepare(folder) {
      mkdirSync(folder)
      writeFileSync(join(folder, 'ledger.sqlite'), 'Not a database. '.repeat(100))
    },
  })
  await off.fiber
  await expect(hiveOf(off.ctx).sessions()).rejects.toMatchObject({
    code: 'HIVE_OFF',
    message: expect.stringMatching(/damaged/),
  })
  expect(printed).toHaveBeenCalledWith(expect.stringMatching(/The hive is off.*damaged/))
  expect(off.tools).toEqual([])
})
