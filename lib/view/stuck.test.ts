import { expect, it } from 'vitest'
import { waitsIn } from './blockers.ts'
import { standingFailures, stuckWaits } from './stuck.ts'
import { graphOf, relay } from './testing/relays.ts'
import { session } from './testing/sessions.ts'

function stuckBehind(blocker, tester = {}) {
  const graph = graphOf(
    relay('Lead>Reviewer', { state: 'waiting', blocker: { reason: 'children' } }),
    relay('Reviewer>Tester', { parentId: 'Lead>Reviewer', blocker }),
  )
  const all = [session('Reviewer', { awaiting: 1 }), session('Lead', { awaiting: 1 }), session('Tester', tester)]
  const waits = waitsIn(graph, new Map(all.map(each => [each.id, each])))
  return stuckWaits(all, waits).map(wait => wait.sessions[0].id)
}

it('names only the topmost session of a wait that ends at a person', () => {
  expect(stuckBehind({ reason: 'person' })).toEqual(['Lead'])
})

it('calls a wait for running work stuck only once that work has gone silent, and names the silent one first', () => {
  const blocker = { reason: 'silent' }
  expect(stuckBehind(null)).toEqual([])
  expect(stuckBehind(blocker, { stuck: true, blocker })).toEqual(['Tester', 'Lead'])
})

it('drops a failure after a day, or once its sender has asked the same session again', () => {
  const failure = relay('Lead>Worker', { state: 'failed', createdAt: 10, endedAt: 20 })
  const sibling = relay('Lead>Worker', { id: 'sibling', createdAt: 11 })
  const again = relay('Lead>Worker', { id: 'again', createdAt: 21 })
  expect(standingFailures([failure], [failure, sibling], 30)).toEqual([failure])
  expect(standingFailures([failure], [failure, again], 30)).toEqual([])
  expect(standingFailures([failure], [failure], 25 * 3_600_000)).toEqual([])
})
