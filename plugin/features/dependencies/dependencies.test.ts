import { expect, test } from 'vitest'
import { finish, launchAll, TestHive } from '../../core/testing/hive.ts'
import { isAwaitedByLaterTask } from './retention.ts'

test('a task waits for earlier ones through a hand-over and a restart, and reads their replies in order', async () => {
  const hive = new TestHive({ relayDeadlineMs: 60_000 })
  const [api, docs] = await launchAll(hive, ['a', 'b'], ['API', 'Docs'])
  const review = await hive.launch('reviewer', 'Review', { after: [api, docs, api] })
  await finish(hive.session('b'), 'Docs are done')
  await hive.pass(40_000)
  const { id: again } = await hive.do('retry', api, { to: 'c' })
  await hive.pass(40_000)
  await hive.restart()
  expect(hive.relay(review)).toMatchObject({
    after: [again, docs],
    blocker: { reason: 'dependency', relayIds: [again] },
  })
  expect(await hive.session('reviewer').next()).toBeUndefined()
  expect(hive.dependencies.isPassedTo('reviewer', docs)).toBe(false)

  await finish(hive.session('c'), 'API is done')
  for (const item of hive.ledger.inbox.openOfKind('result')) hive.ledger.inbox.close(item, 'dismissed', 0)
  expect(isAwaitedByLaterTask(hive.ledger, hive.relay(api).chainId)).toBe(true)
  expect(await hive.session('reviewer').next()).toMatch(/Review.*API is done.*Docs are done/s)
  expect(['reviewer', 'a'].map(id => hive.dependencies.isPassedTo(id, docs))).toEqual([true, false])
})

test('a failure ends all that comes after it unrun, and their retries follow its retry', async () => {
  const hive = new TestHive()
  const first = await hive.launch('a', 'First')
  const second = await hive.launch('b', 'Second', { after: [first] })
  const third = await hive.launch('c', 'Third', { after: [second] })
  await hive.do('cancel', first, 'user')
  const late = await hive.launch('c', 'Late', { after: [first] })
  expect([second, third, late].map(id => hive.relay(id).error.code)).toEqual(Array(3).fill('DEPENDENCY_FAILED'))
  expect([await hive.session('b').next(), await hive.session('c').next()]).toEqual([undefined, undefined])

  await hive.do('retry', first, {})
  await hive.do('retry', second, {})
  await finish(hive.session('a'), 'At last')
  expect(await hive.session('b').next()).toContain('At last')
})

test('a session names its own requests by id, target or pool, and no others', async () => {
  const hive = new TestHive()
  await hive.pools.create({ name: 'crew', members: ['m'] })
  const foreign = await hive.launch('x', 'Secret')
  const lead = await hive.session('lead').personTypes()
  await lead.send('a', 'Old')
  const ids = [await lead.send('a', 'New'), await lead.send('pool:crew', 'Pooled')]
  expect(await hive.dependencies.relayIdsOf('lead', ['a', 'Pool:Crew', ids[0]])).toEqual([...ids, ids[0]])
  await expect(hive.dependencies.relayIdsOf('lead', ['x'])).rejects.toThrow('sent it no request')
  await expect(lead.send('b', 'Peek', { extras: { after: [foreign] } })).rejects.toMatchObject({ code: 'FORBIDDEN' })
  await expect(hive.launch('b', 'Typo', { after: ['r-0'] })).rejects.toMatchObject({ code: 'NOT_FOUND' })
  expect(hive.ledger.relays.openTo('b')).toEqual([])
})

test('a task cannot come after one that waits for it', async () => {
  const hive = new TestHive()
  const lead = await hive.session('lead').personTypes()
  const task = await lead.send('worker', 'Task')
  await lead.say('')
  await hive.session('worker').next()
  await hive.session('worker').send('lead', 'A question')
  await lead.next()
  await expect(lead.send('b', 'Find out', { extras: { after: [task] } })).rejects.toMatchObject({ code: 'WAIT_CYCLE' })
})
