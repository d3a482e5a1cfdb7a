import { expect, test } from 'vitest'
import { LIMITS } from '../../../lib/contract/vocabulary.ts'
import { failed, finish, TestHive } from '../../core/testing/hive.ts'

const task = (id, after = [], more = {}) => ({ id, to: id, text: `Do ${id}`, after, ...more })
const NIGHTLY = { name: 'Nightly', tasks: [task('review', ['api', 'docs']), task('api'), task('docs')] }
const states = hive => Object.fromEntries(hive.plans.get('nightly').tasks.map(({ id, state }) => [id, state]))
const reasons = async (hive, plan) => (await hive.plans.check(plan)).tasks.map(({ reason }) => reason)
const finishAll = async (hive, ...ids) => {
  for (const id of ids) await finish(hive.session(id), `${id} is done`)
}

test('a second run does what has no reply, what changed, and what comes after those', async () => {
  const hive = new TestHive()
  const first = await hive.run(NIGHTLY)
  await finishAll(hive, 'api')
  await hive.session('docs').next()
  await hive.session('docs').say('', failed())
  expect(states(hive)).toEqual({ review: 'failed', api: 'replied', docs: 'failed' })

  expect(await reasons(hive, NIGHTLY)).toEqual(['unreplied', 'replied', 'unreplied'])
  const second = await hive.run(NIGHTLY)
  expect(second.started).toEqual(['docs', 'review'])
  expect(hive.history.chain(first.chainId).failed).toBe(0)
  const { chainId: namesake } = hive.relay(await hive.launch('other', 'Nightly'))
  const plans = [first.chainId, second.chainId, namesake].map(id => hive.history.chain(id).plan)
  expect(plans).toEqual(['Nightly', 'Nightly', undefined])
  await finishAll(hive, 'docs')
  expect(await finish(hive.session('review'))).toMatch(/api is done[\s\S]*docs is done/)

  await hive.restart()
  expect(await hive.run({ ...NIGHTLY, name: ' NIGHTLY ' })).toMatchObject({ chainId: second.chainId, started: [] })
  const edited = { ...NIGHTLY, tasks: NIGHTLY.tasks.with(1, task('api', [], { text: 'Do it better' })) }
  expect(await reasons(hive, edited)).toEqual(['after', 'changed', 'replied'])
  expect((await hive.plans.rerun('nightly', { again: true }, 'key')).started).toHaveLength(3)
  expect((await hive.plans.rerun('nightly', { again: true }, 'key')).started).toEqual([])
})

test('a run while one is open starts nothing twice, and replaces a changed task within the same budget', async () => {
  const hive = new TestHive()
  const [first, twin] = await Promise.all([hive.run({ ...NIGHTLY, budget: 5 }), hive.run({ ...NIGHTLY, budget: 5 })])
  expect([first.started.length, twin.started.length].sort()).toEqual([0, 3])
  expect(twin.chainId).toBe(first.chainId)

  const edited = await hive.run({
    ...NIGHTLY,
    budget: 7,
    tasks: NIGHTLY.tasks.with(2, task('docs', [], { to: 'other' })),
  })
  expect(edited).toMatchObject({ chainId: first.chainId, started: ['docs', 'review'] })
  expect(hive.history.chain(first.chainId)).toMatchObject({ open: 3, failed: 0, budget: 7 })
  expect(hive.relay(first.tasks[2].relayId)).toMatchObject({ state: 'cancelled', retriedAs: edited.tasks[2].relayId })
  await finishAll(hive, 'api', 'other', 'review')
  expect(Object.values(states(hive))).toEqual(['replied', 'replied', 'replied'])
})

test("a task that a person handed over is still the plan's, and keeps its script's name", async () => {
  const hive = new TestHive()
  const { chainId, tasks } = await hive.run({ name: 'nightly', as: 'cron', tasks: [task('api')] })
  await hive.do('stopChain', chainId)
  const { id } = await hive.do('retry', tasks[0].relayId, { to: 'other' })
  await finishAll(hive, 'other')
  expect(hive.plans.get('nightly').tasks).toMatchObject([{ relayId: id, state: 'replied' }])
  expect(hive.relay(id)).toMatchObject({ from: 'user', sender: 'cron' })

  // Its session is gone, and nothing needs it.
  await hive.sessions.archive('api')
  expect((await hive.plans.rerun('nightly', {})).started).toEqual([])
})

test('the guards count what workers send, and not the declared tasks', async () => {
  const hive = new TestHive({ maxChainRelays: 1, maxQueued: 2, maxChainTokens: 100 })
  const tasks = ['a', 'b', 'c', 'd'].map(id => task(id, [], { to: 'worker' }))
  const { chainId } = await hive.run({ name: 'nightly', tasks })
  const worker = hive.session('worker')
  await worker.next()
  expect(hive.history.chain(chainId).allowance.tokens).toBe(400)
  expect(hive.relay(await worker.send('helper', 'One')).state).toBe('queued')
  expect(hive.relay(await worker.send('helper', 'Two')).state).toBe('held')
})

test("a plan's pool never takes over the queued tasks of another folder", async () => {
  const hive = new TestHive()
  const plan = (name, folder) => ({
    name,
    folder,
    pools: { fixers: { cwd: '.', size: 1 } },
    tasks: ['a', 'b'].map(id => task(id, [], { to: 'Pool:Fixers' })),
  })
  await hive.run(plan('nightly', '/one'))
  await expect(hive.run(plan('weekly', '/two'))).rejects.toThrow('works in /one, and has tasks queued')
  expect(await reasons(hive, plan('nightly', '/two'))).toEqual(['changed', 'changed'])
  expect(hive.made).toMatchObject([{ cwd: '/one' }])
})

test('the longest line of tasks is stored, and fails to its end', { timeout: 60_000 }, async () => {
  const hive = new TestHive()
  const tasks = Array.from({ length: LIMITS.planTasks }, (_, id) => task(id, id ? id - 1 : [], { to: 'worker' }))
  await expect(hive.run({ name: 'nightly', tasks: [...tasks, task('more')] })).rejects.toThrow('the limit is 5000')
  const run = await hive.run({ name: 'nightly', tasks: tasks.toReversed() })
  await hive.do('cancel', run.tasks.at(-1).relayId, 'user')
  expect(hive.history.chain(run.chainId)).toMatchObject({ state: 'ended', failed: LIMITS.planTasks - 1 })
})

test('a check tells all that a run would change, and changes none of it', async () => {
  const hive = new TestHive()
  const plan = (budget, pool, tasks) => ({ name: 'Nightly', budget, pools: { team: pool }, tasks })
  const first = plan(5, { members: ['api'] }, [{ id: 'one', text: 'First' }, 'Second', 'Third'])
  const { tasks } = await hive.run(first)
  expect(hive.history.relay(tasks[1].relayId).plan).toEqual({ name: 'Nightly', task: 'second' })
  expect((await hive.plans.check(first)).effects).toEqual([])
  expect((await hive.plans.check(hive.plans.spec('nightly'))).tasks.filter(step => step.starts)).toEqual([])

  const edited = plan(8, { members: ['api'], approvals: 'deny' }, [{ id: 'one', text: 'Another' }, 'Second'])
  const { effects, warnings } = await hive.plans.check(edited)
  expect(effects).toMatchObject([
    { kind: 'replaced', tasks: ['one'] },
    { kind: 'pool', name: 'team', changes: [{ key: 'approvals', from: 'ask', to: 'deny' }] },
    { kind: 'budget', from: 5, to: 8 },
    { kind: 'removed', tasks: ['third'] },
  ])
  expect(warnings[2]).toContain('from $5.00 to $8.00')
  expect(hive.plans.get('nightly').tasks.map(({ relayId }) => relayId)).toEqual(tasks.map(({ relayId }) => relayId))
  expect((await hive.run(edited)).warnings).toEqual(expect.arrayContaining(warnings))
})
