import { readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { commit, git } from '../worktrees/testing/repository.ts'
import { until, verifiedProject } from './testing/project.ts'

const planOf = (cwd, settings, count = 1) => ({
  name: 'night',
  pools: { coders: { cwd, size: 1, worktree: true, ...settings } },
  tasks: Array.from({ length: count }, (_, at) => ({ id: `t${at}`, to: 'pool:coders', text: `Task ${at}` })),
})

test("a session's setup runs once, and its first task waits for it", async () => {
  const { hive, folder, flag, attempt, runs } = verifiedProject()
  const [go, count] = [flag('go'), flag('count')]
  const { id: to } = await hive.sessions.create({
    cwd: folder,
    worktree: true,
    setup: `echo >> ${count.path}; ${go.wait}`,
  })
  const id = await hive.launch(to, 'One')
  expect(hive.relay(id)).toMatchObject({ state: 'queued', blocker: { reason: 'setup' } })
  expect(await hive.session(to).next()).toBeUndefined()
  go.raise()
  await attempt(id)
  await attempt(await hive.launch(to, 'Two'))
  expect([count.read(), runs(id), hive.relay(id).verification]).toEqual(['\n', ['setup null passed'], null])
})

test('a setup that fails ends the task before its worker reads it', async () => {
  const { hive, coders, rest } = verifiedProject()
  const id = await hive.launch(await coders({ setup: 'echo no lockfile; exit 1' }), 'Work')
  await rest()
  expect(hive.relay(id).error).toMatchObject({ code: 'SETUP_FAILED', message: expect.stringContaining('no lockfile') })
  expect(hive.session(hive.relay(id).to).read).toEqual([])
})

test('a setup that has passed on the same code waits out its registry, and asks after outageMs', async () => {
  const { hive, coders, flag, attempt, rest, runs, folder } = verifiedProject(undefined, { outageMs: 1000 })
  const up = flag('up')
  up.raise()
  const pool = await coders({ setup: `test -e ${up.path}` })
  await attempt(await hive.launch(pool, 'One'))
  rmSync(up.path)
  const id = await hive.launch(pool, 'Two')
  await until(() => hive.relay(id).blocker?.reason === 'outage')
  await hive.pass(1000)
  await until(() => hive.relay(id).blocker?.reason === 'person')
  up.raise()
  await hive.pass(2000)
  await attempt(id)
  expect(runs(id)).toEqual(['setup null failed', 'setup null failed', 'setup null passed'])
  expect([hive.relay(id).state, hive.holds()]).toEqual(['replied', []])

  rmSync(up.path)
  commit(folder, { 'package.json': 'other code' })
  const other = await hive.launch(pool, 'Three')
  await rest()
  expect(hive.relay(other).error.code).toBe('SETUP_FAILED')
})

test('a red base holds the whole plan with one item, and a mended plan goes on', async () => {
  const { hive, folder, rest, attempt } = verifiedProject()
  const plan = planOf(folder, { check: 'nmp test' }, 2)
  plan.tasks.unshift({ id: 'other', to: 'someone', text: 'No pool' })
  const { chainId, tasks } = await hive.run(plan)
  await rest()
  expect(hive.holds()).toMatchObject([{ detail: { reason: 'check', cause: expect.stringContaining('spelling') } }])
  expect(hive.inbox.list({ limit: 9 }).items).toMatchObject([{ needsYou: true, blocks: 0, blockedSessions: [] }])
  expect(tasks.map(({ relayId }) => hive.relay(relayId).state)).toEqual(['held', 'held', 'held'])
  expect([hive.made, git(folder, 'branch', '--format=%(refname:short)')]).toEqual([[], 'main'])

  plan.pools.coders.check = 'test -e a.txt'
  await hive.run(plan)
  await attempt(tasks[1].relayId)
  expect(hive.verify.baseChecksOf(chainId)).toMatchObject({ state: 'passed', items: [{ exitCode: 0, pool: 'coders' }] })
  expect([hive.holds(), hive.relay(tasks[1].relayId).verification.state]).toEqual([[], 'passed'])
})

test.each([
  ['allow', 'working'],
  ['deny', 'cancelled'],
])('a red base that is answered with %s leaves its task %s', async (decision, state) => {
  const { hive, folder, rest } = verifiedProject()
  const [{ relayId }] = (await hive.run(planOf(folder, { check: 'false' }))).tasks
  await rest()
  await hive.answer(hive.holds()[0], decision)
  await hive.session('fresh-1').next()
  expect(hive.relay(relayId).state).toBe(state)
})

test('a base that a restart cut is checked again', async () => {
  const { hive, folder, flag, rest } = verifiedProject()
  const go = flag('go')
  const { chainId, tasks } = await hive.run(planOf(folder, { check: go.wait }))
  await until(() => hive.verify.baseChecksOf(chainId).items[0]?.state === 'running')
  await hive.restart()
  expect(hive.relay(tasks[0].relayId).blocker).toMatchObject({ reason: 'check', base: true })
  go.raise()
  await rest()
  expect([hive.verify.baseChecksOf(chainId).state, hive.made.length]).toEqual(['passed', 1])
})

test("each worktree gets what the base's setup fetched, and nothing that a worker's did", async () => {
  const { hive, folder, top, attempt } = verifiedProject()
  const setup = 'mkdir -p $npm_config_cache; ls $npm_config_cache; touch $npm_config_cache/$(basename $PWD)'
  const { tasks } = await hive.run(planOf(folder, { setup, check: 'touch $npm_config_cache/by-check' }, 2))
  for (const { relayId } of tasks) {
    await attempt(relayId)
    expect(hive.verify.checksOf(relayId)[0].output).toMatch(/^base-\w+\n$/)
  }
  expect(readdirSync(join(top, 'worktrees/hive-caches/copies'))).toEqual([])
})
