import { jetstream } from '@nats-io/jetstream'
import { connect } from '@nats-io/transport-node'
import { expect, test, vi } from 'vitest'
import { copyOf } from '../../core/testing/hive.ts'
import { namesOf } from './broker.ts'
import { mailOf, until, withBroker } from './testing/hives.ts'

vi.setConfig({ testTimeout: 40_000 })
const PASSWORD = 's3cr+t/&密'
const login = `hive:${encodeURIComponent(PASSWORD)}@`
const { broker, hive, hives: join } = withBroker(['-js', '--user', 'hive', '--pass', PASSWORD])
const hives = (names, config) => join(names, config, { login })
const atRest = (...all) => until(() => all.every(each => each.isConnected() && each.hasSentAll()))
const timesRead = (session, id) => session.read.filter(letter => letter.id === id).length

test('a broker that returns with an empty store loses neither a task nor a reply', async () => {
  const [a, b] = await hives('ab')
  const replied = await a.launch('B', 'First')
  await mailOf(b.worker)
  await atRest(a, b)
  b.cable.cut()
  const waiting = await a.launch('B', 'Second')
  await b.worker.say('Done')
  await broker.stop()
  await broker.loseStore()
  await until(() => a.relay(waiting).blocker?.reason === 'offline')
  b.cable.mend()
  await broker.start()

  await a.reaches(replied, 'replied')
  expect(await mailOf(b.worker)).toContain('Second')
  await b.worker.say('Done too')
  await a.reaches(waiting, 'replied')
  await atRest(a, b)
  expect(b.worker.read).toHaveLength(2)
})

const STAGES = ['stored', 'copied', 'read', 'replied']

test.each(['sender', 'target'].flatMap(who => STAGES.map(stage => [who, stage])))(
  "the %s's host is killed once the task is %s",
  async (who, stage) => {
    const [a, b] = await hives('ab')
    const victim = who === 'sender' ? a : b
    // The victim hears and says nothing of the stage at which it dies.
    const at = async (name, act) => {
      if (name === stage && name !== 'copied') victim.cable.cut()
      await act()
      if (name !== stage) return
      await victim.kill()
      victim.cable.mend()
    }
    let id: string
    await a.worker.personTypes()
    await at('stored', async () => {
      id = await a.worker.send('B', 'Task')
      await a.worker.say('')
    })
    await at('copied', () => b.reaches(id, 'queued'))
    await at('read', () => mailOf(b.worker))
    if (!b.worker.turn) expect(await mailOf(b.worker)).toContain('Continue task')
    await at('replied', () => b.worker.say('The result'))

    expect(await mailOf(a.worker)).toContain('The result')
    await a.worker.say('Thanks')
    await atRest(a, b)
    expect([timesRead(b.worker, id), a.worker.read.length]).toEqual([1, 1])
    expect([await a.worker.next(), await b.worker.next()]).toEqual([undefined, undefined])
  },
)

test('an order that comes again, as from a restored backup, is not run again', async () => {
  const [a, b] = await hives('ab')
  a.cable.cut()
  const id = await a.launch('B', 'Task')
  const backup = copyOf(a.ledger)
  a.cable.mend()
  await mailOf(b.worker)
  await b.worker.say('Once')
  await a.reaches(id, 'replied')
  await atRest(a, b)
  await a.stop()
  await a.restart({ ledger: backup })
  await a.reaches(id, 'replied')
  expect([a.relay(id).reply.text, await b.worker.next()]).toEqual(['Once', undefined])
})

test('what was cancelled while a host was cut off stops or never starts, and a late reply is no second outcome', async () => {
  const [a, b] = await hives('ab')
  const [idle, quick] = [b.add('Idle'), b.add('Quick')]
  await until(() => a.sessions.get('Idle') && a.sessions.get('Quick'))
  const [running, finished] = [await a.launch('B', 'Long'), await a.launch('Quick', 'Short')]
  for (const session of [b.worker, quick]) await mailOf(session)
  await atRest(a, b)
  b.cable.cut()
  const unread = await a.launch('Idle', 'Never')
  await quick.say('Too late')
  const offered = []
  b.agentKind.onOffer = letter => offered.push(letter.id)
  for (const id of [running, finished, unread]) await a.do('cancel', id, 'user')
  b.cable.mend()

  await b.reaches(unread, 'cancelled')
  await until(() => !b.worker.turn && a.relay(finished).lateResult)
  expect(a.relay(finished)).toMatchObject({ state: 'cancelled', lateResult: 'Too late' })
  expect([offered, idle.read]).toEqual([[], []])
})

test("a task and a reply that pass the broker's payload limit arrive whole", async () => {
  const [a, b] = await hives('ab', { maxMessageBytes: 5_000_000 })
  const [task, reply] = ['问'.repeat(500_000), `${'x'.repeat(3_000_000)}.`]
  const id = await a.launch('B', task)
  expect((await mailOf(b.worker)).includes(task)).toBe(true)
  await b.worker.say(reply)
  await a.reaches(id, 'replied')
  expect(a.relay(id).reply.text === reply).toBe(true)
})

test('a malformed message and one of a newer version are kept and reported, and the next is read', async () => {
  const [a, b] = await hives('ab')
  const nats = await connect({ servers: broker.url, user: 'hive', pass: PASSWORD })
  const newer = '{"version":2,"from":"a"}'
  const bodies = ['{oops', '{"version":1,"from":"a"}', newer, newer.padEnd(70_000)]
  for (const body of bodies) await jetstream(nats).publish(namesOf(b.config.nats.hive).mail('b'), body)
  await nats.close()
  await a.launch('B', 'Still works')
  expect(await mailOf(b.worker)).toContain('Still works')
  expect(b.hosts.list().unreadable).toMatchObject([
    { from: 'a', reason: expect.stringContaining('malformed'), count: 1 },
    { from: 'a', reason: expect.stringContaining('version 2'), count: 2 },
    { from: 'unknown', reason: expect.stringContaining('not JSON'), count: 1 },
  ])
  expect(b.warnings).toHaveLength(3)
  const kept = b.ledger.values('SELECT CAST(body AS TEXT) FROM unreadableMessages').flat()
  expect(kept).toEqual(bodies.map(body => body.slice(0, 65_536)))
})

test("a name stays its host's while that is away, until a person removes the host", async () => {
  const [a, b] = await hives('ab')
  const refused = async options => {
    const second = await hive('b', {}, { login, ...options })
    await until(() => second.hosts.list().broker.state === 'name-taken')
    expect(second.warnings).toEqual([expect.stringContaining('Another host of this hive is named "b"')])
  }
  await refused({ ledger: copyOf(b.ledger) })
  await expect(a.hosts.forget('b')).rejects.toThrow('is running')
  await b.stop()
  await until(() => !a.sees('b'))
  await refused()

  const id = await a.launch('B', 'Task')
  await a.hosts.forget(' B ')
  expect(a.relay(id).error.code).toBe('TARGET_UNAVAILABLE')
  expect([a.hasSentAll(), a.sessions.get('B').archived]).toEqual([true, true])
  await hive('b', {}, { login })
  await until(() => a.sees('b'))
})

test('a wrong password is named as the cause, and shown nowhere', async () => {
  const a = await hive('a', {}, { login: 'hive:not-the-password@' })
  await until(() => a.hosts.list().broker.state === 'unauthorized')
  expect(a.warnings).toEqual([expect.stringContaining('Check the user and password')])
  expect(JSON.stringify([a.warnings, a.hosts.list()])).not.toContain('not-the-password')
})
