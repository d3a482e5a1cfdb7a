import { expect, test } from 'vitest'
import { troubleOf } from './attention.ts'

const failed = { kind: 'failed', cause: 'HTTP 400', quota: false }

test.each([
  ['a finished turn', { ending: { kind: 'completed' } }, { reason: 'finished' }],
  ['a failed turn', { ending: failed }, { reason: 'failed', cause: 'HTTP 400' }],
  ['a cut turn', { ending: { kind: 'interrupted' } }, { reason: 'cut' }],
  ['kept mail, whoever else was told', { ending: failed, handled: true, keptMailId: 'm1' }, { keptMailId: 'm1' }],
])('a person hears of %s', (_name, turn, trouble) => {
  expect(troubleOf({ handled: false, keptMailId: null, ...turn })).toMatchObject(trouble)
})

test.each([
  ['a turn that they stopped', { ending: { kind: 'stopped' } }],
  ['a failure that a sender was told of', { ending: failed, handled: true }],
])('a person hears nothing of %s', (_name, turn) => {
  expect(troubleOf({ handled: false, keptMailId: null, ...turn })).toBeUndefined()
})
