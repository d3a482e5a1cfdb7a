import { call, expect, gate, test, together, withUsage } from '../support/index.ts'
import {
  allInputs,
  ask,
  delegate,
  heldJob,
  holdsOf,
  launch,
  notify,
  numbered,
  occurrences,
  onlyHold,
  relay,
  relaysOf,
} from './helpers.ts'

test.use({
  hostOptions: {
    config: {
      allowCrossWorkspace: false,
      waitTimeoutMs: 200,
      gatherWindowMs: 200,
      stallMs: 200,
      maxHops: 5,
      maxChainRelays: 8,
      maxChainTokens: 1_000_000,
      maxQueued: 3,
    },
  },
})

test('a reply that comes after the wait timed out arrives once, marked late', { tag: '@main' }, async ({ host }) => {
  const [lead, worker] = await host.sessions('Lead', 'Worker')
  const slow = gate()
  worker.script(slow.hold('Worth the wait'))
  await lead.run(delegate(worker, 'Slow question'), 'Moving on.')
  expect((await lead.result('session_delegate')).text).toContain('WAIT_TIMEOUT')
  slow.open()

  expect((await lead.shown('Worth the wait')).input).toMatch(/\blate\b/i)
  expect((await relay(host, worker, 'Slow question', 'replied')).reply.late).toBe(true)
  expect(occurrences(await allInputs(host, lead), 'Worth the wait')).toBe(1)
})

test('a job that outlasts stallMs wakes its worker for the reply, and its end comes as a notice', async ({ host }) => {
  const [lead, worker] = await host.sessions('Lead', 'Worker')
  const job = heldJob(worker)
  worker.script(job.start, 'Started.', 'The server is up.', 'The server has exited.')
  await lead.run(ask(worker, 'Start the server'))
  await lead.shown('The server is up.')
  await job.finish()
  await lead.shown('The server has exited.')
  expect(await relay(host, lead, 'The server has exited.', 'done')).toMatchObject({ kind: 'notice' })
})

test('a loop through all the tools is held at the hop limit, while other work goes on', { tag: '@main' }, async ({
  host,
}) => {
  const [a, b, c] = await host.sessions('A', 'B', 'C')
  let lap = 0
  const passOn = (send: (text: string) => object) => (request: { input: string }) =>
    request.input.includes('Pass it on') ? send(`Pass it on, said another way (${++lap})`) : 'Fine.'
  a.always(passOn(text => ask(b, text, { expectReply: false })))
  b.always(passOn(text => notify(c, text)))
  c.always(passOn(text => delegate(a, text, false)))
  await a.prompt('Pass it on')

  const hold = await onlyHold(host, a, b, c)
  expect(hold.detail).toMatchObject({ reason: 'hops', limit: 5, relays: 1 })
  const loop = await relaysOf(host, { chain: hold.chainId })
  expect(loop.map(one => one.hop)).toEqual([1, 2, 3, 4, 5, 6])
  expect(loop.at(-1).state).toBe('held')
  await launch(host, a, 'Other work')
  await relay(host, a, 'Other work', 'replied')
  expect(lap).toBe(6)

  await host.api.answerItem(hold.id, { decision: 'allow' })
  const again = await onlyHold(host, a, b, c)
  expect(lap).toBe(11)
  await host.api.answerItem(again.id, { decision: 'deny' })
  expect(await host.api.getChain(hold.chainId)).toMatchObject({ state: 'stopped' })
  expect(await holdsOf(host, a, b, c)).toEqual([])
})

test('a chain past its relay allowance is one hold, and Continue sends the rest', { tag: '@main' }, async ({
  host,
}) => {
  const [lead, ...workers] = await host.sessions('Lead', ...numbered('Worker', 10))
  await lead.run(together(...workers.map(worker => ask(worker, 'Task', { gather: 'all' }))))
  const hold = await onlyHold(host, lead)
  expect(hold.detail).toMatchObject({ reason: 'relays', limit: 8, relays: 2 })
  expect(workers.slice(8).flatMap(worker => worker.requests)).toEqual([])
  await host.api.answerItem(hold.id, { decision: 'allow' })
  expect(occurrences([(await lead.shown('OK.')).input], 'OK.')).toBe(10)
})

test('a chain past its token allowance sends nothing more until a person continues', { tag: '@main' }, async ({
  host,
}) => {
  const [spender, next] = await host.sessions('Spender', 'Next')
  spender.script(withUsage(ask(next, 'More work'), { input: 1000, output: 1_000_000 }), 'Finished.')
  await launch(host, spender, 'Costly task')
  const hold = await onlyHold(host, spender)
  expect(hold.detail.reason).toBe('tokens')
  expect(next.requests).toEqual([])
  await host.api.answerItem(hold.id, { decision: 'allow' })
  await relay(host, spender, 'Costly task', 'replied')
})

test('spawned sessions count against the chain’s allowance', async ({ host }) => {
  const lead = await host.session('Lead')
  await lead.run(together(...numbered('Child', 9).map(title => call('spawn_session', { title }))), 'Done.')
  const results = lead.requests[1].results.map(result => result.json)
  for (const { sessionId } of results.slice(0, 8)) host.adopt(sessionId)
  expect(results.map(result => result.ok)).toEqual([...Array(8).fill(true), false])
  expect(results[8].error).toContain('maxChainRelays')
  expect((await host.api.listSessions({ q: 'Child' })).items).toHaveLength(8)
})

test('a full queue refuses at once, naming its key', async ({ host }) => {
  const [lead, busy] = await host.sessions('Lead', 'Busy')
  const long = gate()
  await busy.script(long.hold('Done thinking.')).prompt()
  await long.reached
  await lead.run(together(...numbered('Notice', 4).map(text => notify(busy, text))), 'Sent.')
  expect((await lead.result('session_send', 3)).json).toEqual({
    ok: false,
    code: 'QUEUE_FULL',
    error: expect.stringContaining('maxQueued'),
  })
  expect(await relaysOf(host, { to: busy.id })).toHaveLength(3)
})

test('with allowCrossWorkspace false, every tool refuses another workspace and names the setting', async ({ host }) => {
  const lead = await host.session('Lead')
  const far = await host.session('Far', { cwd: host.workspace('other') })
  const spawn = call('spawn_session', { title: 'Scout', cwd: far.cwd, task: 'Look' })
  lead.script(together(ask(far, 'One'), notify(far, 'Two'), delegate(far, 'Three'), spawn), 'Refused.')
  await lead.prompt(`Ask ${far.id}`)
  await lead.turnsEnded()

  expect(lead.requests[1].results.map(result => result.text)).toEqual(
    Array(4).fill(expect.stringContaining('allowCrossWorkspace')),
  )
  expect(await relaysOf(host, { from: lead.id })).toEqual([])
  expect((await host.api.listSessions({ q: 'Scout' })).items).toEqual([])
})
