import { describe, expect, test } from 'vitest'
import { finish, launchAll, TestHive } from '../testing/hive.ts'

/** How often the gate is asked for each task, while a queue of them is worked off. */
async function gateCallsPerTask(count, config, targetOf) {
  let calls = 0
  const gate = () => void calls++
  const hive = new TestHive({ maxChainRelays: count, ...config }, { plugIn: ({ engine }) => engine.use({ gate }) })
  await hive.pools.create({ name: 'crew', cwd: '/work', size: 4 })
  const numbers = Array.from({ length: count }, (_, index) => index)
  await launchAll(hive, numbers.map(targetOf), numbers.map(String))
  for (let left = count; left > 0; left--) {
    const offered = [...hive.agentKind.members.values()].filter(({ queue }) => queue.length > 0)
    expect(offered).toHaveLength(Math.min(left, 4))
    await finish(offered[0])
  }
  return calls / count
}

test.each([
  ['maxRunning', { maxRunning: 4 }, index => `worker${index}`],
  ['a pool', {}, () => 'pool:crew'],
])('under %s, a longer queue costs no more calls of the gate for each task', async (_, config, targetOf) => {
  const short = await gateCallsPerTask(20, config, targetOf)
  expect(await gateCallsPerTask(120, config, targetOf)).toBeLessThan(short * 1.2)
})

test('work is asked about again only when its own key is woken', async () => {
  const asked = []
  let closed = true
  const gate = (_snapshot, { stage, sessionId }) => {
    if (stage !== 'offer' || sessionId !== 'waiter') return null
    asked.push(closed)
    return closed ? { blocker: { reason: 'slot' }, wakeOn: 'door' } : null
  }
  const hive = new TestHive({}, { plugIn: ({ engine }) => engine.use({ gate }) })
  await hive.launch('waiter', 'Wait')
  const before = asked.length
  await hive.launch('other', 'Work')
  await finish(hive.session('other'))
  expect(asked).toHaveLength(before)
  closed = false
  hive.engine.wake('door')
  expect(await hive.session('waiter').next()).toContain('Wait')
})

describe('a task that waits for a person holds no place in its pool', () => {
  test('for an approval', async () => {
    const hive = new TestHive()
    await hive.pools.create({ name: 'crew', cwd: '/work', size: 1 })
    await launchAll(hive, 'pool:crew', ['One', 'Two'])
    await hive.session('fresh-1').next()
    hive.session('fresh-1').prompt()
    await hive.settle()
    expect(await hive.session('fresh-2').next()).toContain('Two')
  })

  test("for its chain's allowance, and it goes on only once the pool has room again", async () => {
    const hive = new TestHive({ maxChainTokens: 100 })
    await hive.pools.create({ name: 'crew', cwd: '/work', size: 1 })
    await hive.launch('pool:crew', 'Dear')
    await hive.launch('pool:crew', 'Cheap')
    const dear = hive.session('fresh-1')
    await dear.next()
    await dear.spend(101)
    const step = await dear.step()
    expect(await hive.session('fresh-2').next()).toContain('Cheap')
    await hive.answer(hive.holds()[0], 'allow')
    expect(step.verdict).toBeUndefined()
    await hive.session('fresh-2').say('Done')
    expect(step.verdict).toBe('run')
  })
})
