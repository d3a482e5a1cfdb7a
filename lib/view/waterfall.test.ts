import { expect, it } from 'vitest'
import { ownUsageOf } from '../contract/costs.ts'
import { timesOf } from './accounts.ts'
import { relay } from './testing/relays.ts'
import { axisOf, costliestRows, segmentsOf, waterfallRows } from './waterfall.ts'

const TREE = [
  relay('a>b', { state: 'replied' }),
  relay('a>c'),
  relay('b>d', { parentId: 'a>b', state: 'failed' }),
  relay('b>e', { parentId: 'a>b', state: 'failed', retriedAs: 'later' }),
  relay('x>y', { parentId: 'in another chain', state: 'done' }),
]
const outline = (filter, folded = []) =>
  waterfallRows(TREE, filter, new Set(folded)).map(row => `${' '.repeat(row.depth)}${row.relay.id}+${row.descendants}`)

it('puts each relay under the one that it was sent for', () => {
  expect(outline('all')).toEqual(['a>b+2', ' b>d+0', ' b>e+0', 'a>c+0', 'x>y+0'])
})

it('folds a branch and still counts it', () => {
  expect(outline('all', ['a>b'])).toEqual(['a>b+2', 'a>c+0', 'x>y+0'])
})

it("adds up to the chain's tokens and cost, folded, unfolded or sorted", () => {
  const relays = TREE.map((each, place) => ({ ...each, usage: { tokens: 10 ** place, cost: place === 1 ? 2 : 0.1 } }))
  const figures = rows => rows.map(({ usage }) => `${usage.tokens}: ${usage.cost}`)
  expect(ownUsageOf({ usage: { tokens: 511_111, cost: 3 } }, relays)).toEqual({ tokens: 500_000, cost: 0.6 })
  expect(figures(waterfallRows(relays, 'all', new Set(['a>b'])))).toEqual(['1101: 0.3', '10: 2', '10000: 0.1'])
  expect(figures(costliestRows(relays, 'all'))).toEqual(['10: 2', '10000: 0.1', '1000: 0.1', '100: 0.1', '1: 0.1'])

  relays[2].usage = { tokens: 100, cost: null, atLeast: 0, unpriced: ['dear'] }
  const [branch] = waterfallRows(relays, 'all', new Set(['a>b']))
  expect(branch.usage).toMatchObject({ cost: null, atLeast: 0.2, unpriced: ['dear'] })
})

it('filters, and keeps the way to each match', () => {
  expect(outline('failed')).toEqual(['a>b+1', ' b>d+0'])
  expect(outline('open')).toEqual(['a>c+0'])
})

it.each([
  [0, 10, 1],
  [730, 200, 4],
  [61_000, 15_000, 5],
  [40 * 86_400_000, 8 * 86_400_000, 5],
])('spans %i ms with round ticks', (ms, stepMs, steps) => {
  expect(axisOf([relay('a>b', { createdAt: 5000 })], 5000 + ms)).toEqual({ start: 5000, stepMs, steps })
})

const running = relay('a>b', {
  timeline: [
    { phase: 'queued', since: 0 },
    { phase: 'working', since: 1000 },
    { phase: 'person', since: 3000 },
  ],
  usage: { queuedMs: 1000, workingMs: 2000, waitingMs: 0, personMs: 0 },
})

it('draws the running phase up to now, and an ended one up to its end', () => {
  const axis = { start: 0, stepMs: 2000, steps: 5 }
  expect(segmentsOf(running, axis, 8000)).toMatchObject([
    { phase: 'queued', ms: 1000, left: 0, width: 0.1 },
    { phase: 'working', ms: 2000, left: 0.1, width: 0.2 },
    { phase: 'person', ms: 5000, left: 0.3, width: 0.5 },
  ])
  expect(segmentsOf({ ...running, endedAt: 4000 }, axis, 8000).at(-1).ms).toBe(1000)
})

it('adds the running phase to the recorded times', () => {
  const ended = { ...running, endedAt: 3000 }
  expect(timesOf([running, ended], 8000)).toEqual({ queued: 2000, working: 4000, waiting: 0, person: 5000 })
})
