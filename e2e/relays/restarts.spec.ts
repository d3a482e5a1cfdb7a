import { call, expect, fail, gate, test, together } from '../support/index.ts'
import { allInputs, ask, delegate, numbered, occurrences, onlyHold, relay, relaysOf } from './helpers.ts'

for (const signal of ['SIGTERM', 'SIGKILL'] as const) {
  test(`after ${signal}, each task is read once and has one outcome, with nobody prompting`, { tag: '@main' }, async ({
    bootHost,
  }) => {
    const host = await bootHost()
    const [lead, quick, slow, caller, oracle, stopped] = await host.sessions(
      ...['Lead', 'Quick', 'Slow', 'Caller', 'Oracle', 'Stopped'],
    )
    // A label holds a task's first 40 characters, so the end of its text shows only where the task itself is given.
    const task = (name: string) => `${name} task, with enough words to outlast its label: <${name}>`
    const [running, asked, early] = [gate(), gate(), gate()]
    quick.script('Quick result')
    slow.script(running.hold('Never said.'), 'Running result', 'Queued result')
    oracle.script(asked.hold('Never said.'), 'Oracle result')
    stopped.script(early.holdHeaders('Never said.'), 'Resumed result')
    await lead.run(together(ask(quick, task('Answered')), ask(slow, task('Running')), ask(slow, task('Queued'))))
    await caller.script(delegate(oracle, task('Awaited'))).prompt()
    const launch = { to: [stopped.id], text: task('Stopped') }
    const launched = await host.api.sendRelays(launch, { idempotencyKey: 'once' })
    await Promise.all([running.reached, asked.reached, early.reached, relay(host, quick, 'Answered', 'replied')])
    await stopped.cancel()
    await onlyHold(host, stopped)

    await host.restart(signal)

    await lead.shown('Queued result')
    await caller.shown('Oracle result')
    const heard = [...(await allInputs(host, lead)), ...(await allInputs(host, caller))]
    const results = ['Quick result', 'Running result', 'Queued result', 'Oracle result']
    expect(results.map(result => occurrences(heard, result))).toEqual([1, 1, 1, 1])
    expect((await relaysOf(host, { from: lead.id })).map(one => one.reply.text)).toEqual(results.slice(0, 3))
    const logs = await Promise.all([quick, slow, oracle, stopped].map(session => session.events('user/message')))
    const read = logs.flat().map(event => event.data.content[0].text)
    const names = ['Answered', 'Running', 'Queued', 'Awaited', 'Stopped']
    expect(names.map(name => occurrences(read, `<${name}>`))).toEqual([1, 1, 1, 1, 1])

    const repeated = await host.api.sendRelays(launch, { idempotencyKey: 'once' })
    expect(repeated.items).toMatchObject([
      { id: launched.items[0].id, state: 'waiting', blocker: { reason: 'person' } },
    ])
    expect(stopped.requests).toHaveLength(1)
    await host.api.answerItem((await onlyHold(host, stopped)).id, { decision: 'allow' })
    expect((await relay(host, stopped, 'Stopped', 'replied')).reply.text).toBe('Resumed result')
  })
}

test('fifty workers, some cold and one failing, cost their coordinator one wake', async ({ bootHost }) => {
  const host = await bootHost()
  const titles = numbered('Worker', 50)
  const cold = await host.sessions(...titles.slice(0, 15))
  await Promise.all(cold.map(worker => worker.run('Warmed up.')))
  await host.restart()
  const [lead, ...live] = await host.sessions('Lead', ...titles.slice(15))
  const workers = [...cold, ...live]
  // The failure comes last, as ten seconds after one the coordinator is told what is known so far.
  const last = gate()
  for (const worker of workers)
    worker.script(worker === live[0] ? last.hold(fail(400, 'Disk on fire')) : `<${worker.title}>`)

  await lead.run(
    together(call('list_sessions'), call('list_sessions', { includeCold: true })),
    together(...workers.map(worker => ask(worker, 'Check your shard'))),
  )
  expect(lead.requests[1].results.map(result => result.json)).toMatchObject([
    { count: 36, note: expect.stringContaining('15') },
    { count: 51 },
  ])
  await expect.poll(async () => (await host.api.listRelays({ state: 'replied' })).items.length).toBe(49)
  last.open()

  const { input } = await lead.shown('Disk on fire')
  expect(titles.filter(title => occurrences([input], `<${title}>`) !== 1)).toEqual([live[0].title])
  expect(input).toMatch(new RegExp(`${live[0].title}.*TARGET_FAILED`, 's'))
  expect(await allInputs(host, lead)).toEqual(['Go.', input])
})
