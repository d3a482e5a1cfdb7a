import { expect, test } from 'vitest'
import { failed, STOPPED, TestHive, withTask } from '../testing/hive.ts'

test('a job that outlasts stallMs wakes its worker, who may wait on or reply, and its end goes back as a notice', async () => {
  const { hive, lead, worker, id } = await withTask({ stallMs: 5000 })
  await worker.next()
  await worker.startWork('job')
  await worker.say('Started')
  expect(hive.relay(id)).toMatchObject({ state: 'waiting', blocker: { reason: 'background' } })
  await hive.pass(5000)
  expect(await worker.next()).toMatch(/still running:\n- "job-/)
  await worker.say('')
  expect(hive.relay(id).blocker).toMatchObject({ reason: 'background' })
  await hive.pass(4999)
  expect(await worker.next()).toBeUndefined()
  await hive.pass(1)
  expect(await worker.next()).toContain('still running')
  await worker.say('The server is up')
  expect(await lead.next()).toContain('The server is up')
  await lead.say('Good')

  await worker.readWorkReport()
  await worker.say('The server crashed')
  expect(await lead.next()).toMatch(/Notice.*The server crashed/s)
})

test('a restart that ends a subagent tells the worker to finish, and never sends "started"', async () => {
  const { hive, worker, id } = await withTask()
  await worker.next()
  await worker.startWork('subagent')
  await worker.say('Started')
  await hive.restart()
  expect(await worker.next()).toContain('Finish it now')
  await worker.say('The conclusion')
  expect(hive.relay(id).reply.text).toBe('The conclusion')
})

test('a cut turn is told what it had sent and which approval lapsed, and its later sends join the same digest', async () => {
  const { hive, worker } = await withTask()
  await worker.next()
  const first = await worker.send('a', 'First half')
  const detail = { toolName: 'bash', arguments: 'rm -r build', reason: null, answerable: true }
  const approval = hive.ledger.inbox.raise({
    kind: 'approval',
    sessionId: 'worker',
    title: 'bash',
    detail,
    createdAt: hive.clock.now(),
  })
  hive.ledger.inbox.close(approval, 'lapsed', hive.clock.now())
  await hive.restart()

  const resume = await worker.next()
  expect(resume).toMatch(new RegExp(`${first} "First half" to "A".*never ran.*rm -r build`, 's'))
  const batchOf = id => hive.ledger.relays.need(id).batchId
  expect(batchOf(await worker.send('b', 'Second half'))).toBe(batchOf(first))
})

test('a turn that finished before the crash is settled from the log', async () => {
  const { hive, lead, worker } = await withTask()
  worker.stall = Promise.withResolvers()
  worker.claim()
  worker.end('Finished unheard')
  await hive.restart()
  expect(await worker.next()).toBeUndefined()
  expect(await lead.next()).toContain('Finished unheard')
})

test('time is split by what the request waited for, and a deadline stands still while a person is awaited', async () => {
  const { hive, worker, id } = await withTask({ relayDeadlineMs: 10_000 })
  await hive.pass(1000)
  await worker.next()
  await worker.spend(70)
  const child = await worker.send('helper', 'A part')
  await hive.pass(2000)
  await worker.say('')
  await hive.pass(3000)
  await hive.session('helper').next()
  await hive.session('helper').spend(30)
  await hive.session('helper').say('', STOPPED)
  await hive.pass(50_000)
  expect(hive.relay(id).state).toBe('waiting')

  await hive.answer(hive.holds()[0], 'allow')
  await hive.pass(3999)
  expect(hive.relay(id).state).toBe('waiting')
  await hive.pass(1)
  expect(hive.relay(id)).toMatchObject({
    error: { code: 'EXPIRED' },
    usage: { queuedMs: 1000, workingMs: 2000, waitingMs: 57_000, tokens: 70 },
  })
  expect(hive.relay(child)).toMatchObject({ state: 'cancelled', usage: { personMs: 50_000, tokens: 30 } })
  expect(hive.ledger.chains.need(hive.relay(id).chainId)).toMatchObject({ tokens: 100, turns: 3, personMs: 50_000 })
})

test("the target's next mail says that a failed task is void, once", async () => {
  const { hive, worker, id } = await withTask()
  await worker.next()
  await worker.say('', failed())
  await hive.launch('worker', 'Another')
  await hive.launch('worker', 'A third')
  expect(await worker.next()).toMatch(new RegExp(`void.*${id}`, 's'))
  await worker.say('Done')
  expect(await worker.next()).not.toContain('void')
})

test('a second steered request waits for a turn of its own, and a steered notice joins', async () => {
  const { hive, worker, id } = await withTask()
  await worker.next()
  const second = await hive.launch('worker', 'Second', { mode: 'steer' })
  await hive.launch('worker', 'By the way', { mode: 'steer', expectReply: false })
  expect(await worker.next()).toContain('By the way')
  expect(hive.relay(second).state).toBe('queued')
  await worker.say('First answer')
  expect(hive.relay(id).reply.text).toBe('First answer')
})

test('a chain that spends its tokens gets no further turn until a person continues it', async () => {
  const { hive, lead, worker } = await withTask({ maxChainTokens: 100 })
  await worker.next()
  await worker.spend(100)
  await worker.say('Costly')
  expect(await lead.next()).toBeUndefined()
  expect(hive.holds().map(hold => hold.detail)).toEqual([{ reason: 'tokens', limit: 100, used: 100 }])
  await expect(hive.answer(hive.holds()[0], 'always')).rejects.toThrow('Use "allow" or "deny"')
  await hive.answer(hive.holds()[0], 'allow')
  expect(await lead.next()).toContain('Costly')
})

test('a stop that lands before the task was read holds it too, and Continue delivers it', async () => {
  const { hive, worker, id } = await withTask()
  await worker.endBeforeReading()
  expect(await worker.next()).toBeUndefined()
  expect(hive.holds()).toMatchObject([{ relayId: id, detail: { reason: 'stopped' } }])
  await hive.answer(hive.holds()[0], 'allow')
  expect(await worker.next()).toContain('The task')
})

test('mail that is handed over again after the log lost its end is still found after a second crash', async () => {
  const hive = new TestHive()
  const worker = await hive.session('worker').personTypes()
  await worker.say('Lost with the crash')
  const id = await hive.launch('worker', 'The task')
  worker.facts = []
  await hive.restart()
  worker.stall = Promise.withResolvers()
  worker.claim()
  await hive.restart()
  expect(await worker.next()).toContain(`Continue task ${id}`)
})

test('a worker whose host leaves the report of its job unread is woken before any other task', async () => {
  const { hive, worker, id } = await withTask()
  await worker.next()
  await worker.startWork('job')
  await worker.say('Started the tests')
  await worker.endWorkUnread()
  await hive.launch('worker', 'Another task')
  expect(await worker.next()).toMatch(/has ended:\n- "job-/)
  await worker.readWorkReport()
  await worker.say('All pass')
  expect(hive.relay(id).reply.text).toBe('All pass')
})

test('a chain is open while a turn works for it, though all its relays have ended', async () => {
  const hive = new TestHive()
  const id = await hive.launch('worker', 'Take note', { expectReply: false })
  await hive.session('worker').next()
  expect([hive.relay(id).state, hive.chainOf(id).state]).toEqual(['done', 'open'])
  await hive.session('worker').say('Noted')
  expect(hive.chainOf(id).state).toBe('ended')
})

test("a goal's rounds work for one chain, and mail is queued behind the round that runs", async () => {
  const hive = new TestHive()
  const [lead, worker] = [hive.session('lead'), hive.session('worker')]
  const round = () => lead.hear({ kind: 'goal', goal: { id: 'goal', revision: 1 } })
  round()
  const first = await lead.send('worker', 'Round one')
  lead.end('')
  round()
  await worker.next()
  await worker.say('One is done')
  expect(lead.queue).toMatchObject([{ mode: 'followup', letter: { text: expect.stringContaining('One is done') } }])
  expect(hive.relay(await lead.send('worker', 'Round two')).chainId).toBe(hive.relay(first).chainId)
})
