import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { SEEDED } from '../testing/seeded.ts'
import { tokensIn } from './launch-draft.ts'
import { formatMoney, parseAmount } from './money.ts'

const counts = fc.integer({ min: 1, max: 2e9 })
const noise = fc.string({ unit: fc.constantFrom(...'00159.,- ekm万$元。５'), maxLength: 8 })

test('a count of tokens reads the same in every way of writing it', async () => {
  await fc.assert(
    fc.property(counts, count => {
      const forms = [`${count}`, count.toLocaleString('en'), `${count / 1e3}k`, ` ${count / 1e6} M`, `${count / 1e4}万`]
      expect(forms.map(tokensIn)).toEqual(forms.map(() => count))
    }),
    SEEDED,
  )
})

test('a comma that stands for a decimal point never multiplies a count', async () => {
  await fc.assert(
    fc.property(fc.integer({ min: 1, max: 999 }), thousandths => {
      expect(tokensIn(`0,${String(thousandths).padStart(3, '0')}M`)).toBeOneOf([Number.NaN, thousandths * 1000])
    }),
    SEEDED,
  )
})

test('an amount that the dashboard shows can be typed back in', async () => {
  const currencies = fc.constantFrom('USD', 'CNY', 'EUR', 'GBP')
  await fc.assert(
    fc.property(counts, currencies, fc.constantFrom('en', 'zh'), (cents, currency, locale) => {
      expect(parseAmount(formatMoney(cents / 100, currency, locale))).toBe(cents / 100)
      expect(parseAmount((cents / 100).toFixed(2).replace('.', ','))).toBe(cents / 100)
    }),
    SEEDED,
  )
})

test('whatever is typed, a limit is above 0 or refused, and a sign or an exponent is never dropped', async () => {
  await fc.assert(
    fc.property(noise, typed => {
      for (const limit of [parseAmount(typed), tokensIn(typed)]) {
        if (limit === undefined || Number.isNaN(limit)) continue
        expect(limit > 0 && Number.isFinite(limit)).toBe(true)
        expect(typed).not.toMatch(/[-e]/)
      }
    }),
    SEEDED,
  )
})
