import { expect, test } from 'vitest'
import { COMPLETED, Driver, failed } from '../testing/driver.ts'
import { dropKept, redeliver } from './delivery.ts'
import { cancel } from './ending.ts'
import { cancelOwn } from './own-cancel.ts'
import { reviewRequestsTo } from './settling.ts'

function task(config) {
  const hive = new Driver(config)
  const lead = hive.session('lead').personTypes()
  const id = lead.send('worker', 'The task')
  lead.say('')
  return { hive, lead, worker: hive.session('worker'), id }
}

const refuse = (session, ending, times = 3) => {
  for (let time = 0; time < times; time++) session.dispatch().endBeforeReading(ending).record()
}

test.each([failed(), COMPLETED])(
  'a task whose turns end as $kind before reading it fails, and the next runs',
  ending => {
    const { hive, lead, worker, id } = task()
    hive.launch('worker', 'The next task')
    refuse(worker, ending, 2)
    expect(hive.relay(id).state).toBe('queued')
    refuse(worker, ending, 1)
    expect(lead.next()).toContain('TARGET_FAILED: Its turn failed before it read the message')
    expect(worker.next()).toContain('The next task')
  },
)

test('a digest that cannot be read is kept for a Retry, or dropped', () => {
  const { hive, lead, worker, id } = task()
  worker.next()
  worker.say('The reply')
  refuse(lead, failed())
  expect(lead.next()).toBeUndefined()
  hive.run(step => redeliver(step, hive.reports.at(-1).keptMailId))
  expect(lead.dispatch().queue[0].message.text).toContain('The reply')
  refuse(lead, failed())
  hive.run(step => dropKept(step, 'lead'))
  expect([hive.ledger.mail.where('true'), hive.relay(id).outcome]).toEqual([[], null])
})

test.each([true, false])(
  'a lead that cancels on a message back keeps its turn and its other sends (asked: %s)',
  asked => {
    const { hive, lead, worker, id } = task()
    worker.next()
    worker.send('lead', 'I am stuck', { expectReply: asked, via: 'session_send' })
    expect(lead.next()).toContain('I am stuck')
    lead.send('before', 'Take it over')
    hive.on(id, cancelOwn)
    lead.send('after', 'Help out')
    lead.say('')
    expect(worker.turn).toBeNull()
    for (const name of ['before', 'after']) {
      hive.session(name).next()
      hive.session(name).say(`Done ${name}`)
      expect(lead.next()).toContain(`Done ${name}`)
      lead.say('Good')
    }
  },
)

test('a steered request does not take over the turn that reads a digest', () => {
  const { hive, lead, worker } = task()
  worker.next()
  worker.say('The reply')
  lead.next()
  hive.launch('lead', 'Urgent', { mode: 'steer' })
  expect(lead.next()).toBeUndefined()
  lead.say('Read it')
  expect(lead.next()).toContain('Urgent')
})

test("a request that joins a person's turn owns only the jobs started after it", () => {
  const hive = new Driver()
  const worker = hive.session('worker').personTypes().startWork('job')
  const [server] = worker.work
  hive.pass(1000)
  const id = hive.launch('worker', 'Urgent', { mode: 'steer' })
  worker.next()
  worker.startWork('job').say('Started')
  hive.on(id, cancel, 'user', 'Cancelled')
  expect(worker.work).toEqual([server])
})

test('any turn that gets through breaks a run of quota failures', () => {
  const hive = new Driver()
  for (const name of ['a', 'b', 'c']) {
    hive.launch(name, 'Task')
    hive.session(name).next()
    hive.session(name).say('', failed(true))
    hive.session('other').personTypes().say('Fine')
  }
  expect(hive.holds()).toEqual([])
})

test('a task does not expire while it queues behind an approval', () => {
  const { hive, worker, id } = task({ relayDeadlineMs: 10_000 })
  worker.personTypes()
  const detail = { toolName: 'bash', arguments: null, reason: null, answerable: true }
  const item = { kind: 'approval', sessionId: 'worker', title: 'bash', detail, createdAt: hive.now }
  const approval = hive.ledger.inbox.raise(item)
  hive.run(step => reviewRequestsTo(step, 'worker'))
  hive.pass(60_000)
  hive.ledger.inbox.close(approval, 'answered', hive.now)
  hive.run(step => reviewRequestsTo(step, 'worker'))
  hive.pass(9999)
  expect(hive.relay(id).state).toBe('queued')
  hive.pass(1)
  expect(hive.relay(id).errorCode).toBe('EXPIRED')
})
