import { expect, it } from 'vitest'
import { blockersIn } from './blockers.ts'
import { standingFailures, stuckWaits } from './stuck.ts'
import { graphOf, relay } from './testing/relays.ts'

const chain = last => [
  relay('Lead>Reviewer', { state: 'waiting', waitingFor: 'relays' }),
  relay('Reviewer>Tester', { parentId: 'Lead>Reviewer', ...last }),
]
const stuck = (relays, items) => stuckWaits(['Reviewer', 'Lead'], blockersIn(graphOf(...relays), items), items)

it('names only the topmost session of a wait that ends at a person', () => {
  const waits = stuck(chain({ state: 'waiting', waitingFor: 'person' }), [])
  expect(waits.map(wait => wait.sessionId)).toEqual(['Lead'])
})

it('calls a wait for running work stuck only once that work has gone silent', () => {
  const silence = { kind: 'attention', sessionId: 'Tester', detail: { reason: 'silent' } }
  expect(stuck(chain({}), [])).toEqual([])
  expect(stuck(chain({}), [silence])).toMatchObject([{ sessionId: 'Lead', silence }])
})

it('drops a failure after a day, or once its sender has asked the same session again', () => {
  const failure = relay('Lead>Worker', { state: 'failed', createdAt: 10, endedAt: 20 })
  const sibling = relay('Lead>Worker', { id: 'sibling', createdAt: 11 })
  const again = relay('Lead>Worker', { id: 'again', createdAt: 21 })
  expect(standingFailures([failure], [failure, sibling], 30)).toEqual([failure])
  expect(standingFailures([failure], [failure, again], 30)).toEqual([])
  expect(standingFailures([failure], [failure], 25 * 3_600_000)).toEqual([])
})
