import assert from 'node:assert/strict'
import { test } from 'node:test'
import { minutesUntil } from '../clock.js'

test('counts the minutes until a tide', () => {
  assert.equal(minutesUntil('03:30', '04:12'), 42)
})
