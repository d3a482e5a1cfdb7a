import { expect, test } from 'vitest'
import { faultsOfGrowth } from './growth.ts'

const FLAT = { heapBytes: 1e8, openFiles: 30, cpuMs: 4000 }

test.each([
  [[], () => ({})],
  [[], stretch => (stretch === 1 ? { cpuMs: 20_000 } : {})],
  [['memory grows'], stretch => ({ heapBytes: 1e8 + stretch * 40 * 60_000 })],
  [['open files grow'], stretch => ({ openFiles: 30 + stretch * 40 })],
  [['time grows'], stretch => ({ cpuMs: stretch * 4000 })],
])('four stretches of 40 tasks show %j', (kinds, change) => {
  const vitals = [1, 2, 3, 4].map(stretch => ({ tasks: 40 * stretch, ...FLAT, ...change(stretch) }))
  expect([...faultsOfGrowth(vitals)].map(fault => fault.split(':')[0])).toEqual(kinds)
})
