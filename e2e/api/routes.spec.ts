import { Health } from '../../lib/contract/health.ts'
import { InboxItem } from '../../lib/contract/inbox.ts'
import { Chain, Graph, Relay } from '../../lib/contract/relays.ts'
import { Session, TranscriptEntry } from '../../lib/contract/sessions.ts'
import { call, eventually, expect, gate, test } from '../support/index.ts'
import { ask, relayIn } from './support.ts'

test('a task goes through every route, and each answer is what the contract says', { tag: '@main' }, async ({
  host,
  api,
}) => {
  const fits = (schema, value) => expect(schema.parse(value)).toEqual(value)
  fits(Health, await api.health())
  const created = await api.createSession({ cwd: host.workspace(), title: 'Draft' })
  const worker = host.adopt(created.id).script('答案是 42。')
  expect(await api.updateSession(worker.id, { title: '审查员', role: 'Counts' })).toMatchObject({ role: 'Counts' })
  expect((await api.listSessions({ q: '审查员' })).items.map(({ id }) => id)).toEqual([worker.id])

  const { items } = await api.sendRelays({ to: [' 审查员 '], text: 'Count <b>100%</b>\r\nof the tests' })
  const relay = await relayIn(api, items[0].id, 'replied')
  expect(relay).toMatchObject({ from: 'user', to: worker.id, text: 'Count <b>100%</b>\r\nof the tests' })
  expect((await api.listRelays({ session: worker.id, q: '100%' })).items).toMatchObject([
    { reply: { text: '答案是 42。' } },
  ])
  expect((await api.listChains({ from: 'user' })).items[0].id).toBe(relay.chainId)
  expect(await api.exportChain(relay.chainId, 'markdown')).toContain('答案是 42。')
  const [result] = (await api.listInbox({ session: worker.id })).items
  fits(Relay, relay)
  fits(Session, await api.getSession(worker.id))
  fits(Chain, await api.getChain(relay.chainId))
  fits(Graph, await api.getGraph({ chain: relay.chainId }))
  fits(InboxItem, await api.getItem(result.id))
  fits(TranscriptEntry, (await api.getTranscript(worker.id)).items[0])

  expect((await ask(host, 'POST', `/inbox/${result.id}/answer`)).status).toBe(200)
  await expect(api.answerItem(result.id, {})).rejects.toMatchObject({ status: 409, code: 'ALREADY_ANSWERED' })
  await expect(api.cancelRelay(relay.id)).rejects.toMatchObject({ status: 409, code: 'ALREADY_ENDED' })

  const busy = gate()
  worker.script(busy.hold('Never said.'))
  const [second] = (await api.sendRelays({ to: [worker.id], text: 'Again' })).items
  await busy.reached
  expect(await api.stopChain(second.chainId)).toMatchObject({ state: 'stopped', open: 0 })
  const retried = await ask(host, 'POST', `/relays/${second.id}/retry`)
  expect(retried).toMatchObject({ status: 201, body: { retryOf: second.id } })
  await relayIn(api, retried.body.id, 'replied')
})

test('bad input gets its cause and fix, stores nothing and leaves the host up', { tag: '@main' }, async ({
  host,
  api,
}) => {
  const [worker, archived] = await host.sessions('Worker', 'Old', 'Twin', 'Twin')
  await archived.archive()
  await eventually(async () => (await api.listSessions({ q: archived.id })).items.length === 0)
  const logged = host.log.length
  const newest = async () => (await api.listRelays({ limit: 1 })).items[0]?.id
  const before = await newest()
  const send = fields => ['POST', '/relays', { to: [worker.id], text: 'Go', ...fields }]
  const cases = [
    [send({ text: ' \n' }), 400, /empty/],
    [send({ text: undefined }), 400, /"text"/],
    [send({ text: 7 }), 400, /"text" must be of type string/],
    [send({ to: worker.id }), 400, /"to" must be of type array/],
    [send({ from: worker.id }), 400, /cannot have from/],
    [send({ to: [worker.id, 'Wroker'] }), 404, /Wroker/],
    [send({ to: [worker.id, 'twin'] }), 400, /Use .*id/i],
    [send({ to: [archived.id] }), 409, /archived/],
    [send({ text: '字'.repeat(87_382) }), 413, /262,?144/],
    [send({ text: 'a'.repeat(3_000_000) }), 413, /2097152 bytes/],
    [['POST', '/relays', '{"to": ['], 400, /not valid JSON/],
    [['POST', '/relays', 'null'], 400, /must be of type object/],
    [['POST', '/sessions', { cwd: 'relative/folder' }], 400, /absolute/],
    [['POST', '/sessions', { cwd: `${host.workspace()}/missing` }], 400, /folder/],
    [['GET', '/relays?limit=501'], 400, /at most 500/],
    [['GET', '/relays?state=lost'], 400, /must be one of held/],
    ...['relays', 'chains', 'inbox', 'sessions'].map(list => [['GET', `/${list}?cursor=%25zz`], 400, /cursor/i]),
    ...['relays', 'chains', 'inbox', 'sessions'].map(list => [['GET', `/${list}/nothing`], 404, /nothing/]),
    ...['relays/x/cancel', 'relays/x/retry', 'chains/x/stop', 'inbox/x/answer', 'sessions/x/stop'].map(path => [
      ['POST', `/${path}`],
      404,
      /\bx\b/,
    ]),
    [['DELETE', '/grants/x'], 404, /no grant/],
  ]
  for (const [[method, path, body], status, cause] of cases) {
    expect.soft(await ask(host, method, path, body), `${method} ${path} ${cause}`).toMatchObject({
      status,
      body: { error: { code: expect.stringMatching(/^[A-Z_]+$/), message: expect.stringMatching(cause) } },
    })
  }
  expect(await newest()).toBe(before)
  expect(worker.requests).toEqual([])
  expect(host.log.slice(logged)).toBe('')

  const longest = '\u0001'.repeat(262_143).concat('!')
  const { items } = await api.sendRelays({ to: [worker.id], text: longest })
  expect(items[0].label).toBe('…')
  expect((await api.getRelay(items[0].id)).text === longest).toBe(true)
})

test('an answer that is nested too deeply is refused, and the page stays answerable', async ({ host, api }) => {
  const asker = await host.session('Asker')
  await asker.script(call('render', { html: '<button onclick="dshSurface.submit(1, \'one\')">One</button>' })).prompt()
  const page = await eventually(async () => (await api.listInbox({ session: asker.id, kind: 'page' })).items[0])
  const deep = `{"summary":"deep","data":${'['.repeat(8000)}${']'.repeat(8000)}}`
  expect((await ask(host, 'POST', `/inbox/${page.id}/answer`, deep)).status).toBe(400)
  expect(await api.answerItem(page.id, { data: null, summary: 'none' })).toMatchObject({ answer: { data: null } })
})
