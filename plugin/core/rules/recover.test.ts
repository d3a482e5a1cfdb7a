import { expect, test } from 'vitest'
import { copyOf, TestHive, withTask } from '../testing/hive.ts'

const NOTICE = { expectReply: false }

test.each([false, true])(
  'a cut turn continues before a steer that it never read (queues kept: %s)',
  async keepQueues => {
    const hive = new TestHive()
    const worker = hive.session('worker')
    await hive.launch('worker', 'Take note', NOTICE)
    await worker.next()
    const steered = await hive.launch('worker', 'New task', { mode: 'steer' })
    await hive.restart({ keepQueues })

    expect(await worker.next()).toContain('Continue your work')
    expect(worker.queue).toEqual([])
    await worker.say('Noted.')
    expect(await worker.next()).toContain('New task')
    await worker.say('Done.')
    expect(hive.relay(steered).state).toBe('replied')
    expect(await worker.next()).toBeUndefined()
  },
)

test('of two cut turns the later continues first, so that the session hears what it had just sent', async () => {
  const hive = new TestHive()
  const worker = hive.session('worker')
  await hive.launch('worker', 'Take note', NOTICE)
  await worker.next()
  await hive.restart()
  worker.queue = []
  await worker.personTypes()
  await worker.send('helper', 'A part')
  await hive.restart()

  expect(await worker.next()).toMatch(/Do not send them again:\n.*"A part"/)
  await worker.say('Waiting.')
  expect(await worker.next()).toMatch(/Continue your work.*start over\.$/)
})

const HOURS_25 = 25 * 3_600_000

test('time in which the host was off, or asleep, expires nothing', async () => {
  const { hive, id } = await withTask()
  await hive.restart({ downMs: HOURS_25 })
  await hive.pass(1000)
  hive.clock.time += HOURS_25
  await hive.pass(23 * 3_600_000)
  expect(hive.relay(id).state).toBe('queued')
  await hive.pass(2 * 3_600_000)
  expect(hive.relay(id).error.code).toBe('EXPIRED')
})

test.each([0, 1, 2, 3, 4, 5])(
  'a backup from before act %i is settled by the facts, and nothing is read twice',
  async at => {
    const hive = new TestHive()
    const [lead, manager, worker] = ['lead', 'manager', 'worker'].map(hive.session)
    await manager.personTypes()
    await lead.personTypes()
    const id = await lead.send('manager', 'The task')
    await lead.say('')
    const acts = [
      () => manager.say('Chatted'),
      () => manager.next().then(() => manager.send('worker', 'A part')),
      () => manager.say('I have asked the worker').then(() => worker.next()),
      () => worker.say('The part'),
      () => manager.next().then(() => manager.say('The whole')),
      () => lead.next().then(() => lead.say('Good')),
    ]
    let backup = null
    for (const [index, act] of acts.entries()) {
      if (index === at) backup = copyOf(hive.ledger)
      await hive.pass(10)
      await act()
    }
    await hive.restart({ ledger: backup })
    await hive.pass(200_000)

    expect([lead, manager, worker].flatMap(session => session.queue)).toEqual([])
    expect(hive.relay(id).reply.text).toBe('The whole')
    expect(hive.chainOf(id).state).toBe('ended')
  },
)

test('facts that cannot be read are not taken for none: the task waits, a person is told, and they are read again', async () => {
  const { hive, lead, worker } = await withTask()
  worker.stall = Promise.withResolvers()
  worker.claim()
  worker.end('Finished unheard')
  const { factsSince } = hive.agentKind
  hive.agentKind.factsSince = (id, cursor) =>
    id === 'worker' ? Promise.reject(new Error('EIO')) : factsSince(id, cursor)
  const told = []
  hive.plugIn = ({ engine }) => engine.news.on('unreachable', ({ cause }) => told.push(cause))
  await expect(hive.restart()).rejects.toThrow('EIO')
  await hive.pass(5000)
  expect([told, worker.queue, lead.queue]).toEqual([[expect.stringContaining('cannot be read (EIO)')], [], []])

  hive.agentKind.factsSince = factsSince
  await hive.pass(5000)
  expect(await lead.next()).toContain('Finished unheard')
})

test('a turn that resumes is told of a page that was answered before its log was read', async () => {
  const { hive, worker, id } = await withTask()
  await worker.next()
  await hive.do('postAnswer', {
    chainId: hive.relay(id).chainId,
    relayId: id,
    sessionId: worker.id,
    text: 'Opt-in',
  })
  await hive.restart()
  expect(await worker.next()).toContain('Your page has been answered')
  await worker.say('I will wait for it.')
  expect(await worker.next()).toContain('Opt-in')
  await worker.say('It is opt-in.')
  expect(hive.relay(id).reply.text).toBe('It is opt-in.')
})

test('a turn that one start found in the log, and never came to continue, is not found again by the next', async () => {
  const { hive, worker, id } = await withTask()
  await worker.next()
  await hive.restart({ downMs: 10 })
  await hive.pass(10)
  worker.stall = Promise.withResolvers()
  worker.claim()
  await hive.restart({ downMs: 10 })
  const { turns } = hive.ledger.relays.need(id)
  for (const mail of hive.ledger.mail.workingFor(id)) hive.ledger.mail.update(mail, { state: 'pending', cursor: null })
  await hive.restart({ downMs: 10 })

  expect(hive.ledger.relays.need(id).turns).toBe(turns)
  expect(await worker.next()).toContain('Continue task')
  await worker.say('Done.')
  expect(hive.relay(id).reply.text).toBe('Done.')
  expect(await worker.next()).toBeUndefined()
})

test('a backup from before a turn was cut and continued does not continue it again', async () => {
  const { hive, worker, id } = await withTask()
  await worker.next()
  const backup = copyOf(hive.ledger)
  await hive.restart({ downMs: 10 })
  await worker.next()
  await worker.say('Done.')
  await hive.restart({ ledger: backup, downMs: 10 })
  expect(hive.relay(id).reply.text).toBe('Done.')
  expect(await worker.next()).toBeUndefined()
})
