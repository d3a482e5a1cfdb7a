import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { mergePages, positionsOf } from './merge.ts'

test('paging through the lists of several hosts gives each item once, in order', async () => {
  const owners = fc.array(fc.record({ owner: fc.constantFrom(...'abc'), copy: fc.constantFrom(...'abc') }), {
    maxLength: 40,
  })
  await fc.assert(
    fc.property(owners, fc.integer({ min: 1, max: 7 }), (places, limit) => {
      const all = places.map((place, at) => ({ id: String(at), at, ...place }))
      const pageOf = (host, from = '0') => {
        const rest = all.filter(item => (item.owner === host || item.copy === host) && item.at >= Number(from))
        return { items: rest.slice(0, limit), nextCursor: rest[limit]?.id ?? null }
      }
      const order = { compare: (x, y) => x.at - y.at, counts: (item, host) => item.owner === host }
      const given = []
      let cursor: string | undefined
      do {
        const from = positionsOf(cursor)
        const pages = [...'abc']
          .filter(host => from[host] !== null)
          .map(host => [host, pageOf(host, from[host]?.cursor)])
        const page = mergePages(new Map(pages), from, limit, order)
        given.push(...page.items)
        cursor = page.nextCursor
      } while (cursor)
      expect(given).toEqual(all)
    }),
  )
})
