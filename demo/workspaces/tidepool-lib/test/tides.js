import assert from 'node:assert/strict'
import { test } from 'node:test'
import { formatTide, parseTide } from '../tides.js'

test('prints a line of a tide table', () => {
  assert.equal(formatTide(parseTide('04:12 6.84')), '6.8 m at 04:12')
})
