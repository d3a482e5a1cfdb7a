import { expect, test } from 'vitest'
import { Config } from '../../../lib/contract/config.ts'
import { startOf } from '../../../lib/contract/since.ts'
import { TestHive } from '../../core/testing/hive.ts'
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
  expect(hive.chainOf(id)).toMatchObject({ usage: { cost: 6 }, budget: 100, budgetWarning: null })

  await uses(worker, { model: 'other', input: 5 })
  await uses(worker, null)
  expect(hive.relay(id).usage).toMatchObject({ cost: null, atLeast: 6, unpriced: ['other'], unknown: true })
  expect(hive.chainOf(id).budgetWarning).toContain('no price for other')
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
  expect(hold.detail).toEqual({ reason: 'budget', limit: 10, used: 12, currency: 'USD' })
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
  expect(hive.chainOf(retried.id)).toMatchObject({ state: 'open', budget: 10 })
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

test('a budget with no prices says that it cannot be enforced', async () => {
  const hive = hiveWith({ prices: {} })
  const [, id] = await working(hive, 'a', { budget: 5 })
  expect(hive.money.warningsFor(hive.relay(id).chainId)).toEqual([expect.stringContaining('cannot be enforced')])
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
