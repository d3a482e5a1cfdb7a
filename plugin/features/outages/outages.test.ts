import { expect, test } from 'vitest'
import { TestHive } from '../../core/testing/hive.ts'

const DOWN = { kind: 'failed', cause: 'HTTP 503', quota: false, outage: true }

async function inOutage(config, ...names) {
  const hive = new TestHive(config)
  hive.session('elsewhere', { provider: 'another' })
  const workers = names.map(name => hive.session(name))
  const ids = []
  for (const worker of workers) {
    ids.push(await hive.launch(worker.id, `Task of ${worker.id}`))
    await worker.next()
  }
  for (const worker of workers) await worker.say('', DOWN)

  /** Waits for the next probe, which must be the only one, and has it read. */
  async function probe() {
    for (let waited = 0; waited < 30_000; waited += 250) {
      const offered = workers.filter(worker => worker.queue.length > 0)
      if (offered.length > 0) {
        expect(offered).toHaveLength(1)
        await offered[0].next()
        return offered[0]
      }
      await hive.pass(250)
    }
    throw new Error('No probe came within 30 s')
  }
  return { hive, workers, ids, probe }
}

test('tasks stay open through an outage and a restart, with one probe at a time, and then continue', async () => {
  const { hive, workers, ids, probe } = await inOutage({}, 'a', 'b', 'c')
  for (let probes = 0; probes < 12; probes++) {
    await (await probe()).say('', DOWN)
    if (probes === 6) await hive.restart({ downMs: 600_000 })
  }
  for (const id of ids) expect(hive.relay(id).blocker).toMatchObject({ reason: 'outage', provider: 'test' })
  expect([hive.outages.list(), hive.holds()]).toMatchObject([[{ cause: 'HTTP 503', waiting: 3 }], []])
  await hive.launch('elsewhere', 'Not affected')
  expect(await hive.session('elsewhere').next()).toContain('Not affected')

  const first = await probe()
  await first.say('Done')
  for (const worker of workers.filter(worker => worker !== first)) {
    expect(await worker.next()).toContain('do not start over')
    await worker.say('Done')
  }
  expect([ids.map(id => hive.relay(id).state), hive.outages.list()]).toEqual([['replied', 'replied', 'replied'], []])
})

test('after outageMs one hold asks, probes go on, and the first answer withdraws it', async () => {
  const { hive, ids, probe } = await inOutage({ outageMs: 500 }, 'a', 'b')
  await (await probe()).say('', DOWN)
  const [hold] = hive.holds()
  expect(hive.relay(ids[0]).blocker).toMatchObject({ reason: 'person', itemId: hold.id })
  await (await probe()).say('', DOWN)
  expect(hive.holds()).toMatchObject([{ id: hold.id, detail: { reason: 'outage', provider: 'test' } }])
  await (await probe()).say('Done')
  expect(hive.holds()).toEqual([])
})

test('Keep waiting asks again later, and Stop ends the chains that wait', async () => {
  const { hive, ids, probe } = await inOutage({ outageMs: 500 }, 'a', 'b')
  await (await probe()).say('', DOWN)
  await hive.answer(hive.holds()[0], 'allow')
  await (await probe()).say('', DOWN)
  expect(hive.holds()).toEqual([])
  await (await probe()).say('', DOWN)
  await hive.answer(hive.holds()[0], 'deny')
  expect([ids.map(id => hive.relay(id).state), hive.outages.list()]).toEqual([['cancelled', 'cancelled'], []])
})

test('a task that fails three times while others succeed has failed', async () => {
  const { hive, workers, ids } = await inOutage({}, 'bad')
  for (const state of ['waiting', 'failed']) {
    await hive.launch('good', `Before it is ${state}`)
    await hive.pass(1000)
    await hive.session('good').next()
    await hive.session('good').say('Done')
    await workers[0].next()
    await workers[0].say('', DOWN)
    expect(hive.relay(ids[0]).state).toBe(state)
  }
  expect([hive.relay(ids[0]).error.code, hive.outages.list()]).toEqual(['TARGET_FAILED', []])
})

test('answers to requests from before the outage are not held against a task', async () => {
  const { hive } = await inOutage({})
  const [cut, ...slow] = ['cut', 'slow 1', 'slow 2', 'slow 3'].map(hive.session)
  const id = await hive.launch(cut.id, 'Count')
  for (const worker of slow) await hive.launch(worker.id, 'Think it over')
  for (const worker of [cut, ...slow]) await worker.next()
  for (const worker of slow) {
    await cut.say('', DOWN)
    expect(hive.relay(id).state).toBe('waiting')
    await worker.say('Begun before the outage')
    await cut.next()
  }
  await cut.say('42')
  expect(hive.relay(id)).toMatchObject({ state: 'replied', reply: { text: '42' } })
})

test('with outageMs 0 the task fails at once', async () => {
  const { hive, ids } = await inOutage({ outageMs: 0 }, 'a')
  expect(hive.relay(ids[0]).error).toMatchObject({ code: 'TARGET_FAILED' })
})
