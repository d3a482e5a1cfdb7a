import { once } from 'node:events'
import { createServer } from 'node:net'
import { jsonOf } from '../cli/support.ts'
import { launch, numbered, onlyHold, relay } from '../relays/helpers.ts'
import { call, eventually, expect, fail, test, withUsage } from '../support/index.ts'
import { A_QUARTER, PRICES } from './support.ts'

test.use({ hostOptions: { config: { prices: PRICES, maxDailyCost: 100 } } })

const aStep = withUsage(call('list_sessions'), A_QUARTER)

test('a budget parks a running turn, and the cost is the same on its task, chain and session', async ({
  host,
  api,
}) => {
  const since = Date.now()
  const worker = await host.session('Worker')
  worker.script(aStep, aStep, withUsage('Done', A_QUARTER))
  for (const budget of [-1, 0, '5']) {
    await expect(api.sendRelays({ to: [worker.id], text: 'No', budget })).rejects.toThrow(/"budget" must be/)
  }
  const sent = await api.sendRelays({ to: [worker.id], text: 'Task', budget: 0.4 })
  expect(sent.warnings).toBeUndefined()

  const hold = await onlyHold(host, worker)
  expect(hold.detail).toMatchObject({ reason: 'budget', limit: 0.4, used: 0.5, relays: 1 })
  expect(host.model.requests(worker.id)).toHaveLength(2)
  expect(await api.getSession(worker.id)).toMatchObject({ paused: true, blocker: { itemId: hold.id } })
  await api.answerItem(hold.id, { decision: 'allow' })

  const task = await relay(host, worker, 'Task', 'replied')
  for (const { usage } of [task, await api.getChain(task.chainId), await api.getSession(worker.id)]) {
    expect(usage.cost).toBe(0.75)
  }
  expect(await api.getSession(worker.id)).toMatchObject({ paused: false, blocker: null })
  expect(await api.exportChain(task.chainId, 'markdown')).toContain('- Cost: 0.75 USD\n')
  expect((await api.getUsage({ since })).items).toMatchObject([
    { key: 'deepseek-v4-flash', inputTokens: 180_000, cachedInputTokens: 300_000, outputTokens: 30_000, cost: 0.75 },
  ])
})

test('a model without a price is unpriced, and a budget for it says that it cannot be enforced', async ({
  host,
  api,
}) => {
  const { id } = await api.createSession({ cwd: host.workspace(), title: 'Dear', model: 'deepseek-v4-pro' })
  const worker = host.adopt(id)
  const { warnings } = await api.sendRelays({ to: [id], text: 'Task', budget: 1 })
  expect(warnings).toEqual([expect.stringContaining('no price for deepseek-v4-pro')])
  const task = await relay(host, worker, 'Task', 'replied')
  expect(task.usage).toMatchObject({ cost: null, unpriced: ['deepseek-v4-pro'] })
  expect((await api.getChain(task.chainId)).budgetWarning).toBe(warnings[0])
  expect((await jsonOf(host, ['doctor'])).checks).toContainEqual({
    name: 'budgets',
    status: 'warn',
    detail: warnings[0],
  })
})

for (const status of [503, 429]) {
  test(`an outage of ${status}s fails no task, is shown once, and is waited out`, async ({ host, api, model }) => {
    const workers = await host.sessions(...numbered('Worker', 3))
    const late = await host.session('Late')
    model.otherwise(fail(status, 'The provider is down'))
    for (const worker of workers) await launch(host, worker, 'Task')
    for (const worker of workers) await relay(host, worker, 'Task', 'waiting')
    const { id } = await launch(host, late, 'Task')
    await eventually(async () => (await api.getRelay(id)).blocker?.reason === 'outage')
    expect((await api.listOutages()).items).toMatchObject([{ cause: expect.stringContaining('is down'), waiting: 4 }])
    const { items } = await api.listInbox({ limit: 500 })
    expect(items.filter(item => workers.some(worker => worker.id === item.sessionId))).toEqual([])

    model.otherwise('Done')
    for (const worker of [...workers, late]) await relay(host, worker, 'Task', 'replied')
    for (const worker of workers) expect(worker.inputs.at(-1)).toContain('do not start over')
    expect((await api.listOutages()).items).toEqual([])
  })
}

test('a pool outlasts a provider that takes no connection, and a kill, with the true cost', async ({ bootHost }) => {
  const host = await bootHost({ config: { prices: PRICES } })
  const { api, model } = host
  const dead = createServer(socket => socket.destroy())
  await once(dead.listen(0, '127.0.0.1'), 'listening')
  const alive = await model.serve()
  try {
    await host.restart('SIGTERM', { modelUrl: `http://127.0.0.1:${dead.address().port}` })
    await api.createPool({ name: 'fixers', cwd: host.workspace(), size: 2 })
    const texts = numbered('Task', 6)
    const { items } = await api.sendRelays({ to: texts.map(() => 'pool:fixers'), texts, budget: 5 })
    await eventually(async () => (await api.listOutages()).items.length > 0)
    // Lets a probe or two fail.
    const probeTimes = new Set()
    await eventually(async () => probeTimes.add((await api.listOutages()).items[0].nextProbeAt).size > 3)
    expect((await api.listSessions()).total).toBe(2)
    expect((await api.listOutages()).items).toMatchObject([{ waiting: 6 }])

    model.otherwise(withUsage('Done', A_QUARTER))
    await host.restart('SIGKILL', { modelUrl: alive.url })
    await expect.poll(async () => (await api.getChain(items[0].chainId)).state).toBe('ended')
    expect(model.requests()).toHaveLength(6)
    expect(await api.getReport()).toMatchObject({ counts: { done: 6, failed: 0, open: 0 }, outages: [], cost: 1.5 })
  } finally {
    dead.close()
    await alive.close()
  }
})
