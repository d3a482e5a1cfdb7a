import { EventEmitter } from 'node:events'
import { tmpdir } from 'node:os'
import { expect, test } from 'vitest'
import { createArchive } from './archive.ts'
import { createHostSessions } from './sessions.ts'

test.each([
  [false, 'UNSUPPORTED', 'INVALID_ARGUMENT', 'TARGET_UNAVAILABLE', undefined, 'UNSUPPORTED'],
  [true, 'HIVE_OFF', 'HIVE_OFF', 'HIVE_OFF', 'HIVE_OFF', 'HIVE_OFF'],
])('a service that is gone is a lasting fault only if DSH is not shutting down (%s)', async (closing, ...codes) => {
  const runtime = { closing, agents: new Map(), on() {}, service: () => undefined }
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
    on() {},
    agents: new Map([['a', agent]]),
    liveAgent: () => agent,
    service: id => services[id],
  }
  await expect(createHostSessions(runtime).renameSession('a', 'A')).rejects.toMatchObject({ code: 'HIVE_OFF' })
})

test("a new session's id is told even if DSH fails to finish it, and no other session's is", async () => {
  const events = new EventEmitter()
  const announce = id => events.emit('agent/created', { agent: { id } })
  const [creating, failing] = [Promise.withResolvers(), Promise.withResolvers()]
  async function create() {
    creating.resolve()
    await failing.promise
    for (const id of ['ours', 'its subagent']) announce(id)
    throw new Error('EIO')
  }
  const services = { sessionController: { create }, workspaceRegistry: { create: () => ({ id: 'w' }) } }
  const runtime = { on: events.on.bind(events), service: id => services[id] }
  const begun = []
  const sessions = createHostSessions(runtime, undefined, { limitTo() {} })
  const created = sessions.createSession({ cwd: tmpdir(), onBegun: id => begun.push(id) })
  await creating.promise
  announce("a person's")
  failing.resolve()
  await expect(created).rejects.toThrow('EIO')
  expect(begun).toEqual(['ours'])
})
