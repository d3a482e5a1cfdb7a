import { expect, test } from 'vitest'
import { TestHive } from '../../core/testing/hive.ts'

const CAUSE = 'ENOSPC: no space left on device, write'
const FULL = { kind: 'failed', cause: CAUSE, quota: false }

async function working() {
  const hive = new TestHive()
  const worker = hive.session('worker')
  const id = await hive.launch('worker', 'Count')
  await worker.next()
  return { hive, worker, id }
}

test('a turn that a full disk cut is told to continue, and its reply is the outcome', async () => {
  const { hive, worker, id } = await working()
  await worker.say('', FULL)
  expect(await worker.next()).toMatch(/disk was full.*Continue task/)
  await worker.say('42')
  expect(hive.relay(id)).toMatchObject({ state: 'replied', reply: { text: '42' } })
})

test('where some other disk stays full, the task fails with the cause', async () => {
  const { hive, worker, id } = await working()
  for (let tries = 0; tries < 3; tries++) {
    await worker.say('', FULL)
    await worker.next()
  }
  await worker.say('', FULL)
  expect(hive.relay(id).error).toEqual({ code: 'TARGET_FAILED', message: expect.stringContaining(CAUSE) })
})

test('a session that cannot be loaded on a full disk gets its task once there is room', async () => {
  const hive = new TestHive()
  const { status } = hive.agentKind
  hive.agentKind.status = () => 'cold'
  hive.agentKind.wake = () => Promise.reject(Object.assign(new Error(CAUSE), { code: 'ENOSPC' }))
  const worker = hive.session('worker')
  // The engine does not come to rest while it tries.
  hive.settle = () => new Promise(resolve => setImmediate(resolve))
  await hive.launch('worker', 'Count')
  for (let seconds = 0; seconds < 5; seconds++) await hive.pass(1000)
  hive.agentKind.status = status
  delete hive.settle
  await hive.pass(1000)
  expect(await worker.next()).toContain('Count')
})
