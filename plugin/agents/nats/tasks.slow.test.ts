import { readFileSync } from 'node:fs'
import { expect, test, vi } from 'vitest'
import { CONFORMANCE } from '../../core/testing/conformance.ts'
import { mailOf, until, withBroker } from './testing/hives.ts'

vi.setConfig({ testTimeout: 40_000 })
const { hives } = withBroker()

// The suite's other cases are about letters and turns, which do not cross: the target's own kind has those.
test('the kind describes its participants, and no others', async () => {
  const [a, b] = await hives('ab')
  b.agentKind.tell({ type: 'status', sessionId: 'B', status: 'idle' })
  await until(() => a.agents.status('B') === 'idle')
  const subject = { kind: a.agents, participant: async () => ({ id: 'B' }) }
  await CONFORMANCE['it describes its participants, and no others'](subject)
})

test('a check or a reviewer that would cross hosts is refused at the send', async () => {
  const [a] = await hives('ab')
  await expect(a.launch('B', 'Task', { check: 'true' })).rejects.toThrow('"B" runs on another host')
  await expect(a.launch('A', 'Task', { reviewer: 'B' })).rejects.toThrow('The reviewer "B" runs on another host')
  expect(a.ledger.relays.open()).toEqual([])
})

test('a worker owes several hosts at once, asks back, and one digest gathers the outcomes', async () => {
  const [a, b, c] = await hives('abc')
  await a.worker.personTypes()
  const [toB, toC] = [await a.worker.send('B@b', '第一行\r\n<b>two</b>'), await a.worker.send('c', 'Fail')]
  await a.worker.say('')

  expect(await mailOf(b.worker)).toContain('第一行\r\n<b>two</b>')
  const question = await b.worker.send('A', 'Which one?')
  await b.worker.say('')
  await a.reaches(toB, 'waiting')
  expect(a.relay(toB).blocker).toMatchObject({ reason: 'children', relayIds: [question] })

  const meanwhile = await c.launch('B', 'From a person elsewhere')
  expect(await mailOf(b.worker)).toContain('from user')
  await b.worker.say('Done for you')
  await c.reaches(meanwhile, 'replied')
  expect([b, c].map(hive => hive.ledger.inbox.openOfKind('result').length)).toEqual([0, 1])

  expect(await mailOf(a.worker)).toContain('Which one?')
  await a.worker.say('The left one')
  expect(await mailOf(b.worker)).toContain('The left one')
  await b.worker.spend(70)
  await b.worker.say('Left it is')
  await mailOf(c.worker)
  await c.worker.reply('No can do', 'failed')
  await c.worker.say('')

  expect(await mailOf(a.worker)).toMatch(/2 of 2[\s\S]*Left it is[\s\S]*TASK_FAILED[\s\S]*No can do/)
  await a.worker.say('Thanks')
  expect(a.relay(toB)).toMatchObject({ host: 'a', usage: { turns: 2, tokens: 70 } })
  await until(() =>
    [a, b, c].every(hive => hive.hasSentAll() && hive.chainOf(hive === b ? toB : toC).state === 'ended'),
  )
  expect(a.chainOf(toB)).toMatchObject({ relays: 3, open: 0, failed: 1, usage: { tokens: 70 } })
  expect([a, b, c].map(hive => hive.worker.read.length)).toEqual([2, 3, 1])
})

test('a question frees a sender that blocks on its asker', async () => {
  const [a, b] = await hives('ab')
  await a.worker.personTypes()
  await a.worker.send('B', 'Task', { wait: true })
  await mailOf(b.worker)
  await b.worker.send('A', 'Which one?')
  await until(() => a.worker.wait.over)
  expect(a.worker.wait.result.waited).toBe('preempted')
})

test('a cancel stops the work below it on every host, and an unread task is never read', async () => {
  const [a, b, c] = await hives('abc')
  const [id, unread] = [await a.launch('B', 'Task'), await a.launch('B', 'Second')]
  await mailOf(b.worker)
  const child = await b.worker.send('C', 'Part')
  await mailOf(c.worker)
  await until(() => a.relay(unread).blocker?.reason === 'busy')
  for (const each of [unread, id]) await a.do('cancel', each, 'user')
  await c.reaches(child, 'cancelled')
  await until(() => !b.worker.turn && !c.worker.turn)
  expect(await b.worker.next()).toBeUndefined()
  expect(b.relay(child).parentId).toBe(id)
  expect(c.relay(child)).toMatchObject({ parentId: id, host: 'b' })
})

test('a ring across three hosts is held at the hop limit, goes on when allowed, and is stopped from any host', async () => {
  const ring = await hives('abc', { maxHops: 4 })
  const pass = async at => {
    await mailOf(ring[at % 3].worker)
    const id = await ring[at % 3].worker.send('ABC'[(at + 1) % 3], 'Pass it on')
    await ring[at % 3].worker.say('')
    return id
  }
  const [a, b, c] = ring
  const first = await a.launch('A', 'Go')
  for (const at of [0, 1, 2]) await pass(at)
  const held = await pass(3)
  expect(a.relay(held)).toMatchObject({ state: 'held', hop: 5 })
  await until(() => c.history.chain(a.relay(first).chainId).state === 'held')
  await a.answer(a.holds()[0], 'allow')
  const last = await pass(4)
  await mailOf(c.worker)
  expect(c.chainOf(last)).toMatchObject({ relays: 6, allowance: { hops: 8 } })

  await c.do('stopChain', c.relay(last).chainId)
  await until(() => ring.every(hive => hive.ledger.relays.open().length === 0 && !hive.worker.turn))
  expect([a.chainOf(first).state, b.chainOf(last).state]).toEqual(['stopped', 'stopped'])
})

test.each([
  ['tokens', { maxTokens: 100 }],
  ['budget', { budget: 100 }],
])('a limit on %s counts what was spent elsewhere, and one answer frees every host', async (reason, limit) => {
  const [a, b, c] = await hives('abc', { prices: { test: { input: 1e6, cachedInput: 0, output: 0 } } })
  const [toB] = await a.do('launch', { to: ['B', 'C'], text: 'Spend', ...limit })
  for (const hive of [b, c]) {
    await mailOf(hive.worker)
    await hive.worker.spend(60)
  }
  await until(() => [a, b, c].every(hive => hive.history.chain(toB.chainId).usage.cost === 120))
  expect(a.relay(toB.id).usage).toMatchObject({ tokens: 60, cost: 60 })
  const steps = [await b.worker.step(), await c.worker.step()]
  expect(steps.map(step => step.verdict)).toEqual([undefined, undefined])
  expect(b.holds()[0].detail).toMatchObject({ reason, used: 120 })
  await until(() => a.relay(toB.id).blocker?.itemId === b.holds()[0].id)

  await b.answer(b.holds()[0], 'allow')
  await until(() => steps.every(step => step.verdict === 'run'))
  expect(c.holds()).toEqual([])
})

test("another host is another project, and its host's refusal is the task's outcome", async () => {
  const [a, b] = await hives('ab', { allowCrossWorkspace: 'ask' })
  await a.worker.personTypes()
  const id = await a.worker.send('B', 'Task')
  expect(a.ledger.relays.need(id).crossings).toEqual([{ kind: 'workspace', source: '/work', destination: 'b:/work' }])
  expect(a.hasSentAll()).toBe(true)
  b.cable.cut()
  await a.answer(a.holds()[0], 'allow')
  b.agentKind.tell({ type: 'session-changed', sessionId: 'B', facts: { archived: true } })
  b.cable.mend()
  await a.reaches(id, 'failed')
  expect(a.relay(id).error).toMatchObject({ code: 'TARGET_UNAVAILABLE', message: expect.stringContaining('archived') })
  await until(() => a.sessions.get('B').archived)
})

test('a title that two hosts have needs its host', async () => {
  const [a, b] = await hives('ab')
  for (const [hive, id] of [
    [a, 'A'],
    [b, 'B'],
  ])
    hive.agentKind.tell({ type: 'session-changed', sessionId: id, facts: { title: 'Tests' } })
  await until(() => a.sessions.titleOf('B') === 'Tests')
  await expect(a.sessions.resolve('tests')).rejects.toThrow('B (in /work on b)')
  const found = await Promise.all([' tests @ B ', 'Tests@a', 'B@b'].map(name => a.sessions.resolve(name)))
  expect(found.map(({ id }) => id)).toEqual(['B', 'A', 'B'])
  await expect(a.sessions.resolve('Tests@c')).rejects.toMatchObject({ code: 'TARGET_NOT_FOUND' })
})

test('files, and the replies and files of earlier tasks, reach each host as its own copies', async () => {
  const [a, b, c] = await hives('abc')
  const pathsIn = mail => [...mail.matchAll(/^- (".*")$/gm)].map(([, path]) => JSON.parse(path))
  const brief = await a.files.store('简报.bin', new Uint8Array(2_000_000).fill(200))
  const first = await a.launch('B', 'Write', { files: [brief.id] })
  const second = await a.launch('C', 'Review', { after: [first] })
  expect(pathsIn(await mailOf(b.worker))).toEqual(b.files.pathsOf(first, 'request'))
  expect(readFileSync(b.files.pathsOf(first, 'request')[0]).equals(Buffer.alloc(2_000_000, 200))).toBe(true)
  expect([a.relay(second).blocker.reason, c.stateOf(second)]).toEqual(['dependency', undefined])

  const draft = await b.files.store('draft.md', Buffer.from('# Draft'))
  await b.worker.call(caller =>
    b.relays.reply(caller, { text: 'Written', status: 'done', extras: { files: [draft.id] } }),
  )
  const mail = await mailOf(c.worker)
  expect(mail).toMatch(/Review[\s\S]*Written/)
  expect(pathsIn(mail)).toEqual(c.files.pathsOf(second, 'request'))
  expect(pathsIn(mail).map(path => readFileSync(path, 'utf8'))).toEqual(['# Draft'])
  expect(a.relay(first).files).toMatchObject([{ name: '简报.bin' }, { name: 'draft.md', with: 'reply' }])
})

test('a pool gives its tasks to free members on any host, and to none that is away', async () => {
  const [a, b, c] = await hives('abc')
  await a.pools.create({ name: 'all', members: ['C@c', 'B@b'] })
  await c.stop()
  await until(() => !a.sees('c'))
  const tasks = await a.do('launch', { to: Array(3).fill('pool:all'), texts: ['One', 'Two', 'Three'] })
  const targets = () => tasks.map(({ id }) => a.relay(id).to)
  expect(await mailOf(b.worker)).toContain('One')
  expect(targets()).toEqual(['B', 'pool:all', 'pool:all'])
  await c.restart()
  expect(await mailOf(c.worker)).toContain('Two')
  await b.worker.say('Done')
  expect(await mailOf(b.worker)).toContain('Three')
  expect(targets()).toEqual(['B', 'C', 'B'])
})
