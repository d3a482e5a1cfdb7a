import { expect, test } from 'vitest'
import { attemptOf, stageOf } from './stages.ts'

const replied = { state: 'replied', kind: 'request', via: 'api', verification: null, blocker: null }
const passed = (...verifiers) => ({
  ...replied,
  verification: { state: 'passed', attempts: 1 },
  verificationDetail: { verifiers },
})

test.each([
  ['unchecked', replied],
  ['verified', passed('check')],
  ['landed', passed('check', 'landing')],
  ['unchecked', passed('landing')],
  ['unchanged', { ...passed('check'), unchanged: true }],
  ['merged', { ...passed('check'), changes: { state: 'merged' } }],
  ['discarded', { ...passed('check'), changes: { state: 'discarded' } }],
  ['dropped', { ...passed('check', 'landing'), changes: { state: 'discarded' } }, { state: 'dropped' }],
  ['replied', { ...replied, kind: 'question' }],
  ['dropped', { ...passed('check', 'landing'), changes: { state: 'discarded' }, dropped: true }],
  ['replied', { state: 'replied' }],
  ['verified', { state: 'replied', result: 'verified' }],
  ['failed', { ...replied, state: 'failed', changes: { state: 'merged' } }],
  ['checking', { state: 'waiting', blocker: { reason: 'check' } }],
  ['queued', { state: 'queued', blocker: { reason: 'check', base: true } }],
  ['reviewing', { state: 'waiting', blocker: { reason: 'reviewer' } }],
])('%s is said of %j', (stage, relay, landing = undefined) => {
  expect(stageOf(relay, landing)).toBe(stage)
})

test('a task that was sent back is on its next attempt before it claims again', () => {
  const detail = { maxAttempts: 3, rejections: [{ attempt: 1 }] }
  const relay = { verification: { attempts: 1 }, verificationDetail: detail, endedAt: null }
  expect(attemptOf(relay)).toEqual({ at: 2, of: 3 })
  expect(attemptOf({ ...relay, endedAt: 1 })).toBeUndefined()
})
