import { expect, test } from 'vitest'
import { Config } from '../../../lib/contract/config.ts'
import { startOf } from '../../../lib/contract/since.ts'
import { launchAll, TestHive } from '../../core/testing/hive.ts'
import { project } from '../worktrees/testing/hive.ts'
import { write } from '../worktrees/testing/repository.ts'
import { nextMidnight } from './days.ts'

/** A token of input costs 1, so that `spend(n)` costs n. */
const prices = { Test: { input: 1e6, cachedInput: 1e5, output: 2e6 } }

const hiveWith = config => new TestHive({ prices, ...config })

async function working(hive, name, more) {
  const id = await hive.launch(name, 'The task', more)
  await hive.session(name).next()
  return [hive.session(name), id]
}

async function uses(worker, use) {
  worker.tell({ type: 'responded', text: '', use: use && { provider: 'test', cachedInput: 0, output: 0, ...use } })
  await worker.hive.settle()
}

test('cached input has its own price, and unpriced or unreported use is never free', async () => {
  const hive = hiveWith()
  const [worker, id] = await working(hive, 'a', { budget: 100 })
  await uses(worker, { model: 'test', input: 1, cachedInput: 10, output: 2 })
  expect(hive.relay(id).usage.cost).toBe(6)
  expect(hive.chainOf(id)).toMatchObject({ usage: { cost: 6 }, budget: 100 })

  await uses(worker, { model: 'other', input: 5 })
  await uses(worker, null)
  expect(hive.relay(id).usage).toMatchObject({ cost: null, atLeast: 6, unpriced: ['other'], unknown: true })
  expect(hive.money.usage({}).items).toMatchObject([
    { key: 'test', inputTokens: 1, cachedInputTokens: 10, outputTokens: 2, cost: 6 },
    { key: 'other', inputTokens: 5, cost: null },
    { key: 'unknown', cost: null, unknown: true },
  ])
  await hive.pass(7_200_000)
  expect(hive.money.usage({ since: '1h', by: 'session' }).items).toEqual([])
})

test('a spent budget parks its chain alone, outlasts a restart, and is given again by Continue', async () => {
  const hive = hiveWith({ maxChainCost: 1000 })
  const [worker, id] = await working(hive, 'a', { budget: 10 })
  const [other] = await working(hive, 'b')
  await worker.spend(12)
  await other.spend(12)
  expect([(await worker.step()).verdict, (await other.step()).verdict]).toEqual([undefined, 'run'])
  const [hold] = hive.holds()
  expect(hold.detail).toMatchObject({ reason: 'budget', limit: 10, used: 12, amount: 10, currency: 'USD' })
  expect(hold.detail.spentOn).toMatchObject({
    tasks: [{ key: id, title: 'The task', cost: 12 }],
    models: [{ key: 'test', cost: 12, prices: [{ source: 'config', input: 1e6 }] }],
  })
  expect(hive.relay(id).blocker).toMatchObject({ reason: 'person', itemId: hold.id })

  await hive.restart()
  expect(await worker.next()).toBeUndefined()
  await hive.answer(hold, 'allow')
  expect([await worker.next(), hive.chainOf(id).budget]).toEqual([expect.stringContaining('Continue task'), 22])

  await worker.spend(10)
  await worker.step()
  await hive.answer(hive.holds()[0], 'deny')
  expect([hive.chainOf(id).state, hive.holds()]).toEqual(['stopped', []])
  const retried = await hive.do('retry', id, {})
  expect(hive.chainOf(retried.id)).toMatchObject({ state: 'held', budget: 22, spentByOtherChains: 22 })
})

test("the day's budget holds every chain once, and lifts at midnight or when the config allows more", async () => {
  const hive = hiveWith({ maxDailyCost: 10, relayDeadlineMs: 1e9 })
  const [worker] = await working(hive, 'a')
  await worker.spend(10)
  const step = await worker.step()
  await hive.launch('b', 'Later')
  expect([await hive.session('b').next(), hive.holds().length]).toEqual([undefined, 1])
  await hive.pass(nextMidnight(hive.clock.now()) - hive.clock.now())
  expect([step.verdict, hive.holds(), hive.money.budgets().today.cost]).toEqual(['run', [], 0])

  await worker.spend(10)
  await worker.step()
  expect(hive.holds()).toHaveLength(1)
  hive.config.maxDailyCost = 50
  await hive.restart()
  await hive.pass(1)
  expect([hive.holds(), await worker.next()]).toEqual([[], expect.stringContaining('Continue task')])
})

test.each([
  [{}, { budget: 5 }, { model: 'other', input: 5 }, { unpriced: ['other'], unknown: false }],
  [{ maxDailyCost: 5 }, {}, null, { unpriced: [], unknown: true }],
])(
  'under %j %j, use of %j is held before a second step, until it may go on uncounted',
  async (config, more, use, gap) => {
    const hive = hiveWith(config)
    const [worker] = await working(hive, 'a', more)
    await uses(worker, use)
    const step = await worker.step()
    expect([step.verdict, hive.holds()]).toMatchObject([undefined, [{ detail: { reason: 'budget', ...gap } }]])
    await hive.answer(hive.holds()[0], 'allow')
    await uses(worker, use)
    expect([step.verdict, (await worker.step()).verdict]).toEqual(['run', 'run'])

    await uses(worker, { model: 'third', input: 1 })
    const next = await worker.step()
    expect(hive.holds()[0].detail.unpriced).toEqual(['third'])
    await hive.reload({ prices: { ...prices, third: { input: 1, output: 1 } } })
    await hive.pass(1)
    expect([next.verdict, hive.holds()]).toEqual(['run', []])
  },
)

test('the retries of a stopped launch draw on its one budget, and a hold takes an amount', async () => {
  const hive = hiveWith()
  const [a, b] = [hive.session('a'), hive.session('b')]
  const ids = await launchAll(hive, ['a', 'b'], ['One', 'Two'], { budget: 30 })
  await a.next()
  await a.spend(10)
  await hive.do('stopChain', hive.relay(ids[0]).chainId)
  const retried = []
  for (const id of ids) retried.push((await hive.do('retry', id, {})).id)
  for (const worker of [a, b]) {
    await worker.next()
    await worker.spend(10)
  }
  const steps = [await a.step(), await b.step()]
  expect(hive.holds().map(hold => hold.detail.used)).toEqual([30, 30])

  const [{ id }] = hive.holds()
  for (const answer of [{ amount: 0 }, { amount: '5' }, { amount: 5, decision: 'deny' }])
    await expect(async () => hive.inbox.answer(id, { decision: 'allow', ...answer })).rejects.toThrow('"amount"')
  await hive.inbox.answer(id, { decision: 'allow', amount: 2.5 })
  await hive.settle()
  expect(steps.map(step => step.verdict)).toEqual(['run', 'run'])
  expect([retried.map(each => hive.chainOf(each).budget), hive.holds()]).toEqual([[32.5, 32.5], []])
})

test("a hold lists the first sender's own turns beside the tasks", async () => {
  const hive = hiveWith({ maxChainCost: 10 })
  const lead = await hive.session('lead').personTypes()
  await lead.send('worker', 'The task')
  await hive.session('worker').next()
  await hive.session('worker').spend(3)
  await lead.spend(8)
  await lead.step()
  expect(hive.holds()[0].detail.spentOn.tasks).toMatchObject([
    { title: 'LEAD', cost: 8 },
    { title: 'The task', cost: 3 },
  ])
})

test('a send-back draws on the budget that its task had', async () => {
  const { hive, coder, finish, sendBack } = project(undefined, undefined, { prices })
  const { id: sessionId } = await coder()
  const id = await hive.launch(sessionId, 'The task', { budget: 10 })
  await finish(id, folder => {
    write(folder, { 'new.txt': 'New' })
    hive.session(sessionId).respond('', 7)
  })
  expect(hive.chainOf(await sendBack(id))).toMatchObject({ budget: 10, spentByOtherChains: 7 })
})

test.each(['the digest', 'a person'])("a stopped chain's turn that %s began gets five more steps", async beginner => {
  const hive = hiveWith({ maxChainCost: 1 })
  const lead = await hive.session('lead').personTypes()
  const id = await lead.send('worker', 'The task')
  if (beginner === 'the digest') await lead.say('')
  await hive.do('stopChain', hive.relay(id).chainId)
  if (beginner === 'the digest') await lead.next()
  for (let steps = 0; steps < 5; steps++) {
    expect((await lead.step()).verdict).toBe('run')
    await lead.spend(1)
  }
  await lead.startWork('subagent')
  expect((await lead.step()).verdict).toBe('set-aside')
  await lead.say('', { kind: 'stopped' })
  expect(lead.background).toEqual([])
})

test('with no config, a tenth of cached input counts against the allowance', async () => {
  const hive = new TestHive()
  const [worker] = await working(hive, 'a')
  await uses(worker, { model: 'test', input: 400_000, cachedInput: 45_000_000 })
  expect((await worker.step()).verdict).toBe('run')
  await uses(worker, { model: 'test', input: 0, cachedInput: 1_000_000 })
  const step = await worker.step()
  expect(hive.holds()[0].detail).toMatchObject({ reason: 'tokens', used: 5_000_000 })
  await hive.answer(hive.holds()[0], 'allow')
  expect(step.verdict).toBe('run')
})

test("a plan's task has its own allowance for all that it sends, and a later run shows what the earlier cost", async () => {
  const hive = hiveWith({ maxChainTokens: 100 })
  const [a, b, helper] = ['a', 'b', 'helper'].map(id => hive.session(id))
  const plan = { name: 'night', tasks: ['a', 'b', 'c'].map(id => ({ id, to: id, text: `Task ${id}` })) }
  const { tasks } = await hive.run(plan)
  for (const worker of [a, b]) await worker.next()
  await a.spend(50)
  await a.send('helper', 'A part')
  await helper.next()
  await helper.spend(50)
  await b.spend(90)
  const steps = [await a.step(), await helper.step(), await b.step()]
  expect(steps.map(step => step.verdict)).toEqual([undefined, undefined, 'run'])
  expect(hive.holds()).toMatchObject([
    { relayId: tasks[0].relayId, detail: { reason: 'tokens', used: 100, limit: 100 } },
  ])
  await hive.answer(hive.holds()[0], 'allow')
  expect(steps.map(step => step.verdict)).toEqual(['run', 'run', 'run'])

  await a.spend(100)
  await a.step()
  await hive.answer(hive.holds()[0], 'deny')
  expect(tasks.map(task => hive.relay(task.relayId).state)).toEqual(['cancelled', 'working', 'queued'])
  await hive.do('stopChain', tasks[0].chainId)
  expect((await hive.run(plan)).earlierUsage).toEqual({ cost: 290 })
})

test("mail that waits for one task's allowance does not keep back that of the plan's other tasks", async () => {
  const hive = hiveWith({ maxChainTokens: 100 })
  const ids = ['a', 'b', 'c']
  const [a, b, c, helper] = [...ids, 'helper'].map(id => hive.session(id))
  const { tasks } = await hive.run({ name: 'night', tasks: ids.map(id => ({ id, to: id, text: `Task ${id}` })) })
  for (const worker of [a, b, c]) await worker.next()
  for (const worker of [a, b]) await worker.spend(100)
  await a.send('helper', 'Part of a')
  await b.send('helper', 'Part of b')
  await c.send('helper', 'Part of c')
  expect(await helper.next()).toContain('Part of c')
  await helper.say('Done')
  expect(await helper.next()).toBeUndefined()
  await hive.answer(
    hive.holds().find(hold => hold.relayId === tasks[0].relayId),
    'allow',
  )
  expect(await helper.next()).toContain('Part of a')
})

test('bad prices, budgets and times are refused', () => {
  for (const bad of [-1, '5 dollars', Number.NaN, Number.POSITIVE_INFINITY]) {
    for (const config of [{ maxChainCost: bad }, { maxDailyCost: bad }, { prices: { m: { input: bad, output: 1 } } }])
      expect(Config.safeParse(config).success).toBe(false)
  }
  const now = Date.UTC(2026, 2, 2)
  const spans = [' 12H ', '12 hours', '0.5d', '１２ｈ', '2026-03-01T12:00:00Z', String(now - 43_200_000)]
  for (const since of spans) expect(now - startOf(since, now)).toBe(43_200_000)
  for (const since of ['12', '-1h', 'soon', '2026-13-01']) expect(() => startOf(since, now)).toThrow('such as 30m')
})

test("an agent's own cost spends a budget, and covers nobody else's use of that model", async () => {
  const hive = hiveWith()
  const [worker, id] = await working(hive, 'a', { budget: 10 })
  await uses(worker, { model: 'new', input: 5, reportedCost: 0 })
  const step = await worker.step()
  expect(hive.holds()).toMatchObject([{ detail: { unpriced: ['new'] } }])
  await uses(worker, { model: 'new', input: 0, reportedCost: 4 })
  expect([step.verdict, hive.holds(), hive.relay(id).usage.cost]).toEqual(['run', [], 4])

  await uses(worker, { model: 'new', input: 5 })
  expect(hive.relay(id).usage).toMatchObject({ cost: null, atLeast: 4, unpriced: ['new'] })
  await uses(worker, { model: 'new', input: 0, reportedCost: 7 })
  await worker.step()
  expect(hive.holds()).toMatchObject([{ detail: { used: 11, limit: 10 } }])
})

test('a stream that a kill cut is counted once', async () => {
  const hive = hiveWith()
  const [worker, id] = await working(hive, 'a')
  const cutUse = { provider: 'test', model: 'test', input: 3, cachedInput: 0, output: 0, cut: true }
  worker.turn = null
  worker.tell({ type: 'turn-ended', ending: { kind: 'interrupted' }, text: '', finalTexts: [], cutUse })
  await hive.settle()
  await hive.restart()
  expect(hive.relay(id).usage).toMatchObject({ cost: 3, tokens: 3 })
})
