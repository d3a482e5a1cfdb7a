import { expect, it } from 'vitest'
import { relay } from '../lib/view/testing/relays.ts'
import { progressOf } from './wait.ts'

it('names the wait that most needs a person, with the command that leads to it', () => {
  const asks = { reason: 'person', itemId: 'i_1', kind: 'approval', title: 'Run bash?', sessionTitle: 'b' }
  const slot = relay('user>a', { state: 'queued', blocker: { reason: 'slot' } })
  expect(progressOf([slot])).toBe('a: queued. The task for a waits for a free slot (maxRunning).')
  expect(progressOf([slot, relay('user>b', { state: 'queued', blocker: asks })])).toBe(
    '0 of 2 ended; 2 queued. b needs you: “Run bash?” It waits for you: see "session-hive inbox i_1".',
  )
})
