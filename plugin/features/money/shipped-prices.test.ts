import { calcPrice, findProvider } from '@pydantic/genai-prices'
import { expect, test } from 'vitest'
import { shippedPriceOf } from './shipped-prices.ts'

const HALF_HOUR = 1_800_000

test('a rate that changes with the date or the hour is the one that the table itself would pick', () => {
  const kinds = new Set()
  for (const provider of ['deepseek', 'openai', 'anthropic', 'google', 'x-ai', 'mistral']) {
    for (const { id: model, prices } of findProvider({ providerId: provider }).models) {
      if (!Array.isArray(prices)) continue
      for (const { constraint } of prices) {
        kinds.add(constraint?.type)
        const midnight = Date.parse(constraint?.start_date ?? '2026-12-01')
        const times = Array.from({ length: 49 }, (_, step) => midnight + step * HALF_HOUR).flatMap(at => [at - 1, at])
        const theirs = times.map(at => {
          const rate = calcPrice({}, model, { providerId: provider, timestamp: new Date(at) })?.model_price.input_mtok
          return rate?.base ?? rate
        })
        const ours = times.map(at => shippedPriceOf({ provider, model, input: 0, cachedInput: 0 }, at)?.input)
        expect(ours, `${provider}/${model}`).toEqual(theirs)
      }
    }
  }
  expect(kinds).toEqual(new Set([undefined, 'start_date', 'time_of_date']))
})
