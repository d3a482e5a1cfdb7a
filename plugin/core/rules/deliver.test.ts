import { expect, test, vi } from 'vitest'
import { HiveError } from '../../../lib/contract/errors.ts'
import { COMPLETED, failed, TestHive, withTask } from '../testing/hive.ts'

const refuse = async (session, ending, times = 3) => {
  for (let time = 0; time < times; time++) await session.endBeforeReading(ending)
}

test.each([failed(), COMPLETED])(
  'a task whose turns end as $kind before reading it fails, and the next runs',
  async ending => {
    const { hive, lead, worker, id } = await withTask()
    await hive.launch('worker', 'The next task')
    await refuse(worker, ending, 2)
    expect(hive.relay(id).state).toBe('queued')
    await refuse(worker, ending, 1)
    expect(await lead.next()).toContain('TARGET_FAILED: Its turn failed before it read the message')
    expect(await worker.next()).toContain('The next task')
  },
)

test('a digest that cannot be read is kept for a Retry, or dropped', async () => {
  const { hive, lead, worker, id } = await withTask()
  await worker.next()
  await worker.say('The reply')
  await refuse(lead, failed())
  expect(await lead.next()).toBeUndefined()
  await hive.do('redeliver', hive.reports.at(-1).keptMailId)
  expect(lead.queue[0].letter.text).toContain('The reply')
  await refuse(lead, failed())
  await hive.do('dropKept', 'lead')
  expect([hive.ledger.mail.where('true'), hive.ledger.relays.need(id).delivery]).toEqual([[], { kind: 'nothing' }])
})

test.each([true, false])(
  'a lead that cancels on a message back keeps its turn and its other sends (asked: %s)',
  async asked => {
    const { hive, lead, worker, id } = await withTask()
    await worker.next()
    await worker.send('lead', 'I am stuck', { expectReply: asked, via: 'session_send' })
    expect(await lead.next()).toContain('I am stuck')
    await lead.send('before', 'Take it over')
    await hive.do('cancel', id, 'lead')
    await lead.send('after', 'Help out')
    await lead.say('')
    expect(worker.turn).toBeNull()
    for (const name of ['before', 'after']) {
      await hive.session(name).next()
      await hive.session(name).say(`Done ${name}`)
      expect(await lead.next()).toContain(`Done ${name}`)
      await lead.say('Good')
    }
  },
)

test('a steered request does not take over the turn that reads a digest', async () => {
  const { hive, lead, worker } = await withTask()
  await worker.next()
  await worker.say('The reply')
  await lead.next()
  await hive.launch('lead', 'Urgent', { mode: 'steer' })
  expect(await lead.next()).toBeUndefined()
  await lead.say('Read it')
  expect(await lead.next()).toContain('Urgent')
})

test("a request that joins a person's turn owns only the jobs started after it", async () => {
  const hive = new TestHive()
  const worker = await hive.session('worker').personTypes()
  await worker.startWork('job')
  const [server] = worker.background
  await hive.pass(1000)
  const id = await hive.launch('worker', 'Urgent', { mode: 'steer' })
  await worker.next()
  await worker.startWork('job')
  await worker.say('Started')
  await hive.do('cancel', id, 'user')
  expect(worker.background).toEqual([server])
})

test('a task does not expire while it queues behind an approval', async () => {
  const { hive, worker, id } = await withTask({ relayDeadlineMs: 10_000 })
  await worker.personTypes()
  const detail = { toolName: 'bash', arguments: null, reason: null, answerable: true }
  const item = { kind: 'approval', sessionId: 'worker', title: 'bash', detail, createdAt: hive.clock.now() }
  const approval = hive.ledger.inbox.raise(item)
  await hive.pass(60_000)
  hive.ledger.inbox.close(approval, 'answered', hive.clock.now())
  await hive.pass(9999)
  expect(hive.relay(id).state).toBe('queued')
  await hive.pass(1)
  expect(hive.relay(id).error.code).toBe('EXPIRED')
})

test('a task whose session cannot be loaded because the host is shutting down runs after the restart', async () => {
  const { hive } = await withTask()
  const { agentKind } = hive
  const { status, wake } = agentKind
  const closing = new HiveError('HIVE_OFF', 'Shutting down')
  const wakes = vi.fn(() => Promise.reject(closing))
  Object.assign(agentKind, { status: () => 'cold', wake: wakes })
  const id = await hive.launch('sleeper', 'Wake up')
  await hive.pass(5000)
  expect(wakes).toHaveBeenCalled()
  expect(hive.relay(id).state).toBe('queued')
  Object.assign(agentKind, { status, wake })
  await hive.restart()
  expect(await hive.session('sleeper').next()).toContain('Wake up')
})
