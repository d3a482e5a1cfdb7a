import { expect, test } from 'vitest'
import { withRelays } from './graph-patch.ts'

test("a task moves from its pool's edge to the session that takes it", () => {
  const task = (id, to) => ({ id, from: 'user', to, pool: 'crew', state: 'queued', createdAt: 0, retriedAs: null })
  const counts = ({ edges }) => edges.map(({ to, count }) => [to, count])
  const queued = withRelays({ nodes: [], edges: [] }, [task('1', 'pool:crew'), task('2', 'pool:crew')])
  const one = withRelays(queued, [task('1', 'a')])
  expect(counts(one)).toEqual([
    ['pool:crew', 1],
    ['a', 1],
  ])
  const both = withRelays(one, [task('2', 'a')])
  expect([counts(both), both.nodes.map(({ id }) => id)]).toEqual([[['a', 2]], ['user', 'a']])
})
