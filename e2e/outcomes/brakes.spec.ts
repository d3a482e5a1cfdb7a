// A hold or a stop reaches the work that is already running.

import { allInputs, ask, launch, notify, relay, relaysOf, tell } from '../relays/helpers.ts'
import { call, expect, gate, test, together, withUsage } from '../support/index.ts'
import {
  costlyLoop,
  expectBlocker,
  holdOfChain,
  holdsOfChain,
  runOtherWork,
  STEPS_TO_LIMIT,
  TOKEN_LIMIT,
  TOKENS_A_STEP,
} from './support.ts'

const launchLimited = async (host, worker) =>
  (await host.api.sendRelays({ to: [worker.id], text: 'Costly task', maxTokens: TOKEN_LIMIT })).items[0]

async function expectParked(host, task, loop, otherTokens = 0) {
  const hold = await holdOfChain(host, task.chainId)
  await expectBlocker(host, task.id, { reason: 'person', itemId: hold.id })
  await runOtherWork(host)
  expect(loop.steps).toBe(STEPS_TO_LIMIT)
  const used = STEPS_TO_LIMIT * TOKENS_A_STEP + otherTokens
  expect(await holdsOfChain(host, task.chainId)).toMatchObject([
    { id: hold.id, detail: { reason: 'tokens', limit: TOKEN_LIMIT, used } },
  ])
  expect(await host.api.getChain(task.chainId)).toMatchObject({ state: 'held', usage: { tokens: used } })
  return hold
}

for (const [name, tag, tool] of [
  ['tools', ['@main'], undefined],
  ['pages', [], (step: number) => call('render', { html: `<h1>Draft ${step}</h1>`, wait: false })],
] as const) {
  test(`a loop of ${name} is parked within a step of its limit, and Continue resumes the turn`, { tag }, async ({
    host,
    api,
  }) => {
    const worker = await host.session('Worker')
    const loop = costlyLoop(tool)
    worker.always(loop.step)
    const task = await launchLimited(host, worker)
    const hold = await expectParked(host, task, loop)

    await api.answerItem(hold.id, { decision: 'allow' })
    expect(await relay(host, worker, 'Costly task', 'replied')).toMatchObject({
      reply: { text: 'The loop is over.' },
      usage: { turns: 1, tokens: 8 * TOKENS_A_STEP },
    })
    expect(await worker.turnsEnded()).toEqual(['completed'])
  })
}

test("a subagent's loop counts for its parent's chain, and is parked too", async ({ host, api, model }) => {
  const worker = await host.session('Worker')
  const loop = costlyLoop()
  model.otherwise(loop.step)
  const subagent = call('subagent', { description: 'Look around', prompt: 'Look around', run_in_background: false })
  worker.script(withUsage(subagent, { input: 900, output: 100 }), ({ results }) =>
    withUsage(`It said: ${results[0].text}`, { input: 1, output: 1 }),
  )
  const task = await launchLimited(host, worker)
  const hold = await expectParked(host, task, loop, 1000)

  await api.answerItem(hold.id, { decision: 'allow' })
  expect((await relay(host, worker, 'Costly task', 'replied')).reply.text).toContain('The loop is over.')
  expect(await worker.turnsEnded()).toEqual(['completed'])
})

test('Stop ends a parked turn with no further step, and its session works on', async ({ host, api }) => {
  const worker = await host.session('Worker')
  const loop = costlyLoop()
  worker.always(loop.step)
  const task = await launchLimited(host, worker)
  await api.answerItem((await holdOfChain(host, task.chainId)).id, { decision: 'deny' })

  expect(await worker.turnsEnded()).toEqual(['aborted'])
  expect(await api.getChain(task.chainId)).toMatchObject({ state: 'stopped', open: 0 })
  await worker.run('Free again.')
  expect(loop.steps).toBe(STEPS_TO_LIMIT)
})

test('a chain of notices is open while a turn works for it, and Stop reaches that turn', async ({ host, api }) => {
  const [a, b] = await host.sessions('A', 'B')
  const [first, second] = [gate(), gate()]
  b.script(first.hold(tell(a, 'Pong')))
  await a.run(tell(b, 'Ping'))
  a.script(second.hold(tell(b, 'Ping again')))
  await first.reached
  const [{ chainId }] = await relaysOf(host, { from: a.id })
  const expectOpen = async () => {
    expect(await api.getChain(chainId)).toMatchObject({ state: 'open', endedAt: null })
    expect((await api.listChains({ from: a.id, state: 'open' })).items).toMatchObject([{ id: chainId }])
  }
  await runOtherWork(host)
  await expectOpen()
  first.open()
  await second.reached
  await b.turnsEnded()
  await expectOpen()

  expect(await api.stopChain(chainId)).toMatchObject({ state: 'stopped' })
  expect(await a.turnsEnded(2)).toEqual(['completed', 'aborted'])
  expect(await allInputs(host, b)).toHaveLength(1)
})

test('a chain ends with the last turn that works for it', async ({ host, api }) => {
  const [lead, worker] = await host.sessions('Lead', 'Worker')
  const thinking = gate()
  await lead.script(notify(worker, 'For your information'), thinking.hold('Done.')).prompt()
  const { chainId } = await relay(host, worker, 'For your information', 'done')
  await worker.turnsEnded()
  expect(await api.getChain(chainId)).toMatchObject({ state: 'open', endedAt: null })
  thinking.open()
  await expect.poll(() => api.getChain(chainId)).toMatchObject({ state: 'ended', endedAt: expect.any(Number) })
})

test('after a stop, unread digests wake their lead once at most, and say first that it was stopped', async ({
  host,
  api,
}) => {
  const [lead, quick, first, second, slow] = await host.sessions('Lead', 'Quick', 'First', 'Second', 'Slow')
  const [reading, late, never] = [gate(), gate(), gate()]
  for (const worker of [first, second]) worker.script(late.hold('An old result'))
  slow.script(never.hold('Never said.'))
  // Tasks that are sent in two turns have a digest each.
  const send = (...workers) => together(...workers.map(worker => ask(worker, 'Do your part', { gather: 'each' })))
  await lead.script(send(quick, first, slow), send(quick, second), reading.hold('Reading on.')).prompt()
  await reading.reached
  late.open()
  await relay(host, first, 'Do your part', 'replied')
  const { chainId } = await relay(host, second, 'Do your part', 'replied')
  const { seq } = (await lead.events()).at(-1)

  await api.stopChain(chainId)
  reading.open()
  await allInputs(host, lead)
  // The last turn reads the notice with which `allInputs` waits.
  const later = (await lead.events()).filter(event => event.seq > seq)
  const starts = later.flatMap(({ type }, index) => (type === 'turn/start' ? [index] : []))
  expect(starts.length - 1).toBeLessThanOrEqual(1)
  const read = later.slice(0, starts.at(-1)).filter(({ type }) => type === 'user/message')
  if (read.length > 0) expect(read[0].data.content[0].text.split('An old result')[0]).toMatch(/stopped/i)
  await launch(host, lead, 'A fresh task')
  await relay(host, lead, 'A fresh task', 'replied')
})
