import { expect, test } from 'vitest'
import { failed, finish, STOPPED, TestHive, withTask } from '../testing/hive.ts'

test('a request works from the moment that it is read, and a notice is then done', async () => {
  const hive = new TestHive()
  const [request, notice] = [await hive.launch('a', 'A task'), await hive.launch('b', 'A note', { expectReply: false })]
  const states = () => [request, notice].map(id => hive.relay(id).state)
  expect(states()).toEqual(['queued', 'queued'])
  for (const id of ['a', 'b']) await hive.session(id).next()
  expect(states()).toEqual(['working', 'done'])
})

test.each([
  [{ kind: 'completed' }, { state: 'replied', reply: { text: 'Its last words' } }],
  [failed(), { state: 'failed', error: { code: 'TARGET_FAILED', message: 'Its turn failed: Broken' } }],
  [STOPPED, { state: 'waiting', blocker: { reason: 'person', kind: 'hold' } }],
  [{ kind: 'interrupted' }, { state: 'waiting', endedAt: null }],
])('a turn that ends as %j leaves its request as %j', async (ending, relay) => {
  const { hive, worker, id } = await withTask()
  await worker.next()
  await worker.say('Its last words', ending)
  expect(hive.relay(id)).toMatchObject(relay)
})

test('a fact that is told twice counts once', async () => {
  const { hive, worker, id } = await withTask()
  await worker.next()
  await worker.spend(100)
  for (const fact of worker.facts.filter(({ type }) => type !== 'turn-started')) hive.agentKind.tell(fact)
  await worker.spend(5)
  expect(hive.relay(id)).toMatchObject({ state: 'working', usage: { turns: 1, tokens: 105 } })
})

test('a turn whose end was never told is taken as cut, and its task continues after the next turn', async () => {
  const { hive, worker, id } = await withTask()
  await worker.next()
  worker.turn = null
  await worker.personTypes()
  await worker.say('For the person')
  expect(hive.relay(id).endedAt).toBeNull()
  expect(await finish(worker, 'The result')).toContain('The task')
  expect(hive.relay(id).reply.text).toBe('The result')
})

test.each([
  ['reaches the model is not mailed too', true],
  ['is lost with its turn comes as mail', false],
])("a blocking call's result that %s", async (_, delivered) => {
  const hive = new TestHive()
  const lead = await hive.session('lead').personTypes()
  await lead.send('worker', 'The task', { wait: true })
  await finish(hive.session('worker'), 'The result')
  if (delivered) await lead.finishWait()
  await lead.say('', STOPPED)
  expect(await lead.next()).toEqual(delivered ? undefined : expect.stringContaining('The result'))
})

test('a person who types into cancelled work takes the turn over, and its sends begin a new chain', async () => {
  const { hive, worker, id } = await withTask()
  await worker.next()
  await worker.personTypes()
  await hive.do('cancel', id, 'user')
  await worker.personTypes()
  const sent = hive.relay(await worker.send('helper', 'New work'))
  expect(sent).toMatchObject({ parentId: null, hop: 1, state: 'queued' })
  expect(sent.chainId).not.toBe(hive.relay(id).chainId)
})

test("what a person's turn writes for a task that was cancelled meanwhile is kept, and not sent", async () => {
  const { hive, lead, worker, id } = await withTask()
  await worker.next()
  await worker.personTypes()
  await hive.do('cancel', id, 'user')
  await worker.say('Finished anyway')
  expect(hive.relay(id)).toMatchObject({ state: 'cancelled', lateResult: 'Finished anyway' })
  expect(await finish(lead)).not.toContain('Finished anyway')
  expect(await lead.next()).toBeUndefined()
})
