import { expect, test } from 'vitest'
import { finish, launchAll, TestHive } from '../testing/hive.ts'

const offeredTo = hive =>
  [...hive.agentKind.members.values()].filter(({ queue }) => queue.length > 0).map(({ id }) => id)

test('chains take turns, and so do the sessions of one chain', async () => {
  const hive = new TestHive({ maxRunning: 1 })
  await launchAll(hive, ['a', 'a', 'a', 'b', 'c'], ['1', '2', '3', '4', '5'])
  const [small] = await launchAll(hive, ['x', 'y'], ['6', '7'])
  expect(hive.relay(small).blocker).toEqual({ reason: 'slot' })
  const order = []
  for (let left = 7; left > 0; left--) {
    expect(offeredTo(hive)).toHaveLength(1)
    order.push(...offeredTo(hive))
    await finish(hive.session(order.at(-1)))
  }
  expect(order.join('')).toBe('abxcyaa')
})

test('a task that waits for children, in a blocking call or for a person holds no slot', async () => {
  const hive = new TestHive({ maxRunning: 1 })
  const [a, b, c, d] = ['a', 'b', 'c', 'd'].map(hive.session)
  const top = await hive.launch('a', 'Top')
  await a.next()
  await a.send('b', 'Middle')
  expect(await b.next()).toBeUndefined()
  await a.say('')
  await b.next()
  await b.send('c', 'Bottom', { wait: true })
  await c.next()

  await hive.launch('d', 'Another chain')
  const asked = { kind: 'approval', sessionId: 'c', title: 'May I?', detail: {}, createdAt: 0 }
  const approval = hive.ledger.inbox.raise(asked)
  expect(await d.next()).toContain('Another chain')
  hive.ledger.inbox.close(approval, 'answered', 0)
  const step = await c.step()
  expect(step.verdict).toBeUndefined()
  await d.say('Done')
  expect(step.verdict).toBe('run')

  await c.say('From the bottom')
  await b.finishWait()
  expect((await b.step()).verdict).toBe('run')
  await b.say('From the middle')
  await finish(a)
  expect(hive.relay(top).state).toBe('replied')
})

test('a place in line that is no longer wanted keeps nobody waiting, and a person is never made to wait', async () => {
  const hive = new TestHive({ maxRunning: 1 })
  const ids = []
  for (const id of ['a', 'b', 'c', 'd']) ids.push(await hive.launch(id, 'Task'))
  await hive.do('cancel', ids[1], 'user')
  const c = await hive.session('c').personTypes()
  expect((await c.step()).verdict).toBe('run')
  await finish(hive.session('a'))
  expect(offeredTo(hive)).toEqual(['d'])
  await c.say('')
  await hive.restart()
  expect(offeredTo(hive)).toHaveLength(1)
})

test('a reload keeps the slots of running turns, and a step that waited for one goes on waiting', async () => {
  const hive = new TestHive({ maxRunning: 2 })
  const [a, b] = ['a', 'b'].map(hive.session)
  await launchAll(hive, ['a', 'b', 'c'], ['1', '2', '3'])
  await a.next()
  await b.next()
  await hive.reload()
  expect(offeredTo(hive)).toEqual([])

  await hive.reload({ maxRunning: 1 })
  const step = await b.step()
  await hive.reload()
  expect([step.verdict, (await a.step()).verdict]).toEqual([undefined, 'run'])
  await a.say('Done')
  expect([step.verdict, offeredTo(hive)]).toEqual(['run', []])
})

test("a subagent's step keeps no slot for a turn that waits for a person", async () => {
  const hive = new TestHive({ maxRunning: 1 })
  const a = hive.session('a')
  await hive.launch('a', 'Task')
  await a.next()
  hive.ledger.inbox.raise({ kind: 'approval', sessionId: 'a', title: 'May I?', detail: {}, createdAt: 0 })
  expect((await a.step({ workId: 'subagent' })).verdict).toBe('run')
  await hive.launch('b', 'Another task')
  expect(offeredTo(hive)).toEqual(['b'])
})
