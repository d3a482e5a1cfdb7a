import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { pricedPartOf } from '../../../lib/contract/costs.ts'
import { SEEDED } from '../../../lib/testing/seeded.ts'
import { costOf } from './prices.ts'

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
      const cost = costOf({ ' FLASH ': inUnits(flash), 'B/flash': inUnits(flashAtB), pro: inUnits(pro) }, all)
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
