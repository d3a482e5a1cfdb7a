// Programs and prompts that were written for the last release, on today's server.

import { join } from 'node:path'
import { runProgram } from '../cli/support.ts'
import { itemOf } from '../inbox/support.ts'
import { ask, delegate, notify, onlyHold, relay, tell } from '../relays/helpers.ts'
import { test as base, call, eventually, expect, fail, gate, type TestHost } from '../support/index.ts'
import { buildRelease, hasRelease, RELEASE_MISSING } from '../support/release.ts'

const test = base.extend({
  release: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's dependencies from this pattern
    async ({}, use) => {
      const release = await buildRelease()
      await use(release.folder)
      await release[Symbol.asyncDispose]()
    },
    { scope: 'worker', timeout: 120_000 },
  ],
})

test.skip(!hasRelease(), RELEASE_MISSING)

test('the released client works on every route, and each answer fits the released contract', async ({
  host,
  release,
}) => {
  const [{ createClient }, ...contracts] = await Promise.all(
    ['dist/api.mjs', ...['health', 'inbox', 'relays', 'sessions'].map(name => `lib/contract/${name}.ts`)].map(
      path => import(join(release, path)),
    ),
  )
  const { Health, InboxItem, PageContent, Relay, Chain, Graph, Grant, Session, TranscriptEntry } = Object.assign(
    {},
    ...contracts,
  )
  const api = createClient({ baseUrl: host.url })
  const fitAll = (schema, { items }) => {
    expect(items.length).toBeGreaterThan(0)
    return items.map(item => schema.parse(item))
  }
  const relayIn = (id, state) =>
    eventually(async () => [Relay.parse(await api.getRelay(id))].find(one => one.state === state))
  const health = await api.health()
  // The list of the host's features may grow.
  expect(Health.safeParse(health).error?.issues.filter(issue => issue.code !== 'unrecognized_keys') ?? []).toEqual([])
  expect(health.ok).toBe(true)

  const created = Session.parse(await api.createSession({ cwd: host.workspace(), title: 'Draft' }))
  const lead = host.adopt(created.id)
  const far = await host.session('Far', { cwd: host.workspace('other') })
  expect(await api.updateSession(lead.id, { title: 'Lead', role: 'Leads' })).toMatchObject({ role: 'Leads' })
  expect(fitAll(Session, await api.listSessions({ q: 'Leads' }))).toMatchObject([{ id: lead.id }])

  const opened = Promise.withResolvers()
  const streamed = (async () => {
    for await (const { relay } of api.events({ onOpen: opened.resolve }))
      if (relay?.to === lead.id && relay.state === 'replied') return Relay.parse(relay)
  })()
  await opened.promise
  far.script(call('render', { html: '<button onclick="dshSurface.submit(1, \'Go\')">Go</button>' }), 'Far is done.')
  lead.script(ask(far, 'Ask the person'), 'Lead is done.')
  const [task] = fitAll(Relay, await api.sendRelays({ to: ['Lead'], text: 'Ship it' }, { idempotencyKey: lead.id }))
  const hold = InboxItem.parse(await api.getItem((await onlyHold(host, lead)).id))
  expect(await relayIn(task.id, 'waiting')).toMatchObject({ waitingFor: 'relays' })
  expect(fitAll(Relay, await api.listRelays({ to: far.id }))).toMatchObject([{ state: 'held', holdId: hold.id }])
  await api.answerItem(hold.id, { decision: 'always' })
  const page = await itemOf(host, far, 'page')
  expect(PageContent.parse(await api.getPage(page.id)).html).toContain('<button')
  InboxItem.parse(await api.answerItem(page.id, { data: 1, summary: 'Go' }))
  expect(await streamed).toMatchObject({ id: task.id, reply: { text: 'Lead is done.' } })

  await expect.poll(async () => Chain.parse(await api.getChain(task.chainId)).state).toBe('ended')
  expect(fitAll(Chain, await api.listChains({ from: 'user' }))[0]).toMatchObject({ id: task.chainId, relays: 2 })
  expect(Graph.parse(await api.getGraph({ chain: task.chainId })).edges).toHaveLength(2)
  expect(await api.exportChain(task.chainId, 'markdown')).toContain('Far is done.')
  fitAll(TranscriptEntry, await api.getTranscript(lead.id))
  await api.revokeGrant(fitAll(Grant, await api.listGrants()).find(grant => grant.to === far.cwd).id)
  const [result] = fitAll(InboxItem, await api.listInbox({ session: lead.id, kind: 'result' }))
  expect((await api.dismissItems([result.id])).items).toMatchObject([{ closeReason: 'dismissed' }])
  await api.markSeen(lead.id)
  expect(await (await api.backup()).text()).toMatch(/^SQLite format 3/)

  const busy = gate()
  lead.script(fail(), busy.hold('Never said.'))
  const [doomed] = (await api.sendRelays({ to: [lead.id], text: 'Fail once' })).items
  expect((await relayIn(doomed.id, 'failed')).error.code).toBe('TARGET_FAILED')
  const retried = Relay.parse(await api.retryRelay(doomed.id))
  await busy.reached
  const [queued] = (await api.sendRelays({ to: [lead.id], text: 'Wait in line' })).items
  expect(Relay.parse(await api.cancelRelay(queued.id)).state).toBe('cancelled')
  await expect(api.cancelRelay(queued.id)).rejects.toMatchObject({ status: 409, code: 'ALREADY_ENDED' })
  await api.stopSession(lead.id)
  expect(await relayIn(retried.id, 'waiting')).toMatchObject({ waitingFor: 'person' })
  expect(Chain.parse(await api.stopChain(retried.chainId)).state).toBe('stopped')
})

test('the released command sends, waits and lists', async ({ host, release }) => {
  const command = (...args: string[]) => runProgram(join(release, 'dist/cli.mjs'), host, args).ended
  const worker = await host.session('Worker')
  worker.script('There are 42.', call('reply', { text: 'No access.', status: 'failed' }))
  expect(await command('send', 'Worker', 'Count them', '--wait')).toMatchObject({ code: 0, stdout: 'There are 42.\n' })
  const { code, stdout, stderr } = await command('send', 'Worker', 'Count again', '--wait')
  expect([code, stdout + stderr]).toEqual([1, expect.stringContaining('No access.')])
  for (const list of ['sessions', 'relays', 'inbox'])
    expect(await command(list)).toMatchObject({ code: 0, stdout: expect.stringContaining('Worker') })
})

/** Calls every released tool, and gives what the model was offered and shown. Ids and prose are left out. */
async function callEveryTool(host: TestHost) {
  const cwd = host.workspace()
  const [lead, busy, quick] = await host.sessions('Old lead', 'Old busy', 'Old quick')
  const never = gate()
  await busy.script(never.hold('Never said.')).prompt()
  await never.reached
  quick.script(tell(lead, 'A reply by tool'))
  await lead.run(
    call('list_sessions', { query: 'Old busy', includeCold: true }),
    delegate(quick, 'A blocking task'),
    ({ results }) => call('list_relays', { relayId: JSON.parse(results[0].text.split('\n')[0]).relayId, offset: 0 }),
    notify(busy, 'A notice', 'followup'),
    delegate(busy, 'A steered notice', false),
    call('spawn_session', { title: 'Old spare', role: 'Waits', cwd }),
    call('render', { title: 'Report', html: '<h1>Report</h1>', wait: false }),
    call('session_send', { session_id: 'Nobody at all', message: 'Lost' }),
    ask(busy, 'A queued task', { expectReply: true, gather: 'all' }),
  )
  host.adopt((await lead.result('spawn_session')).json.sessionId)
  const { id } = await relay(host, busy, 'A queued task', 'queued')
  await lead.run(call('cancel_relay', { relayId: id }), call('list_relays'), 'Done.')

  const isFree = (key: string) => /(^id|Id|^from|^to|To|^cwd|^error|^note|^result|^message|^url)$/.test(key)
  const steady = (key: string, value: unknown) =>
    isFree(key) ? typeof value : key === 'cancelled' ? value.length : value
  const results = lead.requests
    .flatMap(request => request.results)
    .map(({ name, text, json }) => ({ name, ...JSON.parse(json ? text : text.split('\n')[0], steady) }))
  const withoutProse = (key: string, value: unknown) => (key === 'description' ? undefined : value)
  const tools = lead.requests[0].tools.map(tool => [
    tool.name,
    JSON.parse(JSON.stringify(tool.parameters, withoutProse)),
  ])
  return { results, tools: Object.fromEntries(tools) }
}

test('every released tool takes the same arguments, and gives all that it gave', async ({
  host,
  bootHost,
  release,
}) => {
  const released = await callEveryTool(await bootHost({ bundles: [release] }))
  const today = await callEveryTool(host)
  expect(new Set(released.results.map(result => result.name)).size).toBe(8)
  expect(today.results).toMatchObject(released.results)
  expect(today.tools).toMatchObject(released.tools)
})
