import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { pricedPartOf } from '../../../lib/contract/costs.ts'
import { SEEDED } from '../../../lib/testing/seeded.ts'
import { costOf, toUse } from './prices.ts'

const tokens = fc.nat(1e7)
const cents = fc.nat(10_000)
const models = fc.constantFrom('flash', 'Pro', 'constructor', 'unlisted', '')
const uses = fc.array(
  fc.record({ provider: fc.constantFrom('a', 'b'), model: models, input: tokens, cachedInput: tokens, output: tokens }),
)
const rates = fc.record({ input: cents, cachedInput: cents, output: cents }, { requiredKeys: ['input', 'output'] })
const inUnits = rate => Object.fromEntries(Object.entries(rate).map(([kind, amount]) => [kind, Number(amount) / 100]))

test('a cost is the exact sum of what has a price, and is whole only where all has one', async () => {
  await fc.assert(
    fc.property(uses, rates, rates, rates, (all, flash, flashAtB, pro) => {
      const cost = costOf(
        { prices: { ' FLASH ': inUnits(flash), 'B/flash': inUnits(flashAtB), pro: inUnits(pro) }, currency: 'USD' },
        all.map(use => ({ ...use, cacheWrite: 0, shippedPrice: '' })),
      )
      const rateOf = ({ provider, model }) => (model === 'Pro' ? pro : provider === 'b' ? flashAtB : flash)
      const priced = all.filter(({ model }) => model === 'flash' || model === 'Pro')
      const exact = priced.reduce((sum, use) => {
        const { input, cachedInput = input, output } = rateOf(use)
        return sum + use.input * input + use.cachedInput * cachedInput + use.output * output
      }, 0)
      expect(pricedPartOf(cost)).toBeCloseTo(exact / 1e8, 6)
      expect(cost.cost === null).toBe(priced.length < all.length)
    }),
    SEEDED,
  )
})

const OFF_PEAK = Date.UTC(2026, 11, 1, 12)
const PEAK = Date.UTC(2026, 11, 1, 2)
const flash = { provider: 'deepseek-official', model: 'deepseek-flash', input: 1e6, cachedInput: 0, output: 1e6 }
const sonnet = { provider: 'claude', model: 'claude-sonnet-4-5', input: 1e5, cachedInput: 0, output: 0 }

test.each([
  ["DSH's default model", flash, OFF_PEAK, {}, 0.75],
  ['peak hours', flash, PEAK, {}, 1.5],
  ['a gateway', { ...flash, provider: 'my-gateway' }, OFF_PEAK, {}, 0.75],
  [
    "a gateway's name for it",
    { ...flash, provider: 'my-gateway', model: 'deepseek/deepseek-flash' },
    OFF_PEAK,
    {},
    0.75,
  ],
  ['a gateway that is named like another maker', { ...flash, provider: 'my-openai-proxy' }, OFF_PEAK, {}, 0.75],
  ["an agent's setting after its name", { ...sonnet, model: 'claude-sonnet-4-5[1m]' }, PEAK, {}, 0.3],
  ['cache writes', { ...sonnet, cacheWrite: 1e5 }, PEAK, {}, 0.375],
  ['a long prompt', { ...sonnet, input: 3e5 }, PEAK, {}, 1.8],
  ['an override', flash, PEAK, { prices: { 'deepseek-flash': { input: 1, output: 2 } } }, 3],
  ['another currency', flash, PEAK, { currency: 'CNY' }, null],
  ['an unknown model', { ...flash, model: 'home-made' }, PEAK, {}, null],
])('shipped prices: %s', (_name, call, at, config, cost) => {
  const pricing = { prices: {}, currency: 'USD', ...config }
  expect(costOf(pricing, [toUse(pricing, call, at)]).cost).toBe(cost)
})

test('a price that is set later corrects the past, and use from before prices shipped gets the off-peak one', () => {
  const pricing = { prices: {}, currency: 'USD' }
  const use = toUse(pricing, flash, PEAK)
  expect(costOf({ ...pricing, prices: { 'deepseek-flash': { input: 2, output: 2 } } }, [use]).cost).toBe(4)
  expect(costOf(pricing, [{ ...use, shippedPrice: '' }]).cost).toBe(0.75)
})
