// What counts as a task's outcome, and what does not.

import { runCommand } from '../cli/support.ts'
import { itemOf, needsApproval } from '../inbox/support.ts'
import { allInputs, ask, launch, notify, occurrences, relay, relaysOf } from '../relays/helpers.ts'
import { call, expect, gate, test, together } from '../support/index.ts'
import { expectBlocker, namedJob, reply } from './support.ts'

test('a worker that runs four jobs in a row is woken for each, and answers after the last', async ({ host }) => {
  const worker = await host.session('Worker')
  const jobs = ['install', 'build', 'lint', 'tests'].map(name => ({ name, ...namedJob(worker, name) }))
  worker.script(...jobs.flatMap(job => [job.start, `Started the ${job.name}.`]), 'All four passed.', 'The next answer.')
  await launch(host, worker, 'Run the checks')
  for (const [index, job] of jobs.entries()) {
    await worker.turnsEnded(index + 1)
    await relay(host, worker, 'Run the checks', 'waiting')
    await job.finish()
  }

  expect((await relay(host, worker, 'Run the checks', 'replied')).reply.text).toBe('All four passed.')
  await launch(host, worker, 'The next task')
  expect((await relay(host, worker, 'The next task', 'replied')).reply.text).toBe('The next answer.')
})

test('a worker that gives up fails its task, and a retry can succeed', { tag: '@main' }, async ({ host, api }) => {
  const worker = await host.session('Worker')
  worker.script(reply('The database is read-only.', 'failed'), together('Chatter beside the call.', reply('Migrated.')))
  const { code, stdout, stderr } = await runCommand(host, ['send', worker.id, 'Migrate it', '--wait'])
  expect(code).toBe(1)
  expect(stdout + stderr).toContain('The database is read-only.')

  const error = { code: 'TASK_FAILED', message: 'The database is read-only.' }
  const failed = await relay(host, worker, 'Migrate it', 'failed')
  expect(failed).toMatchObject({ error, blocker: null })
  const item = await itemOf(host, worker, 'result')
  expect(item).toMatchObject({ relayId: failed.id, detail: { state: 'failed', error } })

  await api.retryRelay(failed.id)
  expect((await relay(host, worker, 'Migrate it', 'replied')).reply.text).toBe('Migrated.')
  // Each reply ended its turn, so the model was asked once for each attempt.
  expect(await worker.turnsEnded(2)).toEqual(['completed', 'completed'])
  expect(worker.requests).toHaveLength(2)
})

test('a session hears once that its worker gave up, and cannot reply where nobody asked', async ({ host }) => {
  const [lead, worker] = await host.sessions('Lead', 'Worker')
  worker.script(reply('   '), reply('No access.', 'maybe'), reply('No access.', 'failed'))
  await lead.run(reply('To nobody'), ask(worker, 'Deploy it'))
  expect((await lead.result('reply')).json).toMatchObject({ ok: false, error: expect.any(String) })

  expect((await lead.shown('TASK_FAILED')).input).toContain('No access.')
  for (const index of [0, 1])
    expect((await worker.result('reply', index)).json).toMatchObject({ ok: false, code: 'INVALID_ARGUMENT' })
  expect(occurrences(await allInputs(host, lead), 'No access.')).toBe(1)
})

test('a send to the asker answers its question, but a notice and a spelled-out request do not', async ({ host }) => {
  const [lead, worker] = await host.sessions('Lead', 'Worker')
  worker.always(({ input }) => {
    if (input.includes('Blue, please.')) return ask(lead, 'Which brush?')
    if (input.includes('The wide one.')) return 'Painted it.'
    return input.includes('How big is the shed?') ? reply('Two metres.') : 'Noted.'
  })
  worker.script(ask(lead, 'Which colour?'))
  lead.script(
    ask(worker, 'Paint the shed'),
    notify(worker, 'Let me think'),
    ask(worker, 'Blue, please.'),
    ask(worker, 'How big is the shed?', { expectReply: true }),
    reply('The wide one.'),
  )
  await lead.prompt()

  expect((await relay(host, lead, 'Which colour?', 'replied')).reply.text).toBe('Blue, please.')
  expect((await relay(host, worker, 'Paint the shed', 'replied')).reply.text).toBe('Painted it.')
  expect((await relaysOf(host, { from: lead.id })).map(one => [one.text, one.reply?.text])).toEqual([
    ['Paint the shed', 'Painted it.'],
    ['Let me think', undefined],
    ['How big is the shed?', 'Two metres.'],
  ])
})

test('a refused send is read before the turn ends, and the transcript shows it as failed', async ({ host, api }) => {
  const [lead, worker, tester] = await host.sessions('Lead', 'Worker', 'Tester')
  const busy = gate()
  for (const session of [worker, tester]) session.script(busy.hold('Done.'))
  const mistyped = call('send_to_session', { sessionId: 'Tetser', message: 'Test it' })
  await lead.run(together(ask(worker, 'Build it'), mistyped), ask(tester, 'Test it'))

  expect(lead.requests.map(({ results }) => results.map(result => result.json))).toMatchObject([
    [],
    [{ ok: true }, { ok: false, code: 'TARGET_NOT_FOUND' }],
  ])
  const calls = (await api.getTranscript(lead.id)).items.filter(entry => entry.tool)
  expect(calls).toHaveLength(3)
  expect(calls.filter(entry => entry.tool.failed).map(entry => entry.text)).toEqual([expect.stringContaining('Tetser')])
  busy.open()
  await relay(host, tester, 'Test it', 'replied')
})

test('a report beside the last tool call is quoted where the turn ends with no text', async ({ host }) => {
  const [lead, worker] = await host.sessions('Lead', 'Worker')
  worker.script(together('The leak is in the pool.', call('write', { file_path: 'a.txt', content: 'a' }))).always(' ')
  await lead.run(ask(worker, 'Find the leak'))

  expect((await relay(host, worker, 'Find the leak', 'failed')).error).toEqual({
    code: 'TARGET_REPLY_MISSING',
    message: expect.stringContaining('The leak is in the pool.'),
  })
  await lead.shown('The leak is in the pool.')
})

test('a late steer adds to the reply, and does not replace it', async ({ host }) => {
  const worker = await host.session('Worker')
  const writing = gate()
  const looking = together('Let me look.', call('write', { file_path: 'a.txt', content: 'a' }))
  worker.script(looking, writing.hold('The report: all is well.'), 'Noted.')
  await launch(host, worker, 'Write the report')
  await writing.reached
  await worker.prompt('thanks, no rush', 'steer')
  writing.open()

  const { text } = (await relay(host, worker, 'Write the report', 'replied')).reply
  expect(text).toMatch(/^The report: all is well\.\s+Noted\.$/)
})

test('results carry the names that dsh-hive gives', async ({ host }) => {
  const [lead, worker] = await host.sessions('Lead', 'Named worker')
  await lead.run(call('list_sessions', { query: 'Named worker' }), ask(worker, 'Say hello'))
  expect((await lead.result('list_sessions')).json.sessions).toMatchObject([{ id: worker.id, name: 'Named worker' }])
  expect((await lead.result('send_to_session')).json).toMatchObject({ targetName: 'Named worker' })
})

test('a task names the one thing that it waits for, from the queue to its reply', async ({ host, api }) => {
  const [worker, helper] = await host.sessions('Worker', 'Helper')
  const [own, working, helping] = [gate(), gate(), gate()]
  const job = namedJob(worker, 'build')
  helper.script(helping.hold('Helped.'))
  worker.script(own.hold('Own work done.'), working.hold(ask(helper, 'Help me')), job.start, 'Started.')
  worker.script(needsApproval(), 'Released.')
  await worker.prompt()
  await own.reached

  const { id } = await launch(host, worker, 'Release it')
  await expectBlocker(host, id, { reason: 'busy' })
  own.open()
  await working.reached
  await expect.poll(() => api.getRelay(id)).toMatchObject({ state: 'working', blocker: null })
  working.open()
  await expectBlocker(host, id, { reason: 'children' })
  helping.open()
  await expectBlocker(host, id, { reason: 'background' })
  await job.finish()
  const approval = await itemOf(host, worker, 'approval')
  await expectBlocker(host, id, { reason: 'person', itemId: approval.id })
  expect((await relaysOf(host, { to: worker.id })).find(one => one.id === id).blocker.itemId).toBe(approval.id)
  await api.answerItem(approval.id, { decision: 'allow' })
  expect(await relay(host, worker, 'Release it', 'replied')).toMatchObject({ blocker: null })
})
