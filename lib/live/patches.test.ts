import { expect, it } from 'vitest'
import { newestFirst, patchList, patchSessions } from './patches.ts'

const item = (id, createdAt, open = true) => ({ id, createdAt, open })
const rule = { belongs: ({ open }) => open, order: newestFirst, limit: 2 }

it('adds, replaces and removes in one batch, and the last change of an item wins', () => {
  const changed = [item('c', 3), item('b', 2, false), item('d', 4), item('d', 4, false)]
  expect(patchList([item('b', 2), item('a', 1)], changed, rule).map(({ id }) => id)).toEqual(['c', 'a'])
  expect(patchList([item('b', 2), item('a', 1)], [item('c', 3)], rule).map(({ id }) => id)).toEqual(['c', 'b'])
})

it('gives back the very same value where nothing concerns it, so that nothing renders', () => {
  const list = [item('a', 1)]
  const sessions = new Map([['a', { id: 'a' }]])
  expect(patchList(list, [item('other', 2, false)], rule)).toBe(list)
  expect(patchSessions(sessions, [{ type: 'grants' }])).toBe(sessions)
})

it('keeps the identity of the sessions that did not change', () => {
  const sessions = new Map(['a', 'b', 'c'].map(id => [id, { id }]))
  const next = patchSessions(sessions, [
    { type: 'session', session: { id: 'a', title: 'New' } },
    { type: 'session-removed', sessionId: 'b' },
  ])
  expect([...next.values()]).toEqual([{ id: 'a', title: 'New' }, { id: 'c' }])
  expect(next.get('c')).toBe(sessions.get('c'))
})
