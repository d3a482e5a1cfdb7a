import { expect, fail, gate, test, together } from '../support/index.ts'
import { allInputs, ask, delegate, launch, notify, occurrences, relay, tell } from './helpers.ts'

test('a blocking delegation gives the reply in the same turn, and only there', { tag: '@main' }, async ({ host }) => {
  const [lead, worker] = await host.sessions('Lead', 'Worker')
  worker.script('First answer', 'Second answer')
  await lead.run(together(delegate(worker, 'First question'), delegate(worker, 'Second question')), 'Thanks.')

  const [first, second] = lead.requests[1].results.map(result => result.text)
  expect(JSON.parse(first.split('\n')[0])).toMatchObject({
    callerSessionId: lead.id,
    targetSessionId: worker.id,
    completed: true,
  })
  expect(first).toContain('First answer')
  expect(second).toContain('Second answer')
  expect(await worker.turnsEnded(2)).toEqual(['completed', 'completed'])
  for (const id of [lead.id, worker.id]) expect(worker.inputs[0]).toContain(id)
  expect(await allInputs(host, lead)).toEqual(['Go.'])
})

test('a blocking delegation that fails gives a typed error, and only that', async ({ host }) => {
  const [lead, worker] = await host.sessions('Lead', 'Worker')
  worker.script(fail(400, 'Out of cheese'), ' ')
  await lead.run(delegate(worker, 'One'), delegate(worker, 'Two'), 'Giving up.')
  expect((await lead.result('session_delegate', 0)).text).toMatch(/TARGET_FAILED.*Out of cheese/s)
  expect((await lead.result('session_delegate', 1)).text).toContain('TARGET_REPLY_MISSING')
  expect(await allInputs(host, lead)).toEqual(['Go.'])
})

test('a question reaches a sender that blocks, and the task then ends with the real reply', { tag: '@main' }, async ({
  host,
}) => {
  const [lead, worker] = await host.sessions('Lead', 'Worker')
  worker.script(ask(lead, 'Which colour?'), 'Painted it blue.')
  lead.always(({ input }) => (input.includes('Which colour?') ? 'Blue, please.' : 'Waiting.'))
  await lead.script(delegate(worker, 'Paint the shed')).prompt()

  expect((await lead.result('session_delegate')).json).toMatchObject({ completed: false })
  await worker.shown('Blue, please.')
  await lead.shown('Painted it blue.')
  expect((await relay(host, lead, 'Which colour?', 'replied')).kind).toBe('question')
  expect((await relay(host, worker, 'Paint the shed', 'replied')).reply.text).toBe('Painted it blue.')
  expect(occurrences(await allInputs(host, lead), 'Painted it blue.')).toBe(1)
})

test('a question reaches a sender that gathers, while other workers are still out', { tag: '@main' }, async ({
  host,
}) => {
  const [lead, curious, slow] = await host.sessions('Lead', 'Curious', 'Slow')
  const held = gate()
  slow.script(held.hold('Slow result'))
  curious.script(ask(lead, 'Which colour?'), 'Painted it blue.')
  lead.script(together(ask(curious, 'Paint the shed'), ask(slow, 'Slow task')), tell(curious, 'Blue, please.'))
  await launch(host, lead, 'Run the farm')

  await curious.shown('Blue, please.')
  await relay(host, curious, 'Paint the shed', 'replied')
  expect(lead.inputs).toHaveLength(2)
  lead.script('The farm is in order.')
  held.open()
  expect((await lead.shown('Slow result')).input).toContain('Painted it blue.')
  expect((await relay(host, lead, 'Run the farm', 'replied')).reply.text).toBe('The farm is in order.')
})

test('mail waits for a long turn, unless it steers', { tag: '@main' }, async ({ host }) => {
  const [lead, worker] = await host.sessions('Lead', 'Worker')
  const long = gate()
  await worker.script(long.hold('Still thinking.'), 'Adjusted.', 'Queued task done.').prompt('Think hard')
  await long.reached
  await lead.run(together(ask(worker, 'Queued task'), notify(worker, 'Use metric units', 'steer')))
  await relay(host, worker, 'Queued task', 'queued')
  expect(await host.api.getSession(worker.id)).toMatchObject({ status: 'running' })
  long.open()

  await lead.shown('Queued task done.')
  expect(worker.inputs).toEqual([
    'Think hard',
    expect.stringContaining('Use metric units'),
    expect.stringContaining('Queued task'),
  ])
  expect(await worker.turnsEnded(2)).toHaveLength(2)
})
