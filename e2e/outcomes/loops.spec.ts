// No loop escapes its chain, whichever way it sends. The limits here are small, so that each is reached at once.

import { join } from 'node:path'
import { PACKAGE_ROOT } from '../../demo/host/index.ts'
import { runCommand } from '../cli/support.ts'
import { askApproval } from '../inbox/support.ts'
import { ask, launch, onlyHold, relay, relaysOf } from '../relays/helpers.ts'
import { call, eventually, expect, gate, test } from '../support/index.ts'
import { expectBlocker, marked, namedJob, runOtherWork } from './support.ts'

test.use({ hostOptions: { config: { maxHops: 4, maxChainRelays: 6, maxQueued: 3, stallMs: 1000 } } })

/** Runs `session-hive` in the session's own shell, and prints its exit status. */
const shell = (host, ...args: string[]) => {
  const words = [process.execPath, join(PACKAGE_ROOT, 'dist/cli.mjs'), ...args].map(word => `'${word}'`)
  const command = `SESSION_HIVE_URL=${host.url} ${words.join(' ')}; echo "status $?"`
  return call('bash', { command, description: 'Run the command' })
}

test('all rounds of a goal are one chain, which is held, and digests arrive between rounds', async ({ host, api }) => {
  const [lead, worker] = await host.sessions('Lead', 'Worker')
  let [rounds, results] = [0, 0]
  worker.always(() => `Result ${++results}.`)
  lead.script(call('create_goal', { objective: 'Fix every test', max_goal_rounds: 12 }), 'The goal is set.')
  lead.always(async ({ input }) => {
    if (!input.includes('<goal_round>')) return 'Noted.'
    // The last round's reply is due by the time that this round ends.
    const isMoving = one => ['queued', 'working'].includes(one.state)
    await eventually(async () => !(await relaysOf(host, { from: lead.id })).some(isMoving))
    return ask(worker, `Fix test ${++rounds}`)
  })
  await lead.prompt()

  const hold = await onlyHold(host, lead, worker)
  expect(hold.detail).toMatchObject({ reason: 'relays', limit: 6 })
  await runOtherWork(host)
  const sent = await relaysOf(host, { from: lead.id })
  expect(new Set(sent.map(one => one.chainId))).toEqual(new Set([hold.chainId]))
  expect(sent.slice(6).map(one => one.state)).toEqual(['held'])
  const position = (text: string) => lead.inputs.findIndex(input => input.includes(text))
  expect(position('Result 1.')).toBeGreaterThan(0)
  expect(position('Result 1.')).toBeLessThan(position('Round: 4/'))

  await api.answerItem(hold.id, { decision: 'deny' })
  await expect.poll(async () => (await api.getSession(lead.id)).status).toBe('idle')
  await runOtherWork(host)
  expect(results).toBe(6)
})

test('sessions that send from their shells send as themselves, and are held at the hop limit', async ({
  host,
  api,
}) => {
  const [a, b] = await host.sessions('A', 'B')
  let passes = 0
  const passTo =
    target =>
    ({ input }) =>
      input.includes('<ball>') && ++passes < 8 ? shell(host, 'send', target.id, marked('ball')) : 'Passed.'
  a.always(passTo(b))
  b.always(passTo(a))
  await a.prompt(marked('ball'))

  await a.result('bash')
  expect(await relaysOf(host, { to: b.id })).toContainEqual(expect.objectContaining({ from: a.id }))
  const hold = await onlyHold(host, a, b)
  expect(hold.detail).toMatchObject({ reason: 'hops', limit: 4 })
  const loop = await relaysOf(host, { chain: hold.chainId })
  expect(loop.map(one => [one.from, one.hop])).toEqual([a, b, a, b, a].map(({ id }, index) => [id, index + 1]))
  expect(loop.at(-1)).toMatchObject({ state: 'held', blocker: { reason: 'person', itemId: hold.id } })

  await test.step('a shell answers no hold and no approval', async () => {
    const { session: asker, item: approval } = await askApproval(host, 'Asker')
    const meddler = await host.session('Meddler')
    await meddler.run(shell(host, 'answer', hold.id, 'allow'), shell(host, 'answer', approval.id, 'allow'), 'Refused.')
    for (const index of [0, 1]) expect((await meddler.result('bash', index)).text).toContain('status 1')
    for (const { id } of [hold, approval]) expect((await api.getItem(id)).state).toBe('open')
    expect(await runCommand(host, ['answer', approval.id, 'deny'])).toMatchObject({ code: 0 })
    await asker.turnsEnded()
  })
  await api.answerItem(hold.id, { decision: 'deny' })
})

test("a subagent's shell sends as its parent, and an unknown session's as the person", async ({ host, model }) => {
  const [parent, worker] = await host.sessions('Parent', 'Worker')
  worker.always('Done.')
  model.otherwise(({ results }) => (results.length ? 'Sent.' : shell(host, 'send', worker.id, 'From a subagent')))
  parent.script(call('subagent', { description: 'Send', prompt: 'Send it', run_in_background: false })).always('Noted.')
  await parent.prompt()
  expect((await relay(host, worker, 'From a subagent', 'replied')).from).toBe(parent.id)

  await runCommand(host, ['send', worker.id, 'From elsewhere'], { env: { DSH_SESSION_ID: 'session-of-another-host' } })
  expect((await relay(host, worker, 'From elsewhere', 'replied')).from).toBe('user')
})

test('a worker whose job outlasts stallMs is woken, and what it says then is the reply', async ({ host }) => {
  const worker = await host.session('Worker')
  worker.script(namedJob(worker, 'never').start, 'Started.', 'The server is up, and stays up.')
  await launch(host, worker, 'Start the server')
  expect((await relay(host, worker, 'Start the server', 'replied')).reply.text).toBe('The server is up, and stays up.')
  expect(worker.inputs).toHaveLength(2)
})

test('a turn that shows no sign of life for stallMs is silent, until it speaks', async ({ host }) => {
  const worker = await host.session('Worker')
  const stuck = gate()
  worker.script(stuck.hold('At last.'))
  const { id } = await launch(host, worker, 'Think it over')
  await expectBlocker(host, id, { reason: 'silent' })
  stuck.open()
  expect(await relay(host, worker, 'Think it over', 'replied')).toMatchObject({ blocker: null })
})
