import { expect, fail, gate, test, together } from '../support/index.ts'
import { allInputs, ask, holdsOf, launch, notify, numbered, occurrences, onlyHold, relay, relaysOf } from './helpers.ts'

test('cancelled and handed-over mail never runs where it waited', async ({ host }) => {
  const [lead, busy, spare] = await host.sessions('Lead', 'Busy', 'Spare')
  const long = gate()
  await busy.script(long.hold('Done thinking.')).prompt('Think hard')
  await long.reached
  spare.script('Spare did it.')
  await lead.run(
    together(ask(busy, 'Task to cancel'), ask(busy, 'Task to move'), notify(busy, 'Steer to cancel', 'steer')),
  )
  const [toCancel, toMove, steer] = await relaysOf(host, { from: lead.id })
  await host.api.cancelRelay(toCancel.id)
  await host.api.cancelRelay(steer.id)
  const moved = await host.api.retryRelay(toMove.id, { to: 'Spare' })
  expect(moved).toMatchObject({ from: lead.id, to: spare.id, retryOf: toMove.id, chainId: toMove.chainId })

  const digest = (await lead.shown('Spare did it.')).input
  expect(digest).toMatch(/cancel+ed/i)
  expect(occurrences([digest], 'Task to move')).toBe(1)
  long.open()
  expect(await allInputs(host, busy)).toEqual(['Think hard'])
  expect(await busy.turnsEnded()).not.toContain('aborted')
  expect(await allInputs(host, lead)).toHaveLength(2)
})

test('a cancel stops all that was delegated further, and wakes none of it', { tag: '@main' }, async ({ host }) => {
  const [lead, manager, running, finished, queued] = await host.sessions('Lead', 'Manager', 'Run', 'Fin', 'Queue')
  const [work, own] = [gate(), gate()]
  await queued.script(own.hold('Own work done.')).prompt('Own work')
  await own.reached
  running.script(work.hold('Never said.'))
  finished.script('Early result')
  manager.script(together(ask(running, 'Part one'), ask(finished, 'Part two'), ask(queued, 'Part three')))
  await lead.run(ask(manager, 'Big task'))
  await work.reached
  await relay(host, finished, 'Part two', 'replied')

  const big = await relay(host, manager, 'Big task', 'waiting')
  await host.api.cancelRelay(big.id)
  expect(await running.turnsEnded()).toEqual(['aborted'])
  own.open()
  expect(await queued.turnsEnded()).toEqual(['completed'])
  expect((await relaysOf(host, { chain: big.chainId })).map(one => [one.state, one.reply?.text])).toEqual([
    ['cancelled', undefined],
    ['cancelled', undefined],
    ['replied', 'Early result'],
    ['cancelled', undefined],
  ])
  expect((await lead.shown('Big task')).input).toMatch(/cancel+ed/i)
  expect(await allInputs(host, manager)).toHaveLength(1)
  expect(await allInputs(host, queued)).toEqual(['Own work'])
  expect(await holdsOf(host, lead, manager, running)).toEqual([])
  await launch(host, running, 'Fresh task')
  await running.shown('Fresh task')
  expect(running.inputs.slice(1).join('\n')).toMatch(/void/i)
})

test('a cancel spares a turn that a person typed in, and keeps its late result', async ({ host }) => {
  const [lead, worker] = await host.sessions('Lead', 'Worker')
  const [first, second] = [gate(), gate()]
  worker.script(first.hold('Working.'), second.hold('Finished anyway.'))
  await lead.run(ask(worker, 'Task'))
  await first.reached
  await worker.prompt('Mind the tests', 'steer')
  first.open()
  await second.reached
  const { id } = await host.api.cancelRelay((await relay(host, worker, 'Task', 'working')).id)
  second.open()

  expect(await worker.turnsEnded()).toEqual(['completed'])
  await expect.poll(() => host.api.getRelay(id)).toMatchObject({ state: 'cancelled', lateResult: 'Finished anyway.' })
  expect(occurrences(await allInputs(host, lead), 'Finished anyway.')).toBe(0)
})

test('stopping a chain cancels all of it, and no other chain', { tag: '@main' }, async ({ host }) => {
  const [manager, worker, other] = await host.sessions('Manager', 'Worker', 'Other')
  const [stopped, spared] = [gate(), gate()]
  manager.script(ask(worker, 'Part'))
  worker.script(stopped.hold('Never said.'))
  other.script(spared.hold('Unharmed.'))
  const { chainId } = await launch(host, manager, 'Whole')
  await launch(host, other, 'Unrelated')
  await Promise.all([stopped.reached, spared.reached])

  expect(await host.api.stopChain(chainId)).toMatchObject({ state: 'stopped', open: 0 })
  expect(await worker.turnsEnded()).toEqual(['aborted'])
  spared.open()
  await relay(host, other, 'Unrelated', 'replied')
  expect((await relaysOf(host, { chain: chainId })).map(one => one.state)).toEqual(['cancelled', 'cancelled'])
  expect(await allInputs(host, manager)).toHaveLength(1)
})

test('a person who stops a worker and types a correction gives its sender the corrected result', {
  tag: '@main',
}, async ({ host }) => {
  const [lead, worker] = await host.sessions('Lead', 'Worker')
  const wrong = gate()
  worker.script(wrong.hold('Wrong result'), 'Corrected result', 'Next result')
  await lead.run(together(ask(worker, 'First task'), ask(worker, 'Next task')))
  await wrong.reached
  await worker.cancel()
  expect((await onlyHold(host, worker)).detail.reason).toBe('stopped')
  expect((await relay(host, worker, 'First task', 'waiting')).blocker.reason).toBe('person')
  expect(worker.inputs).toHaveLength(1)

  await worker.prompt('No, use the other file')
  expect((await lead.shown('Corrected result')).input).toContain('Next result')
  expect((await relay(host, worker, 'First task', 'replied')).reply.text).toBe('Corrected result')
  expect(await holdsOf(host, worker)).toEqual([])
})

test('archiving a target fails the mail that waits for it, and the sender hears', async ({ host }) => {
  const [lead, worker] = await host.sessions('Lead', 'Worker')
  const long = gate()
  await worker.script(long.hold('Done thinking.')).prompt('Think hard')
  await long.reached
  await lead.run(ask(worker, 'Waiting task'))
  await worker.archive()

  expect((await lead.shown('TARGET_UNAVAILABLE')).input).toMatch(/archived/)
  await relay(host, worker, 'Waiting task', 'failed')
  long.open()
  await worker.turnsEnded()
  expect(worker.inputs).toEqual(['Think hard'])
})

test('a spent quota fails no task, and Retry finishes the work', { tag: '@main' }, async ({ host }) => {
  const [lead, ...workers] = await host.sessions('Lead', ...numbered('Worker', 3))
  let funded = false
  for (const worker of workers) {
    worker.always(request =>
      funded ? `Done: ${/Job \d+\./.exec(request.inputs.at(-1))[0]}` : fail(402, 'Insufficient Balance'),
    )
  }
  const jobs = numbered('Job', 30).map(job => `${job}.`)
  await lead.run(together(...jobs.map((job, i) => ask(workers[i % 3], job))))

  const hold = await onlyHold(host, lead, ...workers)
  expect(hold.detail).toMatchObject({ reason: 'quota', cause: expect.stringContaining('Insufficient Balance') })
  for (const worker of workers)
    await expect.poll(() => host.api.getSession(worker.id)).not.toHaveProperty('status', 'running')
  // Only the turns that were under way at the first refusal have asked.
  expect(workers.flatMap(worker => worker.requests).length).toBeLessThanOrEqual(3)
  expect((await host.api.listRelays({ from: lead.id, state: 'ended' })).items).toEqual([])

  funded = true
  await host.api.answerItem(hold.id, { decision: 'allow' })
  await expect.poll(() => jobs.filter(job => occurrences(lead.inputs, `Done: ${job}`) !== 1)).toEqual([])
  expect(await holdsOf(host, lead, ...workers)).toEqual([])
})
