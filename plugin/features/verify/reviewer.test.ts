import { existsSync } from 'node:fs'
import { expect, test } from 'vitest'
import { withReviewCost } from '../../../lib/contract/costs.ts'
import { git, read, write } from '../worktrees/testing/repository.ts'
import { until, verifiedProject } from './testing/project.ts'

const reviewerOf = (hive, id) => hive.session(hive.relay(id).blocker.sessionId)

async function judge(hive, reviewer, text, verdict) {
  await reviewer.call(caller => hive.relays.reply(caller, { text, status: 'done', extras: { verdict } }))
  await reviewer.say('')
}

test("a pool's reviewer gets the task, claim, diff and check in a worktree that is thrown away", async () => {
  const { hive, folder, coders, attempt, rest, reviews } = verifiedProject(undefined, {
    maxHops: 1,
    maxChainRelays: 1,
    prices: { test: { input: 1e6, output: 0 } },
  })
  await hive.pools.create({ name: 'critics', cwd: folder, size: 1 })
  const id = await hive.launch(await coders({ check: 'echo 3 tests pass', reviewer: 'pool:critics' }), 'Mend a')
  await attempt(id, { 'a.txt': 'first\n' })

  const { relayId: reviewId } = hive.relay(id).blocker
  const first = reviewerOf(hive, id)
  const { cwd } = hive.sessions.get(first.id)
  expect(await first.next()).toMatch(/Mend a.*\nDone\n.*\+first.*3 tests pass.*verdict/s)
  expect(read(cwd, 'a.txt')).toBe('first\n')
  write(cwd, { 'a.txt': 'by the reviewer\n' })
  await first.spend(2)
  await judge(hive, first, 'Name it better', 'reject')
  expect(hive.relay(reviewId)).toMatchObject({ chainId: hive.relay(id).chainId, verification: null, verdict: 'reject' })

  expect(await attempt(id, { 'a.txt': 'second\n' })).toContain('Name it better')
  const second = reviewerOf(hive, id)
  await second.next()
  await second.spend(3)
  await judge(hive, second, 'Good', 'approve')
  await rest()
  expect(hive.relay(id)).toMatchObject({ reply: { text: 'Done' }, verification: { state: 'passed', attempts: 2 } })
  expect([hive.relay(id).usage.cost, withReviewCost(hive.relay(id)).usage.cost]).toEqual([0, 5])
  expect([existsSync(cwd), reviews(), hive.holds()]).toEqual([false, [id], []])
  expect(git(folder, 'branch', '--list', '*critics*')).toBe('')
  expect(hive.ledger.inbox.openOfKind('attention')).toEqual([])
})

test('words without a verdict approve nothing: it is asked once more, and then the task fails', async () => {
  const { hive, coder, attempt } = verifiedProject()
  const critic = hive.session('critic')
  const id = await hive.launch((await coder()).id, 'Work', { reviewer: 'critic' })
  await attempt(id, { 'a.txt': 'changed' })
  await critic.next()
  await critic.say('APPROVED')
  expect(await critic.next()).toContain('no verdict')
  await judge(hive, critic, 'Looks good', undefined)
  expect(hive.relay(id)).toMatchObject({ error: { code: 'REVIEW_FAILED' }, verification: { attempts: 1 } })
  expect(await critic.next()).toBeUndefined()
})

test("the pool's reviewer and the task's must both approve, across a restart and a hand-over", async () => {
  const { hive, coders, attempt, rest } = verifiedProject()
  const [one, other] = [hive.session('one'), hive.session('other'), hive.session('two')]
  const id = await hive.launch(await coders({ reviewer: 'one' }), 'Work', { reviewer: 'two' })
  await attempt(id)
  await hive.restart()
  await one.next()
  await judge(hive, one, 'Fine', 'approve')
  await rest()
  expect(hive.relay(id).blocker).toMatchObject({ reason: 'reviewer', sessionId: 'two' })
  await hive.do('retry', hive.relay(id).blocker.relayId, { to: 'other' })
  await other.next()
  await judge(hive, other, 'Fine', 'approve')
  expect([hive.relay(id).state, await one.next()]).toEqual(['replied', undefined])
})

test('members of one pool review each other while their own claims are verified, and take no other task', async () => {
  const { hive, coder, finish, flag, rest } = verifiedProject()
  const members = [(await coder('A')).id, (await coder('B')).id]
  const { target } = await hive.pools.create({ name: 'pair', members, reviewer: 'pool:pair' })
  const go = flag('go')
  const slow = await hive.launch(target, 'Slow', { check: go.wait })
  const [quick, third] = [await hive.launch(target, 'Quick'), await hive.launch(target, 'Third')]
  for (const id of [slow, quick]) await finish(id, { 'a.txt': id })
  const [a, b] = [slow, quick].map(id => hive.session(hive.relay(id).to))
  await until(() => hive.relay(quick).blocker?.sessionId === a.id)
  expect(hive.relay(third).to).toBe(target)
  expect(await a.next()).toContain('Review: Quick')
  go.raise()
  await rest()
  expect(await b.next()).toContain('Review: Slow')
  for (const each of [a, b]) await judge(hive, each, 'Fine', 'approve')
  expect([slow, quick].map(id => hive.relay(id).state)).toEqual(['replied', 'replied'])
})

test('a cancel of the task cancels its review, and a reviewer that is gone approves nothing', async () => {
  const { hive, coders, attempt } = verifiedProject()
  const pool = await coders({ reviewer: hive.session('critic').id })
  const [id, later] = [await hive.launch(pool, 'One'), await hive.launch(pool, 'Two')]
  await attempt(id)
  const { relayId } = hive.relay(id).blocker
  await hive.do('cancel', id, 'user')
  expect(hive.relay(relayId).state).toBe('cancelled')
  await hive.sessions.archive('critic')
  await attempt(later)
  expect(hive.relay(later).error).toMatchObject({ code: 'REVIEW_FAILED', message: expect.stringContaining('archived') })
})

test("an agent needs the person's leave for a reviewer that it could not send to", async () => {
  const { hive } = verifiedProject()
  const lead = await hive.session('lead').personTypes()
  const crossing = { kind: 'workspace', source: '/work', destination: '/other' }
  hive.sessions.crossings = async (_from, to) => (to === 'critic' ? [crossing] : [])
  const id = await lead.send('worker', 'Work', { extras: { reviewer: 'critic' } })
  expect([hive.relay(id).state, hive.holds()[0].detail.reason]).toEqual(['held', 'workspace'])
})

test('a pool whose member would review itself is refused', async () => {
  const { hive } = verifiedProject()
  for (const settings of [
    { members: ['a', 'b'], reviewer: 'b' },
    { members: ['a'], reviewer: 'pool:pair' },
  ]) {
    await expect(hive.pools.create({ name: 'pair', ...settings })).rejects.toMatchObject({ code: 'SELF_TARGET' })
  }
})
