import { expect, it } from 'vitest'
import { highlighted } from './highlight.ts'
import { chainFits, readHistoryFilters, relayFits } from './history-filters.ts'
import { relay } from './testing/relays.ts'

it('reads filters whatever their spacing and letter case', () => {
  expect(readHistoryFilters({ view: 'Chains ', state: 'OPEN', sort: 'Cost', session: ' s ' })).toMatchObject({
    view: 'chains',
    chains: { state: 'open', sort: 'cost', session: 's' },
    malformed: [],
  })
})

it('names the filters that are not valid, and keeps the rest', () => {
  const filters = readHistoryFilters({ view: 'nope', state: 'finished', q: 'x'.repeat(201), chain: 'c' })
  expect(filters.malformed).toEqual(['view', 'state', 'q'])
  expect([filters.view, filters.relays]).toEqual(['relays', { chain: 'c' }])
  expect(readHistoryFilters({ view: 'chains', state: 'failed' }).malformed).toEqual(['state'])
})

it.each([
  [{ session: 'b', state: 'open', chain: 'chain', q: 'TASK' }, true],
  [{ state: 'working' }, true],
  [{ state: 'ended' }, false],
  [{ session: 'c' }, false],
  [{ chain: 'other' }, false],
  [{ q: 'task missing' }, false],
])('takes a changed relay into the list for %j: %s', (filter, fits) => {
  expect(relayFits(relay('a>b'), filter)).toBe(fits)
})

it('keeps a relay that the search found beyond its clipped text', () => {
  expect(relayFits(relay('a>b', { match: '…needle' }), { q: 'needle' })).toBe(true)
})

it('counts a held chain as open and a stopped one as ended', () => {
  expect(['held', 'stopped'].map(state => chainFits({ state }, { state: 'open' }))).toEqual([true, false])
})

it.each([
  ['Fix the Parser', 'parser FIX', ['Fix', 'Parser']],
  ['a.c abc (x*', 'a.c (x*', ['a.c', '(x*']],
  ['检查发票，谢谢', '发票，', ['发票，']],
  ['nothing', ' ', []],
])('marks in %j the words of %j, as text', (text, search, found) => {
  const pieces = highlighted(text, search)
  expect(pieces.filter(piece => piece.found).map(piece => piece.part)).toEqual(found)
  expect(pieces.map(piece => piece.part).join('')).toBe(text)
})
