import { once } from 'node:events'
import { createServer } from 'node:net'
import { runCommand } from '../cli/support.ts'
import { runOtherWork } from '../outcomes/support.ts'
import { launch, numbered, onlyHold, relay } from '../relays/helpers.ts'
import { broken, call, eventually, expect, fail, gate, test, withUsage } from '../support/index.ts'
import { A_QUARTER, PRICES } from './support.ts'

test.use({ hostOptions: { config: { prices: PRICES, maxDailyCost: 100 } } })

const aStep = withUsage(call('list_sessions'), A_QUARTER)

test('a budget parks a running turn, and the cost is the same on its task, chain and session', async ({
  host,
  api,
  page,
}) => {
  const since = Date.now()
  const worker = await host.session('Worker')
  worker.script(aStep, aStep, withUsage('Done', A_QUARTER))
  for (const budget of [-1, 0, '5']) {
    await expect(api.sendRelays({ to: [worker.id], text: 'No', budget })).rejects.toThrow(/"budget" must be/)
  }
  await api.sendRelays({ to: [worker.id], text: 'Task', budget: 0.4 })

  const hold = await onlyHold(host, worker)
  expect(hold.detail).toMatchObject({ reason: 'budget', limit: 0.4, used: 0.5, relays: 1 })
  expect(host.model.requests(worker.id)).toHaveLength(2)
  expect(await api.getSession(worker.id)).toMatchObject({ paused: true, blocker: { itemId: hold.id } })
  await expect(api.answerItem(hold.id, { decision: 'allow', amount: -1 })).rejects.toThrow(/"amount", a number above 0/)
  expect((await runCommand(host, ['inbox', hold.id])).stdout).toMatch(/Task: \$0.50.*flash: \$0.50, your price/s)
  await page.goto(`${host.url}/hive/inbox/?item=${hold.id}`)
  await expect(page.getByText('Your price: $2.00 in, $0.50 cached, $8.00 out')).toBeVisible()
  const amount = page.getByLabel('Allow more, in USD')
  await amount.fill('lots')
  await expect(page.getByText('Give the amount as a number above 0')).toBeVisible()
  await amount.fill('$1,50')
  await page.getByRole('button', { name: 'Continue' }).and(page.locator('[aria-disabled=false]')).click()

  const task = await relay(host, worker, 'Task', 'replied')
  for (const { usage } of [task, await api.getChain(task.chainId), await api.getSession(worker.id)]) {
    expect(usage.cost).toBe(0.75)
  }
  expect((await api.getChain(task.chainId)).budget).toBe(2)
  expect(await api.getSession(worker.id)).toMatchObject({ paused: false, blocker: null })
  expect(await api.exportChain(task.chainId, 'markdown')).toContain('- Cost: 0.75 USD\n')
  expect((await api.getUsage({ since })).items).toMatchObject([
    { key: 'deepseek-v4-flash', inputTokens: 180_000, cachedInputTokens: 300_000, outputTokens: 30_000, cost: 0.75 },
  ])
})

test('a shipped price needs no config, the command names an amount, and unreported use is held', async ({
  host,
  api,
}) => {
  const { id } = await api.createSession({ cwd: host.workspace(), title: 'Dear', model: 'deepseek-v4-pro' })
  const worker = host.adopt(id)
  worker.script(aStep, withUsage(call('list_sessions'), { input: 0, output: 0 }), 'Done')
  await api.sendRelays({ to: [id], text: 'Task', budget: 0.01 })
  const spent = await onlyHold(host, worker)
  expect(spent.detail.spentOn.models).toMatchObject([{ key: 'deepseek-v4-pro', prices: [{ source: 'shipped' }] }])
  expect((await runCommand(host, ['answer', spent.id, 'allow', '--amount', '$3'])).code).toBe(0)

  await eventually(async () => (await onlyHold(host, worker)).detail.unknown)
  const unreported = await onlyHold(host, worker)
  expect(unreported.detail.limit).toBeCloseTo(spent.detail.used + 3)
  expect(worker.requests).toHaveLength(2)
  await api.answerItem(unreported.id, { decision: 'allow' })
  expect((await relay(host, worker, 'Task', 'replied')).usage).toMatchObject({ cost: null, unknown: true })
})

test('streams that keep breaking spend a budget, which holds even retries without end', async ({ bootHost }) => {
  const retryPolicy = { mode: 'always', backoff: { initialDelayMs: 1, maxDelayMs: 1 } }
  const host = await bootHost({
    config: { prices: PRICES },
    patches: [{ id: 'llm-deepseek', config: { retryPolicy } }],
  })
  const worker = await host.session('Worker')
  // Each try costs 0.20 for its output, and a little for its prompt.
  worker.always(broken('word'.repeat(25_000)))
  await host.api.sendRelays({ to: [worker.id], text: 'Task', budget: 0.6 })

  const hold = await onlyHold(host, worker)
  await runOtherWork(host)
  expect(worker.requests).toHaveLength(3)
  const promptTokens = worker.requests[0].bytes / 4
  const [{ inputTokens, outputTokens }] = hold.detail.spentOn.models
  expect(outputTokens).toBe(75_000)
  expect(inputTokens / 3 / promptTokens).toBeCloseTo(1, 0)

  worker.always('Done')
  await host.api.answerItem(hold.id, { decision: 'allow' })
  await relay(host, worker, 'Task', 'replied')
})

test('after Stop, a lead that loops on tools gets five more steps', async ({ host, api }) => {
  const [lead, worker] = await host.sessions('Lead', 'Worker')
  worker.always(gate().hold('Never'))
  lead.script(call('send_to_session', { sessionId: worker.id, message: 'Task' }))
  lead.always(aStep)
  await lead.prompt('Go')
  await lead.turnsEnded()
  const { chainId } = await relay(host, worker, 'Task', 'working')
  await api.stopChain(chainId)
  expect(await lead.turnsEnded(2)).toEqual(['completed', 'aborted'])
  await runOtherWork(host)
  expect(lead.requests).toHaveLength(1 + 5)
})

test("a subagent's subagent is parked by its chain's budget", async ({ host, api, model }) => {
  const worker = await host.session('Worker')
  const free = { input: 0, output: 1 }
  const delegate = prompt =>
    withUsage(call('subagent', { description: 'Look', prompt, run_in_background: false }), free)
  worker.script(delegate('Go one deeper'))
  let loops = 0
  model.otherwise(({ messages }) => {
    if (messages.some(({ role, text }) => role === 'user' && text.includes('Go one deeper'))) return delegate('Loop')
    loops++
    return aStep
  })
  const { items } = await api.sendRelays({ to: [worker.id], text: 'Task', budget: 0.4 })
  await eventually(async () => (await api.getChain(items[0].chainId)).state === 'held')
  await runOtherWork(host)
  expect(loops).toBe(2)
})

test('a turn that a worker schedules works for its task, and Stop deletes the schedule', async ({ bootHost }) => {
  const patches = [{ insert: [{ id: 'schedule', name: '@deepseek-ai/dsh-schedule' }] }]
  const host = await bootHost({ config: { prices: PRICES }, patches })
  const worker = await host.session('Worker')
  const later = seconds =>
    withUsage(call('schedule_create', { prompt: 'Look again', after_seconds: seconds }), A_QUARTER)
  const soon = withUsage('I will look again shortly', A_QUARTER)
  worker.script(later(1), soon, later(3600), soon)
  const { items } = await host.api.sendRelays({ to: [worker.id], text: 'Task', budget: 5 })
  await worker.turnsEnded(2)
  await expect
    .poll(() => host.api.getRelay(items[0].id))
    .toMatchObject({
      state: 'waiting',
      usage: { cost: 1 },
      blocker: { reason: 'background', labels: ['schedule-2: Look again'] },
    })
  await host.api.stopChain(items[0].chainId)
  await expect
    .poll(async () => (await worker.events('schedule/change')).at(-1).data)
    .toMatchObject({ operation: 'delete' })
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
