// The brake where a subagent outlives its turn, the disk is full, or two limits meet.

import { expect, test } from 'vitest'
import { TestHive, withTask } from './testing/hive.ts'

const HOUR = 3_600_000

async function subagentSpends(hive, session, input) {
  const workId = session.background[0].id
  const use = { provider: 'test', model: 'test', input, cachedInput: 0, output: 0 }
  hive.agentKind.tell({ type: 'background-spent', sessionId: session.id, workId, use })
  return session.step({ workId })
}

async function withSubagent(config) {
  const task = await withTask({ maxChainTokens: 100, ...config })
  await task.worker.next()
  await task.worker.startWork('subagent')
  return task
}

test('a task whose subagent is parked waits for the person, and does not expire meanwhile', async () => {
  const { hive, worker, id } = await withSubagent({ relayDeadlineMs: HOUR })
  await worker.say('Started')
  const step = await subagentSpends(hive, worker, 101)
  const [hold] = hive.holds()
  expect(hive.relay(id).blocker).toMatchObject({ reason: 'person', itemId: hold.id })
  await hive.pass(2 * HOUR)
  await hive.answer(hold, 'allow')
  expect([step.verdict, hive.relay(id).state, hive.relay(id).blocker.reason]).toEqual(['run', 'waiting', 'background'])
})

test('a chain is open while a subagent works for it, but not while a job merely runs', async () => {
  const { hive, lead, worker, id } = await withSubagent()
  await worker.startWork('job')
  await worker.reply('Done')
  await worker.say('')
  await lead.next()
  await lead.say('Thanks')
  await subagentSpends(hive, worker, 101)
  const [hold] = hive.holds()
  await subagentSpends(hive, worker, 1)
  expect([hive.chainOf(id).endedAt, hive.holds().map(each => each.id)]).toEqual([null, [hold.id]])
  await hive.answer(hold, 'allow')
  await worker.endWorkUnread()
  expect(hive.chainOf(id).endedAt).toBe(hive.clock.now())
})

test("Stop ends what the lead's turn had started, which no limit would hold any more", async () => {
  const { hive, lead, worker, id } = await withTask()
  await worker.next()
  await worker.say('Done')
  await lead.next()
  await lead.startWork('subagent')
  await hive.do('stopChain', hive.relay(id).chainId)
  expect([lead.turn, lead.background]).toEqual([null, []])
})

/** Has every write fail as on a full disk. The engine then never comes to rest, so `settle` only yields. */
function fillDisk(hive) {
  hive.ledger.db.exec('PRAGMA query_only = ON')
  hive.settle = () => new Promise(resolve => setImmediate(resolve))
  return async () => {
    hive.ledger.db.exec('PRAGMA query_only = OFF')
    await hive.pass(1000)
    await hive.settle()
  }
}

test('on a full disk a subagent waits, since what it spends cannot be counted', async () => {
  const { hive, worker } = await withSubagent()
  await worker.say('Started')
  const freeDisk = fillDisk(hive)
  const step = await subagentSpends(hive, worker, 1)
  expect(step.verdict).toBeUndefined()
  await freeDisk()
  expect(step.verdict).toBe('run')
})

test.each(['goal', 'background'])('on a full disk a turn that its %s began for a chain waits', async kind => {
  const hive = new TestHive()
  const lead = await hive.session('lead').personTypes()
  const goal = { id: 'goal', revision: 1 }
  lead.tell({ type: 'goal-set', goal })
  await lead.send('worker', 'The task')
  await lead.startWork('job')
  await lead.say('')
  const freeDisk = fillDisk(hive)
  lead.begin()
  const step = await lead.step({ first: true, inputs: [{ kind, goal, workId: lead.background[0].id }] })
  expect(step.verdict).toBeUndefined()
  await freeDisk()
  expect(step.verdict).toBe('run')
})

test('a hold for hops tells of the tokens once only those keep work back', async () => {
  const { hive, worker } = await withTask({ maxHops: 1, maxChainTokens: 100 })
  await worker.next()
  const held = await worker.send('helper', 'Too far')
  await worker.spend(120)
  await worker.step()
  await hive.do('cancel', held, 'user')
  expect(hive.holds()).toMatchObject([
    { title: 'A chain reached its token limit', detail: { reason: 'tokens', limit: 100, used: 120 } },
  ])
})

test('a retry after Stop keeps the token allowance that its launch named', async () => {
  const hive = new TestHive()
  const id = await hive.launch('worker', 'The task', { maxTokens: 100 })
  await hive.do('stopChain', hive.relay(id).chainId)
  await hive.do('retry', id, {})
  const worker = hive.session('worker')
  await worker.next()
  await worker.spend(120)
  expect((await worker.step()).verdict).toBeUndefined()
})

test('a step that is woken in the moment of its parking runs', async () => {
  let isGranted = false
  function claim() {
    isGranted = true
    return { outcome: 'taken' }
  }
  const gate = (_snapshot, { stage }) =>
    stage === 'step' && !isGranted ? { blocker: { reason: 'slot' }, wakeOn: 'room', claim } : null
  const { worker } = await withTask({}, { plugIn: ({ engine }) => engine.use({ gate }) })
  await worker.next()
  expect((await worker.step()).verdict).toBe('run')
})
