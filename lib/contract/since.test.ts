import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { SEEDED } from '../testing/seeded.ts'
import { startOf } from './since.ts'

const NOW = Date.UTC(2026, 5, 15)
const UNITS = { s: 1, sec: 1, m: 60, minutes: 60, h: 3600, hr: 3600, d: 86_400, days: 86_400, w: 604_800 }
const fullWidth = text => text.replace(/[!-~]/g, sign => String.fromCharCode(sign.charCodeAt(0) + 0xfee0))
const typings = fc.constantFrom(
  text => text,
  text => ` ${text.toUpperCase()}\n`,
  fullWidth,
)
const two = number => String(number).padStart(2, '0')

function outcomeOf(text) {
  try {
    return startOf(text, NOW)
  } catch (error) {
    return error.code
  }
}

test('a span goes back by just that long, however it is typed, and never before 1970', async () => {
  const units = fc.constantFrom(...Object.entries(UNITS))
  await fc.assert(
    fc.property(fc.nat(40_000), units, fc.constantFrom('', ' '), typings, (quarters, [unit, seconds], gap, type) => {
      expect(outcomeOf(type(`${quarters / 4}${gap}${unit}`))).toBe(Math.max(0, NOW - quarters * 250 * seconds))
    }),
    SEEDED,
  )
})

test('a moment reads back from its ISO form and from its milliseconds', async () => {
  await fc.assert(
    fc.property(fc.integer({ min: 1e12, max: 4e12 }), typings, (at, type) => {
      expect([outcomeOf(type(new Date(at).toISOString())), outcomeOf(type(String(at)))]).toEqual([at, at])
    }),
    SEEDED,
  )
})

test('a date is its local midnight, and one that no calendar has is refused', async () => {
  const days = fc.oneof(fc.nat(32), fc.integer({ min: 28, max: 31 }))
  await fc.assert(
    fc.property(fc.integer({ min: 1990, max: 2100 }), fc.nat(13), days, (year, month, day) => {
      const date = new Date(year, month - 1, day)
      const exists = date.getMonth() === month - 1 && date.getDate() === day
      expect(outcomeOf(`${year}-${two(month)}-${two(day)}`)).toBe(exists ? date.getTime() : 'INVALID_ARGUMENT')
    }),
    SEEDED,
  )
})

test('any other text is refused, or names a whole millisecond that a date can hold', async () => {
  const pieces = fc.constantFrom(...'0129.-: TZ+hmd', '2026-03-01', '12:30', '99999999')
  await fc.assert(
    fc.property(fc.string({ unit: pieces }), text => {
      const outcome = outcomeOf(text)
      if (outcome !== 'INVALID_ARGUMENT') expect(new Date(outcome).getTime()).toBe(outcome)
    }),
    SEEDED,
  )
})
