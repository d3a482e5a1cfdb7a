import assert from 'node:assert/strict'
import { test } from 'node:test'
import { findStation } from '../stations.js'

test('finds a station in any letter case', () => {
  assert.equal(findStation('QINGDAO'), 'Qingdao')
})
