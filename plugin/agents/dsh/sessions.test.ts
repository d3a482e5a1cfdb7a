import { tmpdir } from 'node:os'
import { expect, test } from 'vitest'
import { createArchive } from './archive.ts'
import { createHostSessions } from './sessions.ts'

test.each([
  [false, 'UNSUPPORTED', 'INVALID_ARGUMENT', 'TARGET_UNAVAILABLE', undefined, 'UNSUPPORTED'],
  [true, 'HIVE_OFF', 'HIVE_OFF', 'HIVE_OFF', 'HIVE_OFF', 'HIVE_OFF'],
])('a service that is gone is a lasting fault only if DSH is not shutting down (%s)', async (closing, ...codes) => {
  const runtime = { closing, agents: new Map(), service: () => undefined }
  const sessions = createHostSessions(runtime)
  const spec = { cwd: tmpdir(), preset: 'minimal' }
  const outcomes = await Promise.allSettled([
    sessions.createSession(spec),
    sessions.checkSession(spec),
    sessions.wake('a'),
    sessions.participant('a'),
    createArchive(runtime)('a'),
  ])
  expect(outcomes.map(({ reason }) => reason?.code)).toEqual(codes)
})

test('a title that a shutdown keeps from the disk is not said to be stored', async () => {
  const agent = { session: {} }
  const services = { sessionTitle: { rename() {} } }
  const runtime = {
    closing: true,
    agents: new Map([['a', agent]]),
    liveAgent: () => agent,
    service: id => services[id],
  }
  await expect(createHostSessions(runtime).renameSession('a', 'A')).rejects.toMatchObject({ code: 'HIVE_OFF' })
})
