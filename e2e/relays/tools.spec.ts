import { TOOL_NAMES } from '../../lib/contract/vocabulary.ts'
import { call, expect, gate, type ModelRequest, test, together } from '../support/index.ts'
import { allInputs, ask, command, delegate, FENCED, notify, numbered, occurrences, relay, relaysOf } from './helpers.ts'

const MAX_MESSAGE_BYTES = 262_144

const SENDERS = [
  ['send_to_session', 'sessionId', 'message'],
  ['session_send', 'session_id', 'message'],
  ['session_delegate', 'session_id', 'prompt'],
]

test('the tools and the prompt are the same in every request', { tag: '@main' }, async ({ host }) => {
  const [lead, worker] = await host.sessions('Lead', 'Worker')
  await lead.run(ask(worker, 'Task'))
  await lead.shown('OK.')
  const [first, ...later] = [...lead.requests, ...worker.requests].map(({ system, tools }) => ({ system, tools }))
  expect(first.tools.map(tool => tool.name)).toEqual(expect.arrayContaining([...TOOL_NAMES]))
  expect(first.system).toContain('Working with other sessions')
  expect(later).toEqual([first, first])
})

for (const [tool, target, text] of SENDERS) {
  test(`${tool} refuses bad input with its cause, and stores nothing`, async ({ host }) => {
    const [lead, worker, archived, ...twins] = await host.sessions('Lead', 'Reviewer', 'Old', 'Twin', 'Twin')
    await archived.archive()
    await lead.run(call('subagent', { description: 'Idle', prompt: 'Idle', run_in_background: false }), 'Ready.')
    const subagentId = host.model.requests().find(request => request.sessionId !== lead.id).sessionId
    const cases: [unknown, RegExp][] = [
      [{}, new RegExp(`${target} is required; ${text} is required`)],
      [{ [target]: ' ', [text]: 'Hello' }, new RegExp(`${target} must not be empty`)],
      [{ [target]: worker.id, [text]: ' \r\n' }, new RegExp(`${text} must not be empty`)],
      [{ [target]: worker.id, [text]: 7 }, new RegExp(`${text} must be of type string`)],
      [{ [target]: worker.id, [text]: 'Hello', expect_reply: false }, /cannot have expect_reply/],
      ['{"unfinished": ', /JSON|must be of type object/],
      [{ [target]: lead.id, [text]: 'Hello' }, /SELF_TARGET/],
      [{ [target]: 'Reveiwer', [text]: 'Hello' }, new RegExp(`${worker.id}`)],
      [{ [target]: 'twin', [text]: 'Hello' }, new RegExp(twins.map(twin => `(?=.*${twin.id})`).join(''), 's')],
      [{ [target]: archived.id, [text]: 'Hello' }, /archived/],
      [{ [target]: subagentId, [text]: 'Hello' }, /subagent/],
      [{ [target]: worker.id, [text]: `${'é'.repeat(MAX_MESSAGE_BYTES / 2)}!` }, /maxMessageBytes/],
    ]
    await lead.run(together(...cases.map(([args]) => call(tool, args))), 'Understood.')

    const { results } = lead.requests.at(-1)
    expect(results.map(result => result.text)).toEqual(cases.map(([, cause]) => expect.stringMatching(cause)))
    if (tool !== 'session_delegate') expect(results.map(result => result.json.ok)).toEqual(cases.map(() => false))
    expect(await relaysOf(host, { from: lead.id })).toEqual([])
  })
}

test('the other tools refuse bad input with its cause', async ({ host }) => {
  const [lead, worker, stranger] = await host.sessions('Lead', 'Worker', 'Stranger')
  await lead.run(ask(worker, 'Private task'))
  const { id: relayId } = await relay(host, worker, 'Private task', 'replied')
  const cases: [string, object, RegExp][] = [
    ['list_sessions', { includeCold: 'yes' }, /includeCold must be of type boolean/],
    ['list_sessions', { query: 'x'.repeat(201) }, /query must be at most 200 characters/],
    ['list_sessions', { cursor: 'nonsense' }, /cursor/],
    ['list_relays', { cursor: 'nonsense' }, /cursor/],
    ['list_relays', { relayId: 'no-such-relay' }, /no-such-relay/],
    ['list_relays', { relayId }, /not yours/],
    ['cancel_relay', {}, /relayId is required/],
    ['cancel_relay', { relayId: 'no-such-relay' }, /no-such-relay/],
    ['cancel_relay', { relayId }, /FORBIDDEN|NOT_FOUND/],
    ['spawn_session', { title: '  ' }, /title must not be empty/],
    ['spawn_session', { title: 'x'.repeat(121) }, /title must be at most 120 characters/],
    ['spawn_session', { title: 'Ghost', preset: 'no-such-preset' }, /standard/],
    ['spawn_session', { title: 'Ghost', cwd: `${lead.cwd}/missing` }, /missing/],
    ['spawn_session', { title: 'Ghost', task: 'x'.repeat(MAX_MESSAGE_BYTES + 1) }, /maxMessageBytes/],
  ]
  await stranger.run(together(...cases.map(([tool, args]) => call(tool, args))), 'Understood.')

  const { results } = stranger.requests[1]
  expect(results.map(result => result.text)).toEqual(cases.map(([, , cause]) => expect.stringMatching(cause)))
  expect(results.map(result => result.json.ok)).toEqual(cases.map(() => false))
  expect((await host.api.listSessions({ q: 'Ghost' })).items).toEqual([])
})

test('a message at the size limit arrives whole, at a title however it is typed', async ({ host }) => {
  const [lead, worker] = await host.sessions('Lead', '审查 Team')
  const message = `${'汉'.repeat((MAX_MESSAGE_BYTES - 4) / 3)}🐝`
  expect(Buffer.byteLength(message)).toBe(MAX_MESSAGE_BYTES)
  await lead.run(call('send_to_session', { sessionId: ' 审查  team ', message, expectReply: null, gather: '' }))
  expect((await worker.shown('🐝')).input.includes(message)).toBe(true)
})

test('a reply too long for one tool result is read in pages, with nothing lost', async ({ host }) => {
  const [lead, worker] = await host.sessions('Lead', 'Worker')
  const lines = numbered('第', 6000).map(line => `${line} 行 🐝`)
  worker.script(lines.join('\n'))
  const pages: string[] = []
  lead.always(({ results: [{ text }] }: ModelRequest) => {
    const [, relayId, offset] = /list_relays\(relayId="(.+)", offset=(\d+)\)\.$/.exec(text) ?? []
    pages.push(FENCED.exec(text)[2])
    return offset ? call('list_relays', { relayId, offset: Number(offset) }) : 'Read it all.'
  })
  await lead.run(delegate(worker, 'Write a lot'))

  expect(pages.length).toBeGreaterThan(2)
  expect(pages.join('') === lines.join('\n')).toBe(true)
})

test('after compaction, list_relays gives back the open requests and the replies', { tag: '@main' }, async ({
  host,
}) => {
  const [lead, quick, slow] = await host.sessions('Lead', 'Quick', 'Slow')
  const held = gate()
  quick.script(`Quick result, ${'and more, '.repeat(100)}the end`)
  slow.script(held.hold('Slow result'))
  await lead.run(together(ask(quick, 'Quick task', { gather: 'each' }), ask(slow, 'Slow task', { gather: 'each' })))
  await lead.turnsEnded(2)
  await held.reached
  await command(host, lead, '/compact')

  const readFirstReply = ({ results }: ModelRequest) =>
    call('list_relays', { relayId: results[0].json.relays[1].relayId })
  await lead.run(call('list_relays'), readFirstReply, 'Caught up.')
  expect(JSON.stringify(lead.requests[2].messages)).not.toContain('Slow task')
  expect((await lead.result('list_relays', 0)).json.relays).toMatchObject([
    { to: slow.id, title: 'Slow', task: 'Slow task', state: 'working' },
    { to: quick.id, task: 'Quick task', state: 'replied', reply: expect.stringMatching(/^Quick result.*…$/) },
  ])
  expect((await lead.result('list_relays', 1)).text).toContain('and more, the end')
  held.open()
  await lead.shown('Slow result')
})

test('cancel_relay stops one task or all, and wakes the sender for neither', { tag: '@main' }, async ({ host }) => {
  const [lead, ...workers] = await host.sessions('Lead', ...numbered('Worker', 3))
  for (const worker of workers) worker.script(gate().hold('Never said.'))
  await lead.run(together(...workers.map(worker => ask(worker, 'Task'))))
  const ids = await Promise.all(workers.map(async worker => (await relay(host, worker, 'Task', 'working')).id))
  await lead.run(call('cancel_relay', { relayId: ids[0] }), call('cancel_relay', { relayId: 'all' }), 'Called off.')

  expect((await lead.result('cancel_relay', 0)).json).toEqual({ ok: true, count: 1, cancelled: [ids[0]] })
  expect((await lead.result('cancel_relay', 1)).json.cancelled.sort()).toEqual(ids.slice(1).sort())
  for (const worker of workers) {
    await expect.poll(() => host.api.getSession(worker.id)).toMatchObject({ status: 'idle', task: null })
  }
  expect(await allInputs(host, lead)).toEqual(['Go.', 'Go.'])
})

test('spawn_session makes sessions that work, can be found, and stay', { tag: '@main' }, async ({ host }) => {
  const lead = await host.session('Lead')
  host.model.otherwise(({ input }) => (input.includes('Audit') ? 'Audit passed.' : 'Docs written.'))
  lead.always('Noted.')
  await lead.run(
    together(
      call('spawn_session', { title: 'Auditor', role: 'Checks the books', task: 'Audit the ledger' }),
      call('spawn_session', { title: 'Writer', preset: 'minimal', task: 'Write the docs' }),
    ),
  )
  const woken = await lead.shown('Audit passed.')
  expect(woken.input).toContain('Docs written.')
  const [auditor, writer] = woken.results.map(result => host.adopt(result.json.sessionId))
  expect(auditor.inputs[0]).toContain('Checks the books')
  expect(await host.api.getSession(writer.id)).toMatchObject({ title: 'Writer', preset: 'minimal', cwd: lead.cwd })

  await lead.turnsEnded(2)
  await lead.run(call('list_sessions', { query: 'the BOOKS' }), call('list_sessions', { query: lead.id }), 'Found.')
  expect((await lead.result('list_sessions', 0)).json).toEqual({
    ok: true,
    count: 1,
    total: 1,
    sessions: [
      { id: auditor.id, name: 'Auditor', status: 'idle', cwd: lead.cwd, title: 'Auditor', role: 'Checks the books' },
    ],
  })
  expect((await lead.result('list_sessions', 1)).json.sessions).toMatchObject([{ status: 'running', self: true }])
})

test('under the code preset, a program delegates and sends, and the model reads its refusal', async ({ host }) => {
  const coder = await host.session('Coder', { preset: 'code' })
  const [oracle, worker] = await host.sessions('Oracle', 'Worker')
  oracle.script('42')
  worker.script('Doubled: 84')
  const code = `
    const { reply } = await tools.session_delegate({ session_id: 'Oracle', prompt: 'The number?' })
    const refused = await tools.send_to_session({ sessionId: 'Nobody at all', message: 'Hello' })
    await tools.send_to_session({ sessionId: 'Worker', message: 'Double ' + reply })
    return refused.code`
  await coder.run(call('run_code', { code, description: 'Ask and pass on' }))

  await worker.shown('Double 42')
  await coder.shown('Doubled: 84')
  expect(coder.requests[1].results[0].text).toContain('TARGET_NOT_FOUND')
  expect(occurrences(await allInputs(host, coder), 'The number?')).toBe(0)
})

test('a subagent cannot send, and is told what to do instead', async ({ host }) => {
  const [lead, worker] = await host.sessions('Lead', 'Worker')
  host.model.otherwise(({ results }) => results[0]?.text ?? notify(worker, 'From a subagent'))
  await lead.run(call('subagent', { description: 'Send', prompt: 'Send it', run_in_background: false }), 'Done.')
  expect((await lead.result('subagent')).text).toContain('SUBAGENT')
  expect(await relaysOf(host, { to: worker.id })).toEqual([])
})
