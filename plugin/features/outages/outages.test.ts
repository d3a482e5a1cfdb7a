import { expect, test } from 'vitest'
import { finish, TestHive } from '../../core/testing/hive.ts'

const DOWN = { kind: 'failed', cause: 'HTTP 503', quota: false, outage: true }

const NO_BALANCE = { kind: 'failed', cause: 'Insufficient Balance', quota: true }

async function inOutage({ ending = DOWN, ...config }, ...names) {
  const hive = new TestHive(config)
  hive.session('elsewhere', { model: 'another' })
  const workers = names.map(name => hive.session(name, { model: 'test' }))
  const ids = []
  for (const worker of workers) {
    ids.push(await hive.launch(worker.id, `Task of ${worker.id}`))
    await worker.next()
  }
  for (const worker of workers) await worker.say('', ending)

  /** Waits for the next probe, which must be the only one, and has it read. */
  async function probe() {
    for (let waited = 0; waited < 60_000; waited += 250) {
      const offered = workers.filter(worker => worker.queue.length > 0)
      if (offered.length > 0) {
        expect(offered).toHaveLength(1)
        await offered[0].next()
        return offered[0]
      }
      await hive.pass(250)
    }
    throw new Error('No probe came within a minute')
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
    hive.session('good', { model: 'test' })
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
  const [cut, ...slow] = ['cut', 'slow 1', 'slow 2', 'slow 3'].map(id => hive.session(id, { model: 'test' }))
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

test('a spent quota asks at once, fails no task nor any that comes after, and holds up no other model', async () => {
  const { hive, workers, ids, probe } = await inOutage({ ending: NO_BALANCE }, 'a', 'b')
  const later = await hive.launch('elsewhere', 'Afterwards', { after: [ids[0]] })
  await hive.launch('elsewhere', 'Not affected')
  expect(await finish(hive.session('elsewhere'))).toContain('Not affected')
  expect(hive.holds()).toMatchObject([{ detail: { reason: 'quota', provider: 'test', cause: NO_BALANCE.cause } }])
  await hive.answer(hive.holds()[0], 'allow')
  await (await probe()).say('', NO_BALANCE)
  expect(hive.holds()).toHaveLength(1)

  const first = await probe()
  await first.say('Done')
  await finish(workers.find(worker => worker !== first))
  await finish(hive.session('elsewhere'))
  expect([[...ids, later].map(id => hive.relay(id).state), hive.holds()]).toEqual([Array(3).fill('replied'), []])
  expect(hive.morningReport({ since: '1h', limit: 10 }).pastOutages).toMatchObject([{ cause: NO_BALANCE.cause }])
})

test("a bad key is one item for all of a provider's models, and Stop ends only the chains that wait", async () => {
  const { hive, ids } = await inOutage({ ending: NO_BALANCE }, 'a', 'elsewhere')
  hive.session('far', { provider: 'other' })
  const far = await hive.launch('far', 'Task')
  expect([hive.holds().length, hive.outages.list().length]).toEqual([1, 2])
  await hive.answer(hive.holds()[0], 'deny')
  expect([...ids, far].map(id => hive.relay(id).state)).toEqual(['cancelled', 'cancelled', 'queued'])
})

test("another model's answers neither end an outage nor count against its tasks", async () => {
  const { hive, ids, probe } = await inOutage({}, 'a')
  const other = hive.session('elsewhere')
  for (let round = 0; round < 4; round++) {
    await hive.launch(other.id, `Task ${round}`)
    await finish(other)
    await (await probe()).say('', DOWN)
  }
  expect([hive.relay(ids[0]).blocker.reason, hive.outages.endedSince(0)]).toEqual(['outage', []])
})

test("tasks that are queued for a provider's second model do not expire behind its bad key", async () => {
  const hive = new TestHive({ relayDeadlineMs: 10_000 })
  const workers = [hive.session('a', { model: 'test' }), hive.session('b', { model: 'another' })]
  for (const worker of workers) {
    await hive.launch(worker.id, 'Running')
    await worker.next()
  }
  const queued = await hive.launch('b', 'Queued')
  for (const worker of workers) await worker.say('', NO_BALANCE)
  await hive.pass(11_000)
  expect(hive.relay(queued)).toMatchObject({ state: 'queued', blocker: { reason: 'person' } })
})

test('a probe that a person stopped before it was read keeps no other task from probing', async () => {
  const { hive, workers } = await inOutage({}, 'a', 'b')
  await hive.pass(2000)
  const stopped = workers.find(worker => worker.queue.length > 0)
  await stopped.endBeforeReading()
  expect(hive.holds()).toMatchObject([{ detail: { reason: 'stopped' } }])
  await hive.pass(2000)
  expect(await workers.find(worker => worker !== stopped).next()).toContain('do not start over')
})
