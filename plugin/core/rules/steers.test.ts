import { expect, test } from 'vitest'
import { STOPPED, TestHive } from '../testing/hive.ts'

async function steered() {
  const hive = new TestHive()
  const worker = hive.session('worker')
  const task = await hive.launch('worker', 'Paint the fence')
  await worker.next()
  const steer = text => hive.launch('worker', text, { mode: 'steer', expectReply: false })
  const correct = text => hive.launch('worker', text, { corrects: true })
  return { hive, worker, task, steer, correct }
}

test('after a stop, an unread steer and the correction are read in order, in the turn of their task', async () => {
  const { hive, worker, task, steer, correct } = await steered()
  const id = await steer('Use green')
  await worker.say('', STOPPED)
  expect(await correct('No, use blue')).toBe(task)
  expect(await worker.next()).toMatch(/Paint the fence[\s\S]*Use green[\s\S]*No, use blue/)
  await worker.say('It is blue')
  expect([hive.relay(task).reply.text, hive.relay(id).state]).toEqual(['It is blue', 'done'])
  expect(await worker.next()).toBeUndefined()
})

test('after a stop and Continue, an unread steer begins no turn of its own', async () => {
  const { hive, worker, steer } = await steered()
  await steer('Use green')
  await worker.say('', STOPPED)
  await hive.restart()
  await hive.answer(hive.holds()[0], 'allow')
  expect(await worker.next()).toMatch(/continue task[\s\S]*Use green/)
  await worker.say('It is green')
  expect(await worker.next()).toBeUndefined()
})

test('an unread steer dies with a cancel, and a retry does not bring it back', async () => {
  const { hive, worker, task, steer } = await steered()
  const id = await steer('Use green')
  await hive.do('cancel', task, 'user')
  expect([await worker.next(), hive.relay(id).state]).toEqual([undefined, 'cancelled'])
  await hive.do('retry', task, {})
  expect(await worker.next()).not.toContain('Use green')
})

test('a hand-over takes along every steer and correction, read or not', async () => {
  const { hive, worker, task, steer, correct } = await steered()
  await worker.say('', STOPPED)
  await correct('Sand it first')
  await worker.next()
  await worker.say('', STOPPED)
  worker.hear({ kind: 'person', text: 'Two coats' })
  await hive.settle()
  const id = await steer('Use green')
  await hive.do('retry', task, { to: 'other' })
  expect(await hive.session('other').next()).toMatch(
    /Paint the fence[\s\S]*Sand it first[\s\S]*Two coats[\s\S]*Use green/,
  )
  expect(hive.relay(id)).toMatchObject({ state: 'done', to: 'other' })
  expect(worker.queue).toEqual([])
  for (const q of ['Sand it', 'Two coats']) expect((await hive.history.relays({ q, limit: 10 })).items).toHaveLength(1)
})

test("a third session's steer is not about the task, and outlives its cancel", async () => {
  const { hive, worker, task } = await steered()
  const peer = await hive.session('peer').personTypes()
  await peer.send('worker', 'The build is green', { mode: 'steer', expectReply: false })
  await hive.do('cancel', task, 'user')
  expect(await worker.next()).toContain('The build is green')
})

test('a steer that waited for its task joins a turn that no mail began', async () => {
  const { hive, worker, steer } = await steered()
  await worker.say('', STOPPED)
  await steer('Use green')
  worker.begin()
  await hive.settle()
  await worker.personTypes()
  expect(worker.queue).toHaveLength(1)
  expect(await worker.next()).toContain('Use green')
})

test('a steer that a hold keeps back is not slipped into other mail', async () => {
  const hive = new TestHive({ maxChainRelays: 1 })
  const [lead, worker] = [await hive.session('lead').personTypes(), hive.session('worker')]
  await lead.send('worker', 'Paint the fence')
  await worker.next()
  const id = await lead.send('worker', 'Use green', { mode: 'steer', expectReply: false })
  await hive.restart()
  expect([await worker.next(), hive.relay(id).state]).toEqual([expect.not.stringContaining('Use green'), 'held'])
  await hive.answer(hive.holds()[0], 'allow')
  expect(await worker.next()).toContain('Use green')
})
