import { expect, test } from 'vitest'
import { STOPPED, TestHive, withTask } from '../testing/hive.ts'

async function parkedWorker() {
  const task = await withTask({ maxChainTokens: 100 })
  await task.worker.next()
  await task.worker.spend(60)
  expect((await task.worker.step()).verdict).toBe('run')
  await task.worker.spend(60)
  return { ...task, step: await task.worker.step() }
}

test('a step past the token allowance is parked, with the true figure, until a person continues', async () => {
  const { hive, step, id } = await parkedWorker()
  const [hold] = hive.holds()
  expect([step.verdict, hold.detail]).toEqual([undefined, { reason: 'tokens', limit: 100, used: 120 }])
  expect(hive.relay(id)).toMatchObject({ state: 'waiting', blocker: { reason: 'person', itemId: hold.id } })
  await hive.answer(hold, 'allow')
  expect([step.verdict, hive.relay(id).state, hive.relay(id).blocker]).toEqual(['run', 'working', null])
})

test('the hold outlasts a restart, and Continue then resumes the task', async () => {
  const { hive, worker, id } = await parkedWorker()
  const [hold] = hive.holds()
  await hive.restart()
  expect([await worker.next(), hive.holds()[0].id]).toEqual([undefined, hold.id])
  await hive.answer(hold, 'allow')
  expect(await worker.next()).toContain(`Continue task ${id}`)
})

test("a person's prompt sets a parked turn aside, runs unparked, and the task continues later", async () => {
  const { hive, worker, step, id } = await parkedWorker()
  await step.personPrompts()
  expect(step.verdict).toBe('set-aside')
  await worker.say('', STOPPED)
  await worker.personTypes()
  expect((await worker.step()).verdict).toBe('run')
  await worker.say('Hello')
  expect(hive.holds().map(hold => hold.detail.reason)).toEqual(['tokens'])
  await hive.answer(hive.holds()[0], 'allow')
  expect(await worker.next()).toContain(`Continue task ${id}`)
})

test('a subagent that outlived its turn is parked by the chain that started it', async () => {
  const { hive, worker } = await withTask({ maxChainTokens: 100 })
  await worker.next()
  await worker.startWork('subagent')
  await worker.say('Started')
  const workId = worker.background[0].id
  const use = { provider: 'test', model: 'test', input: 100, cachedInput: 9000, output: 1 }
  hive.agentKind.tell({ type: 'background-spent', sessionId: 'worker', workId, use })
  const step = await worker.step({ workId })
  expect([step.verdict, hive.holds()[0].detail.used]).toEqual([undefined, 1001])
})

test('a task behind a worker that waits for a person has that as its blocker', async () => {
  const hive = new TestHive()
  await hive.session('worker').personTypes()
  const id = await hive.launch('worker', 'The task')
  expect(hive.relay(id).blocker).toEqual({ reason: 'busy', sessionId: 'worker', sessionTitle: 'WORKER' })
  const item = hive.ledger.inbox.raise({
    kind: 'approval',
    sessionId: 'worker',
    title: 'bash',
    detail: {},
    createdAt: 1,
  })
  expect(hive.relay(id).blocker).toMatchObject({ reason: 'person', itemId: item.id, kind: 'approval' })
})

test('a stopped chain wakes its busy lead once, and says so first', async () => {
  const hive = new TestHive()
  const lead = await hive.session('lead').personTypes()
  const ids = []
  for (const [to, gather] of [
    ['a', 'each'],
    ['b', 'auto'],
    ['c', 'all'],
  ])
    ids.push(await lead.send(to, 'Task', { gather }))
  for (const name of ['a', 'b'])
    await hive
      .session(name)
      .next()
      .then(() => hive.session(name).say(`From ${name}`))
  await hive.do('stopChain', hive.relay(ids[0]).chainId)
  await lead.say('Bye')
  expect(await lead.next()).toMatch(/^\[Session Hive\] A person stopped this chain.*From a.*From b.*CANCELLED/s)
  await lead.say('Understood')
  expect(await lead.next()).toBeUndefined()
})

test('rules that undo each other are cut off, and nothing is stored', async () => {
  const on = { 'chain.changed': ({ ledger }, chain) => ledger.chains.update(chain, { hops: 0 }) }
  const hive = new TestHive({}, { plugIn: ({ engine }) => engine.use({ on }) })
  await expect(hive.launch('worker', 'Task')).rejects.toThrow('did not come to rest')
  expect(hive.ledger.relays.open()).toEqual([])
})

test('a worker that is waking for a task is not called busy', async () => {
  const { hive, worker, id } = await withTask()
  worker.begin()
  await hive.settle()
  expect(hive.relay(id)).toMatchObject({ state: 'queued', blocker: null })
})
