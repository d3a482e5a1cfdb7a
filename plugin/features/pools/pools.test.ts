import { describe, expect, test } from 'vitest'
import { HiveError } from '../../../lib/contract/errors.ts'
import { RETRY_MS } from '../../core/public.ts'
import { failed, finish, launchAll, TestHive } from '../../core/testing/hive.ts'

async function withPool(settings, config, feature) {
  const hive = new TestHive(config, { plugIn: ({ engine }) => engine.use(feature ?? {}) })
  await hive.pools.create({ name: 'Crew', ...settings })
  return hive
}

const targets = (hive, ids) => ids.map(id => hive.relay(id).to)

async function dismissResults(hive) {
  for (const item of hive.ledger.inbox.openOfKind('result')) hive.ledger.inbox.close(item, 'dismissed', 0)
  await hive.settle()
}

test('a pool that is asked for again with its key is the same pool', async () => {
  const { pools } = new TestHive()
  const spec = { name: 'Crew', members: ['a'] }
  const [first, repeat] = await Promise.all([pools.create(spec, 'key'), pools.create(spec, 'key')])
  expect(repeat).toEqual(first)
  await expect(pools.create({ ...spec, members: ['b'] }, 'key')).rejects.toMatchObject({ code: 'IDEMPOTENCY_CONFLICT' })
  await expect(pools.create(spec, 'another')).rejects.toMatchObject({ code: 'ALREADY_EXISTS' })
})

describe('named members', () => {
  test('each task goes to the first that is free, and chains take turns', async () => {
    const hive = await withPool({ members: ['a', 'b', 'c'] })
    await hive.session('c').personTypes()
    const large = await launchAll(hive, ' POOL： crew', ['Same', 'Same', 'Third', 'Fourth', 'Fifth'])
    const small = await hive.launch('pool:crew', 'Small')
    expect(targets(hive, large)).toEqual(['a', 'b', 'pool:Crew', 'pool:Crew', 'pool:Crew'])
    expect(hive.relay(small)).toMatchObject({ pool: 'Crew', blocker: { reason: 'slot', pool: 'Crew' } })
    expect(hive.pools.get('crew')).toMatchObject({ size: 3, queued: 4, working: 2 })

    await finish(hive.session('b'))
    await hive.session('c').say('')
    expect(targets(hive, [...large.slice(2), small])).toEqual(['b', 'pool:Crew', 'pool:Crew', 'c'])
  })

  test('a send for which all members would wait is refused, and so is one to a pool of its sender alone', async () => {
    const hive = await withPool({ members: ['a', 'b'] })
    await launchAll(hive, 'pool:crew', ['One', 'Two'])
    const [a, b] = [hive.session('a'), hive.session('b')]
    await a.next()
    await b.next()
    const child = await a.send('pool:crew', 'Help')
    await a.say('')
    await expect(b.send('pool:crew', 'Help too')).rejects.toMatchObject({ code: 'WAIT_CYCLE' })
    await b.say('Done alone')
    expect(hive.relay(child).to).toBe('b')

    await hive.pools.create({ name: 'solo', members: ['c'] })
    const c = await hive.session('c').personTypes()
    await expect(c.send('pool:solo', 'Me')).rejects.toMatchObject({ code: 'WAIT_CYCLE' })
  })

  test('removing a member or the pool loses no task', async () => {
    const hive = await withPool({ members: ['a', 'b'] })
    const ids = await launchAll(hive, 'pool:crew', ['1', '2', '3', '4'])
    await hive.pools.update('crew', { members: ['b'] })
    hive.pools.remove('crew')
    expect(hive.pools.list()).toEqual([])
    await expect(hive.launch('pool:crew', '5')).rejects.toThrow('There is no pool "crew"')
    await hive.restart()
    for (const id of ['a', 'b', 'b', 'b']) await finish(hive.session(id))
    expect(ids.map(id => hive.relay(id))).toMatchObject(['a', 'b', 'b', 'b'].map(to => ({ to, state: 'replied' })))
  })

  test('a task that nobody is left to take fails, and its retry goes back to the pool', async () => {
    const hive = await withPool({ members: ['a'] })
    const [, queued] = await launchAll(hive, 'pool:crew', ['1', '2'])
    await hive.sessions.archive('a')
    await hive.settle()
    expect(hive.relay(queued).error).toMatchObject({ code: 'TARGET_UNAVAILABLE' })
    await hive.pools.update('crew', { members: ['b'] })
    const { id } = await hive.do('retry', queued, {})
    expect(hive.relay(id)).toMatchObject({ to: 'b', pool: 'Crew' })
  })
})

describe('fresh sessions', () => {
  const FRESH = { cwd: '/work', size: 2, model: 'small', role: 'Fixer' }

  test('one is made for each task when its turn comes, and archived once its result is dismissed', async () => {
    let kept = true
    const hive = await withPool(FRESH)
    hive.temporary.keepWhile(id => kept && id === 'fresh-2')
    const ids = await launchAll(hive, 'pool:crew', ['1', '2', '3', '4', '5'])
    expect(hive.made).toMatchObject([{ cwd: '/work', model: 'small' }, {}])
    expect(hive.sessions.roleOf('fresh-1')).toBe('Fixer')
    await finish(hive.session('fresh-1'))
    await finish(hive.session('fresh-2'))
    expect([hive.made.length, hive.archived.size]).toEqual([4, 0])
    await hive.pools.update('crew', { size: 3 })
    await dismissResults(hive)
    expect(targets(hive, ids)).toEqual([1, 2, 3, 4, 5].map(number => `fresh-${number}`))
    expect([...hive.archived]).toEqual(['fresh-1'])
    kept = false
    await hive.restart()
    expect([...hive.archived]).toEqual(['fresh-1', 'fresh-2'])
  })

  test('a pool of one delegates to itself, and never has two at work', async () => {
    const hive = await withPool({ ...FRESH, size: 1 })
    const [first] = await launchAll(hive, 'pool:crew', ['Parent', 'Next'])
    const parent = hive.session('fresh-1')
    await parent.next()
    await parent.send('pool:crew', 'Child')
    await parent.say('')
    expect(hive.made[1].creatorId).toBe('fresh-1')
    expect(await finish(hive.session('fresh-2'), 'From the child')).toContain('Child')
    expect([hive.made.length, hive.archived.size]).toEqual([2, 0])
    expect(await parent.next()).toContain('From the child')
    expect([...hive.archived]).toEqual(['fresh-2'])

    await parent.send('outsider', 'Another child')
    await parent.say('')
    await hive.session('fresh-3').next()
    await finish(hive.session('outsider'))
    expect(await parent.next()).toBeUndefined()
    expect(hive.relay(first).blocker).toEqual({ reason: 'slot', pool: 'Crew' })
    await hive.session('fresh-3').say('Done')
    await finish(parent)
    expect(hive.relay(first).state).toBe('replied')
  })

  test('a session that was made just before a crash, or for a task that is cancelled, is not left behind', async () => {
    const hive = await withPool({ ...FRESH, size: 1 })
    const created = Promise.withResolvers()
    hive.whileCreating = () => created.promise
    const [{ id }] = await hive.relays.launch({ to: ['pool:crew'], text: '1' })
    await expect.poll(() => hive.made).toHaveLength(1)
    const restarted = hive.restart()
    created.resolve()
    await restarted
    expect([hive.relay(id).to, [...hive.archived]]).toEqual(['fresh-2', ['fresh-1']])

    const second = await hive.launch('pool:crew', '2')
    hive.whileCreating = () => hive.relays.cancel(second, 'user')
    await finish(hive.session('fresh-2'))
    expect([...hive.archived]).toEqual(['fresh-1', 'fresh-3'])
  })

  test('a half-made session that the host never stored is forgotten without a fault', async () => {
    const hive = await withPool({ ...FRESH, size: 1 })
    const created = Promise.withResolvers()
    hive.whileCreating = () => created.promise
    const [{ id }] = await hive.relays.launch({ to: ['pool:crew'], text: '1' })
    await expect.poll(() => hive.made).toHaveLength(1)
    hive.agentKind.archiveSession = () => Promise.reject(new HiveError('TARGET_NOT_FOUND', 'It is gone.'))
    const restarted = hive.restart()
    created.resolve()
    await restarted
    expect([hive.relay(id).to, hive.inbox.list({ limit: 10 }).items]).toEqual(['fresh-2', []])
  })

  test('a session that a full disk left half made is archived, and its task gets another', async () => {
    const hive = await withPool({ ...FRESH, size: 1 })
    hive.whileCreating = () => {
      hive.whileCreating = undefined
      throw Object.assign(new Error('ENOSPC: no space left on device, write'), { code: 'ENOSPC' })
    }
    const [{ id }] = await hive.relays.launch({ to: ['pool:crew'], text: '1' })
    await expect.poll(() => hive.clock.pass(RETRY_MS, () => {}).then(() => hive.made)).toHaveLength(2)
    await hive.settle()
    expect([hive.relay(id).to, [...hive.archived]]).toEqual(['fresh-2', ['fresh-1']])
  })

  test('a task fails with the cause where no session can be made, and a retry gets a new session', async () => {
    const hive = await withPool(FRESH)
    hive.whileCreating = () => Promise.reject(new Error('No folder'))
    const id = await hive.launch('pool:crew', '1')
    expect(hive.relay(id).error.message).toContain('No folder')
    hive.whileCreating = undefined
    const second = await hive.do('retry', id, {})
    await hive.session('fresh-2').next()
    await hive.session('fresh-2').say('', failed())
    const third = await hive.do('retry', second.id, {})
    expect(hive.relay(third.id).to).toBe('fresh-3')
  })

  test('no session is made for a task that a hold or an earlier task keeps back', async () => {
    const hive = await withPool(FRESH)
    const lead = await hive.session('lead').personTypes()
    const crossings = [{ kind: 'workspace', source: '/', destination: '/work' }]
    const held = await lead.send('pool:crew', 'Held', { crossings })
    const later = await hive.launch('pool:crew', 'Later', { after: [held] })
    expect(hive.made).toEqual([])
    await hive.answer(hive.holds()[0], 'allow')
    await finish(hive.session('fresh-1'))
    expect(hive.relay(later).to).toBe('fresh-2')
    expect(hive.made).toHaveLength(2)
  })
})

test.each([
  [{}, 'has no "cwd"'],
  [{ cwd: '/work' }, 'has no "size"'],
  [{ members: ['a'], size: 2 }, 'takes no "size"'],
  [{ name: ' CREW ', members: ['a'] }, 'already'],
])('the pool %j is refused', async (settings, cause) => {
  const hive = await withPool({ members: ['a'] })
  await expect(hive.pools.create({ name: 'other', ...settings })).rejects.toThrow(cause)
  expect(hive.pools.list()).toHaveLength(1)
})

test.each([
  ['named members', { members: ['a'] }, 'a', 'a'],
  ['fresh sessions', { cwd: '/code', size: 1 }, 'fresh-1', 'fresh-2'],
])('a budget that is spent between tasks asks, and leaves %s to other chains', async (_, settings, first, next) => {
  const hive = await withPool(settings, { prices: { test: { input: 1e6, output: 0 } } })
  const [, held] = await launchAll(hive, 'pool:crew', ['One', 'Two'], { budget: 1 })
  const worker = hive.session(first)
  await worker.next()
  worker.tell({
    type: 'responded',
    text: '',
    use: { provider: '', model: 'test', input: 2, cachedInput: 0, output: 0 },
  })
  await worker.say('Done')
  const [hold] = hive.holds()
  expect(hive.relay(held)).toMatchObject({ to: 'pool:Crew', blocker: { reason: 'person', itemId: hold.id } })

  await hive.launch('pool:crew', 'Of another chain')
  expect(await finish(hive.session(next))).toContain('Of another chain')
  await hive.answer(hold, 'allow')
  expect(await finish(hive.session(hive.relay(held).to))).toContain('Two')
})

test('a task says offline while every member is, and goes to the first that returns', async () => {
  const away = new Set(['a', 'b'])
  const gate = (_snapshot, { stage, sessionId }) =>
    stage === 'offer' && away.has(sessionId) ? { blocker: { reason: 'offline', sessionId } } : null
  const hive = await withPool({ members: ['a', 'b'] }, {}, { gate })
  const ids = await launchAll(hive, 'pool:crew', ['One', 'Two'])
  expect(hive.relay(ids[0]).blocker.reason).toBe('offline')
  away.delete('b')
  hive.agentKind.tell({ type: 'status', sessionId: 'b', status: 'idle' })
  await hive.settle()
  expect(ids.map(id => hive.relay(id))).toMatchObject([{ to: 'b' }, { blocker: { reason: 'slot' } }])
})

test('with approvals: deny, a worker is refused at once, nobody is asked, and the report lists it', async () => {
  const hive = await withPool({ cwd: '/code', size: 2, approvals: 'deny' })
  await hive.pools.update('crew', { size: 1 })
  const id = await hive.launch('pool:crew', 'Deploy')
  const worker = hive.session('fresh-1')
  await worker.next()
  const prompt = worker.prompt()
  await hive.settle()
  expect([hive.agentKind.answers.get(prompt), hive.relay(id).state]).toEqual([{ decision: 'deny' }, 'working'])
  expect(hive.morningReport({ since: '1h', limit: 10 })).toMatchObject({
    waiting: [],
    refusedApprovals: [{ relayId: id, detail: { toolName: 'bash', refusedByPool: 'Crew' } }],
  })

  await worker.personTypes()
  const theirs = worker.prompt()
  await hive.settle()
  expect(hive.agentKind.answers.get(theirs)).toBeUndefined()
})

test('a pool cannot deny the approvals of a member on another host, and says so', async () => {
  const hive = await withPool({ members: ['far'] })
  const { runsElsewhere } = hive.agents
  hive.agents.runsElsewhere = id => id === 'far' || runsElsewhere.call(hive.agents, id)
  await expect(hive.pools.update('crew', { approvals: 'deny' })).rejects.toThrow('runs on another host')
  await expect(hive.pools.create({ name: 'B', members: ['far'], approvals: 'deny' })).rejects.toThrow('another host')
})

test('a worker whose next turn a hold keeps back leaves its place to other chains', async () => {
  const hive = await withPool({ cwd: '/work', size: 1 }, { maxChainTokens: 100 })
  const held = await hive.launch('pool:crew', 'Parent')
  const [parent, outsider] = [hive.session('fresh-1'), hive.session('outsider')]
  await parent.next()
  await parent.send('outsider', 'Child')
  await parent.say('')
  await outsider.next()
  await outsider.spend(101)
  await outsider.say('Dear')
  const other = await hive.launch('pool:crew', 'Of another chain')
  expect([hive.relay(held).blocker.reason, hive.relay(other).to]).toEqual(['person', 'fresh-2'])

  await hive.session('fresh-2').next()
  await hive.answer(hive.holds()[0], 'allow')
  expect(await parent.next()).toBeUndefined()
  await hive.session('fresh-2').say('Done')
  expect(await parent.next()).toContain('Dear')
})
