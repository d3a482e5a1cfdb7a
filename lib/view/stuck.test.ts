import { expect, it } from 'vitest'
import { waitsIn } from './blockers.ts'
import { stuckWaits } from './stuck.ts'
import { graphOf, relay } from './testing/relays.ts'
import { session } from './testing/sessions.ts'

function stuckBehind(blocker, tester = {}, lead = {}) {
  const graph = graphOf(
    relay('Lead>Reviewer', { state: 'waiting', blocker: { reason: 'children' } }),
    relay('Reviewer>Tester', { parentId: 'Lead>Reviewer', blocker }),
  )
  const all = [
    session('Reviewer', { awaiting: 1 }),
    session('Lead', { awaiting: 1, ...lead }),
    session('Tester', tester),
  ]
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

it('leaves out a session that is at work meanwhile, but not one whose tool call waits', () => {
  const blocker = { reason: 'person' }
  expect(stuckBehind(blocker, {}, { status: 'running', tool: 'bash' })).toEqual(['Reviewer'])
  expect(stuckBehind(blocker, {}, { status: 'running', tool: 'send_to_session' })).toEqual(['Lead'])
})
