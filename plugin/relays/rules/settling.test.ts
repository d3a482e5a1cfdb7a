import { expect, test } from 'vitest'
import { Driver, failed, STOPPED } from '../testing/driver.ts'

function task(config) {
  const hive = new Driver(config)
  const lead = hive.session('lead').personTypes()
  const id = lead.send('worker', 'The task')
  lead.say('')
  const worker = hive.session('worker')
  return { hive, lead, worker, id }
}

test('a job that outlasts stallMs lets the last text go as the reply, and its end goes back as a notice', () => {
  const { hive, lead, worker, id } = task({ stallMs: 5000 })
  worker.next()
  worker.startWork('job').say('The server is up')
  expect(hive.relay(id)).toMatchObject({ state: 'waiting', waitingFor: 'background' })
  hive.pass(5000)
  expect(lead.next()).toContain('The server is up')
  lead.say('Good')

  worker.readWorkReport().say('The server crashed')
  expect(lead.next()).toMatch(/Notice.*The server crashed/s)
})

test('a restart that ends a subagent tells the worker to finish, and never sends "started"', () => {
  const { hive, worker, id } = task()
  worker.next()
  worker.startWork('subagent').say('Started')
  hive.restart()
  expect(worker.next()).toContain('Finish it now')
  worker.say('The conclusion')
  expect(hive.ledger.relays.texts(hive.relay(id)).reply).toBe('The conclusion')
})

test('a cut turn is told what it had sent and which approval lapsed, and its later sends join the same digest', () => {
  const { hive, worker } = task()
  worker.next()
  const first = worker.send('a', 'First half')
  const detail = { toolName: 'bash', arguments: 'rm -r build', reason: null, answerable: true }
  const approval = hive.ledger.inbox.raise({
    kind: 'approval',
    sessionId: 'worker',
    title: 'bash',
    detail,
    createdAt: hive.now,
  })
  hive.ledger.inbox.close(approval, 'lapsed', hive.now)
  hive.restart()

  const resume = worker.next()
  expect(resume).toMatch(new RegExp(`${first} "First half" to "A".*never ran.*rm -r build`, 's'))
  expect(hive.relay(worker.send('b', 'Second half')).batchId).toBe(hive.relay(first).batchId)
})

test('a turn that finished before the crash is settled from the log', () => {
  const { hive, lead, worker } = task()
  worker.dispatch().claim()
  worker.end('Finished unheard')
  hive.restart()
  expect(worker.next()).toBeUndefined()
  expect(lead.next()).toContain('Finished unheard')
})

test('time is split by what the request waited for, and a deadline stands still while a person is awaited', () => {
  const { hive, worker, id } = task({ relayDeadlineMs: 10_000 })
  hive.pass(1000)
  worker.next()
  const child = worker.spend(70).send('helper', 'A part')
  hive.pass(2000)
  worker.say('')
  hive.pass(3000)
  hive.session('helper').next()
  hive.session('helper').spend(30).say('', STOPPED)
  hive.pass(50_000)
  expect(hive.relay(id).state).toBe('waiting')

  hive.answer(hive.holds()[0], 'allow')
  hive.pass(3999)
  expect(hive.relay(id).state).toBe('waiting')
  hive.pass(1)
  expect(hive.relay(id)).toMatchObject({
    errorCode: 'EXPIRED',
    queuedMs: 1000,
    workingMs: 2000,
    waitingMs: 57_000,
    tokens: 70,
  })
  expect(hive.relay(child)).toMatchObject({ state: 'cancelled', personMs: 50_000, tokens: 30 })
  expect(hive.ledger.chains.need(hive.relay(id).chainId)).toMatchObject({ tokens: 100, turns: 3, personMs: 50_000 })
})

test("the target's next mail says that a failed task is void, once", () => {
  const { hive, worker, id } = task()
  worker.next()
  worker.say('', failed())
  hive.launch('worker', 'Another')
  hive.launch('worker', 'A third')
  expect(worker.next()).toMatch(new RegExp(`void.*${id}`, 's'))
  worker.say('Done')
  expect(worker.next()).not.toContain('void')
})

test('a second steered request waits for a turn of its own, and a steered notice joins', () => {
  const { hive, worker, id } = task()
  worker.next()
  const second = hive.launch('worker', 'Second', { mode: 'steer' })
  hive.launch('worker', 'By the way', { mode: 'steer', expectReply: false })
  expect(worker.next()).toContain('By the way')
  expect(hive.relay(second).state).toBe('queued')
  worker.say('First answer')
  expect(hive.ledger.relays.texts(hive.relay(id)).reply).toBe('First answer')
})

test('a chain that spends its tokens gets no further turn until a person continues it', () => {
  const { hive, lead, worker } = task({ maxChainTokens: 100 })
  worker.next()
  worker.spend(100).say('Costly')
  expect(lead.next()).toBeUndefined()
  expect(hive.holds().map(hold => hold.detail)).toEqual([{ reason: 'tokens', limit: 100 }])
  expect(() => hive.answer(hive.holds()[0], 'always')).toThrow('Use "allow" or "deny"')
  hive.answer(hive.holds()[0], 'allow')
  expect(lead.next()).toContain('Costly')
})

test('a stop that lands before the task was read holds it too, and Continue delivers it', () => {
  const { hive, worker, id } = task()
  worker.dispatch().endBeforeReading()
  expect(worker.next()).toBeUndefined()
  expect(hive.holds()).toMatchObject([{ relayId: id, detail: { reason: 'stopped' } }])
  hive.answer(hive.holds()[0], 'allow')
  expect(worker.next()).toContain('The task')
})

test('mail that is handed over again after the log lost its end is still found after a second crash', () => {
  const { hive, worker, id } = task()
  worker.personTypes().say('Lost with the crash').dispatch()
  worker.log = []
  hive.restart()
  worker.dispatch().claim()
  hive.restart()
  expect(worker.next()).toContain(`Continue task ${id}`)
})
