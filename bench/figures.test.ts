import { expect, test } from 'vitest'
import { alternate, percentile, summarize, target } from './figures.ts'
import { longestBlocks } from './loop-blocks.ts'
import { report } from './report.ts'

test('percentiles sort by value and interpolate', () => {
  expect(summarize([100, 9, 20, 30, 40])).toMatchObject({ count: 5, p25: 20, median: 30, p75: 40 })
  expect(percentile([0, 10], 95)).toBeCloseTo(9.5)
  expect(() => percentile([], 50)).toThrow('no samples')
})

test('sides take turns going first, and warm-up rounds are dropped', async () => {
  const order = []
  const samples = await alternate({ a: 'a', b: 'b' }, { rounds: 2, warmUp: 1 }, async side => order.push(side))
  expect(order.join('')).toBe('abbaab')
  expect(samples).toEqual({ a: [4, 5], b: [3, 6] })
})

test('a figure over its limit, or no figure at all, is reported as missed', () => {
  const targets = [1.3, 1.31, Number.NaN].map(value => target('Ratio', value, 1.3, '×'))
  expect(report({ comparisons: [], targets }).match(/yes|NO/g)).toEqual(['yes', 'NO', 'NO'])
})

test('our share of a block counts what we call, but not what calls us or runs in another block', () => {
  const node = (id, url, children = []) => ({ id, callFrame: { url }, children })
  const profile = {
    nodes: [node(1, 'host', [2]), node(2, 'ours', [3]), node(3, 'sqlite')],
    startTime: 0,
    samples: [1, 2, 3, 1, 1, 2],
    timeDeltas: [10_000, 3000, 4000, 5000, 50_000, 2000],
  }
  const blocks = [
    { start: 0, end: 22_000 },
    { start: 22_000, end: 74_000 },
  ]
  expect(longestBlocks({ profile, blocks }, url => url === 'ours')).toEqual({ anyMs: 52, oursMs: 7 })
})
