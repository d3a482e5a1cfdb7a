import { describe, expect, test } from 'vitest'
import { finish, launchAll, TestHive, withTask } from '../testing/hive.ts'

const TO_OTHER_FOLDER = [{ kind: 'workspace', source: '/work', destination: '/other' }]

const allRelays = hive => hive.history.relays({ limit: 100 }).items.reverse()

describe('what a message is', () => {
  test.each([
    ['lead', { expectReply: true }, 'question'],
    ['lead', { expectReply: undefined }, 'question'],
    ['lead', { expectReply: false, via: 'session_send' }, 'notice'],
    ['other', { expectReply: undefined }, 'request'],
    ['other', { expectReply: false }, 'notice'],
  ])("a worker's message to %s with %j is a %s below its task, which still needs its reply", async (to, how, kind) => {
    const { hive, worker, id } = await withTask()
    await worker.next()
    const sent = hive.relay(await worker.send(to, 'A message', how))
    expect(sent).toMatchObject({ kind, parentId: id, chainId: hive.relay(id).chainId, hop: 2 })
    expect(hive.relay(id).endedAt).toBeNull()
  })

  test('a message to the sender that expects no reply is the reply, and later words are not', async () => {
    const { hive, lead, worker, id } = await withTask()
    await worker.next()
    expect(await worker.send('lead', 'The result', { expectReply: false })).toBe(id)
    await worker.say('Chatter')
    expect(allRelays(hive)).toMatchObject([{ state: 'replied', reply: { text: 'The result' } }])
    expect(await lead.next()).not.toContain('Chatter')
  })

  test('a notice to a third session leaves the final text as the reply', async () => {
    const { hive, worker, id } = await withTask()
    await worker.next()
    const notice = await worker.send('bystander', 'For your information', { expectReply: false })
    await worker.say('The real reply')
    await hive.session('bystander').next()
    expect([hive.relay(id).reply.text, hive.relay(notice).state]).toEqual(['The real reply', 'done'])
  })
})

describe('a refused send stores nothing', () => {
  test.each([
    ['worker', ' \n', 'INVALID_ARGUMENT', 'empty'],
    ['worker', '长'.repeat(334), 'TOO_LARGE', 'maxMessageBytes'],
    ['lead', 'Hello', 'SELF_TARGET', 'itself'],
    ['user', 'Hello', 'INVALID_ARGUMENT', 'render'],
  ])('case %#, to %s', async (to, text, code, words) => {
    const hive = new TestHive({ maxMessageBytes: 1000 })
    const lead = await hive.session('lead').personTypes()
    await expect(lead.send(to, text)).rejects.toMatchObject({ code, message: expect.stringContaining(words) })
    expect([allRelays(hive), hive.history.chains({ limit: 1 }).items]).toEqual([[], []])
  })

  test('where one task of a launch finds a full queue, until its target has read one', async () => {
    const hive = new TestHive({ maxQueued: 2 })
    await launchAll(hive, 'busy', ['One', 'Two'])
    const launch = () => launchAll(hive, ['free', 'busy'], ['Three', 'Four'])
    await expect(launch()).rejects.toMatchObject({ code: 'QUEUE_FULL', message: expect.stringContaining('maxQueued') })
    expect(allRelays(hive)).toHaveLength(2)
    await hive.session('busy').next()
    expect(await launch()).toHaveLength(2)
  })

  test.each([2, 3])('where %i sessions would block on each other, and the cycle is named', async size => {
    const hive = new TestHive()
    const ring = ['anna', 'boris', 'chen'].slice(0, size)
    await hive.session('anna').personTypes()
    for (const [index, id] of ring.slice(1).entries()) {
      await hive.session(ring[index]).send(id, 'A question', { wait: true })
      await hive.session(id).next()
    }
    const cycle = [ring.at(-1), ...ring].map(id => `"${id.toUpperCase()}" (${id})`).join(' → ')
    await expect(hive.session(ring.at(-1)).send('anna', 'And you?', { wait: true })).rejects.toMatchObject({
      code: 'WAIT_CYCLE',
      message: expect.stringContaining(cycle),
    })
    expect(allRelays(hive)).toHaveLength(size - 1)
  })
})

describe('chains', () => {
  test("one turn's sends share a chain, which counts what that turn had spent, and the next turn begins another", async () => {
    const hive = new TestHive()
    const lead = await hive.session('lead').personTypes()
    await lead.spend(700)
    const [first, second] = [await lead.send('a', 'First'), await lead.send('b', 'Second')]
    await lead.say('')
    await lead.personTypes()
    const third = await lead.send('c', 'Third')
    expect(hive.chainOf(second)).toMatchObject({
      id: hive.relay(first).chainId,
      label: 'First',
      relays: 2,
      usage: { tokens: 700 },
    })
    expect(hive.chainOf(third)).toMatchObject({ label: 'Third', relays: 1 })
  })

  test('a ring of requests is held at the hop limit', async () => {
    const { hive } = await withTask({ maxHops: 5 })
    const ring = ['worker', 'third', 'lead']
    for (let step = 0; step < 10 && (await hive.session(ring[step % 3]).next()); step++) {
      await hive.session(ring[step % 3]).send(ring[(step + 1) % 3], 'Your turn')
      await hive.session(ring[step % 3]).say('')
    }
    expect(allRelays(hive).map(({ hop }) => hop)).toEqual([1, 2, 3, 4, 5, 6])
    expect([allRelays(hive).at(-1), hive.holds()]).toMatchObject([{ state: 'held' }, [{ detail: { reason: 'hops' } }]])
    await hive.answer(hive.holds()[0], 'deny')
    expect(hive.chainOf(allRelays(hive)[0].id)).toMatchObject({ state: 'stopped', open: 0 })
  })

  test('a question back and its answer cross a boundary that a person has let the task cross', async () => {
    const hive = new TestHive()
    const [lead, far] = [await hive.session('lead').personTypes(), hive.session('far')]
    await lead.send('far', 'Paint it', { crossings: TO_OTHER_FOLDER })
    await lead.say('')
    expect(await far.next()).toBeUndefined()
    await hive.answer(hive.holds()[0], 'allow')
    await far.next()
    await far.send('lead', 'Which colour?', { crossings: TO_OTHER_FOLDER })
    await far.say('')
    expect(await finish(lead, 'Blue')).toContain('Which colour?')
    expect(await far.next()).toContain('Blue')
    expect(hive.holds()).toEqual([])
  })
})
