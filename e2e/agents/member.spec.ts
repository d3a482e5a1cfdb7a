// An outside agent is a member like any other, within what MCP allows.

import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { call, eventually, expect } from '../support/index.ts'
import { give, post, test } from './support.ts'

test.use({ hostOptions: { config: { maxHops: 4, stallMs: 1500 } } })

const NOW = { waitSeconds: 0 }
const openItem = (api, matches) => eventually(async () => (await api.listInbox()).items.find(matches))

test('long mail comes in pages that no client cuts, and each tool says what it may do', async ({
  host,
  api,
  addAgent,
}) => {
  const agent = await addAgent(host, 'Reader')
  const text = `${'"问\\😀"\n'.repeat(5500)}The end`
  const task = await give(api, 'Reader', text)
  const results = [await agent.call('next_mail', NOW)]
  while (results.at(-1).notice) results.push(await agent.call('next_mail', { offset: results.at(-1).mail.nextOffset }))
  for (const result of results) expect(Buffer.byteLength(JSON.stringify(result))).toBeLessThan(33_000)
  expect(results.map(({ mail }) => mail.text).join('')).toContain(text)
  await agent.call('reply', { relayId: task.id, text: 'Read' })

  // Codex's rule for the calls that need no approval.
  const isFree = hints => hints.destructiveHint === false && (hints.readOnlyHint || hints.openWorldHint === false)
  const { tools } = await agent.sdk.listTools()
  expect(tools.filter(tool => !isFree(tool.annotations)).map(tool => tool.name)).toEqual(['cancel_relay'])
})

test('a task says offline, comes again until answered, and is stuck once left', async ({ host, api, addAgent }) => {
  const agent = await addAgent(host, 'Codex', { role: 'Reviews' })
  expect(await api.getSession(agent.id)).toMatchObject({ kind: 'agent', title: 'Codex', role: 'Reviews' })
  const task = await give(api, 'codex', 'Count the tests')
  const next = await give(api, 'codex', 'Then rest')
  expect(task.blocker).toMatchObject({ reason: 'offline', sessionId: agent.id, since: expect.any(Number) })

  const mail = await agent.nextMail(NOW)
  expect(mail).toMatchObject({ id: task.id, relayId: task.id, text: expect.stringContaining(`relayId="${task.id}"`) })
  expect((await api.getRelay(next.id)).blocker).toMatchObject({ reason: 'busy' })
  expect(await agent.nextMail(NOW)).toMatchObject({ ...mail, text: expect.stringContaining(mail.text) })
  await expect.poll(async () => (await api.getRelay(task.id)).blocker?.reason).toBe('silent')

  writeFileSync(join(host.workspace(), 'count.txt'), '42')
  await agent.call('reply', { relayId: task.id, text: 'There are 42.', files: ['count.txt'] })
  expect(await api.getRelay(task.id)).toMatchObject({ state: 'replied', usage: { cost: null, unknown: true } })
  expect(JSON.stringify(await api.getRelay(task.id))).toContain('count.txt')
  await expect.poll(async () => (await api.getChain(task.chainId)).state).toBe('ended')
  expect((await api.getTranscript(agent.id)).items.map(entry => entry.kind)).toEqual(['mail', 'mail', 'tool'])

  await agent.nextMail(NOW)
  await agent.call('reply', { relayId: next.id, text: 'I cannot.', status: 'failed' })
  expect((await api.getRelay(next.id)).error).toEqual({ code: 'TASK_FAILED', message: 'I cannot.' })
})

test('a request waits for its own requests and pages, whose outcomes come first', async ({ host, api, addAgent }) => {
  const modern = { client: { versionNegotiation: { mode: 'auto' } } }
  const [agent, helper] = [await addAgent(host, 'Lead', modern), await addAgent(host, 'Helper')]
  const [first, second] = [await give(api, agent.id, 'First'), await give(api, agent.id, 'Second')]
  await agent.nextMail()
  const child = await agent.call('send_to_session', { sessionId: 'Helper', message: 'Part' })
  expect(await agent.nextMail(NOW)).toMatchObject({ relayId: second.id })
  expect((await api.getRelay(first.id)).blocker).toMatchObject({ reason: 'children' })
  await helper.call('reply', { relayId: (await helper.nextMail()).relayId, text: 'Part done' })
  expect(await agent.nextMail(NOW)).toMatchObject({ kind: 'digest', relayId: first.id })
  expect((await agent.call('list_relays', { relayId: child.relayId })).text).toBe('Part done')
  await agent.call('reply', { relayId: first.id, text: 'One' })

  await agent.nextMail(NOW)
  const html = `<button onclick="dshSurface.submit({}, 'Go')">Go</button>`
  expect(await agent.call('render', { html, timeoutSeconds: 0 })).toMatchObject({ answered: false })
  expect(await agent.nextMail(NOW)).toBeNull()
  const isPage = item => item.kind === 'page' && item.sessionId === agent.id
  await api.answerItem((await openItem(api, isPage)).id, { summary: 'Ship it', data: {} })
  expect(await agent.nextMail()).toMatchObject({ relayId: second.id, text: expect.stringContaining('Ship it') })

  const blocking = agent.call('render', { html })
  await api.answerItem((await openItem(api, isPage)).id, { summary: 'Sure', data: { n: 1 } })
  expect(await blocking).toMatchObject({ answered: true, summary: 'Sure', data: { n: 1 } })
  await agent.call('reply', { relayId: second.id, text: 'Two' })
  expect(await agent.nextMail(NOW)).toBeNull()
})

test('the guards hold a loop, another folder and wider permissions', async ({ host, api, addAgent }) => {
  const pair = [await addAgent(host, 'Ping'), await addAgent(host, 'Pong')]
  let sent = await pair[0].call('send_to_session', { sessionId: 'Pong', message: 'Again', expectReply: false })
  for (let hop = 1; hop <= 4; hop++) {
    const [agent, other] = hop % 2 ? pair.toReversed() : pair
    expect(await agent.nextMail()).toMatchObject({ relayId: sent.relayId })
    expect(await agent.nextMail(NOW)).toBeNull()
    sent = await agent.call('send_to_session', { sessionId: other.id, message: 'Again', expectReply: false })
  }
  expect(await api.getRelay(sent.relayId)).toMatchObject({ state: 'held', hop: 5 })

  const agent = await addAgent(host, 'Guest')
  const far = await host.session('Far', { cwd: host.workspace('other') })
  const wide = await host.session('Wide', { preset: 'cordis' })
  for (const [target, reason] of [
    [far, 'workspace'],
    [wide, 'permissions'],
  ]) {
    const { relayId } = await agent.call('send_to_session', { sessionId: target.id, message: 'Do it' })
    expect((await api.getItem((await api.getRelay(relayId)).blocker.itemId)).detail).toMatchObject({ reason })
  }
})

test('an agent learns of a cancel at its next call, and then begins a new chain', async ({ host, api, addAgent }) => {
  const [agent] = [await addAgent(host, 'Codex'), await addAgent(host, 'Helper')]
  const send = () => agent.call('send_to_session', { sessionId: 'Helper', message: 'Part' })
  const taken = async () => {
    const task = await give(api, agent.id, 'Work')
    expect(await agent.nextMail()).toMatchObject({ relayId: task.id })
    return task
  }

  const late = await api.cancelRelay((await taken()).id)
  const result = await agent.call('reply', { relayId: late.id, text: 'Too late' })
  expect(result).toMatchObject({ state: 'cancelled', notice: expect.stringContaining(late.id) })
  expect((await api.getRelay(late.id)).lateResult).toBe('Too late')

  const waiting = await taken()
  await send()
  const wait = agent.nextMail()
  await agent.listening()
  await api.cancelRelay(waiting.id)
  expect((await wait).text).toMatch(new RegExp(`void[^]*${waiting.id}.*cancelled`))

  const task = await api.cancelRelay((await taken()).id)
  expect(await send()).toMatchObject({ ok: false, code: 'TASK_VOID', error: expect.stringContaining(task.id) })
  const fresh = await api.getRelay((await send()).relayId)
  expect(fresh).toMatchObject({ parentId: null, hop: 1, state: 'queued' })
  expect(fresh.chainId).not.toBe(task.chainId)
})

test('a wait ends when its client goes or gives up, and mail is not lost to it', async ({ host, api, addAgent }) => {
  const agent = await addAgent(host, 'Codex')
  const waits = [
    signal => post(host, agent.token, { name: 'next_mail' }, { signal }),
    signal => agent.nextMail({}, signal),
  ]
  for (const wait of waits) {
    const giveUp = new AbortController()
    const ended = wait(giveUp.signal).catch(() => 'gone')
    await agent.listening()
    giveUp.abort()
    expect(await ended).toBe('gone')
    await agent.listening(false)
    const notice = await give(api, agent.id, 'Note', { expectReply: false })
    expect(notice.blocker).toMatchObject({ reason: 'offline' })
    const mail = await agent.nextMail(NOW)
    expect(mail).toMatchObject({ kind: 'notice', relayId: notice.id })
    expect(await agent.nextMail({ again: true })).toEqual(mail)
    expect(await agent.nextMail(NOW)).toBeNull()
    expect((await api.getRelay(notice.id)).state).toBe('done')
  }
})

test('a plan can name an agent, which gets the replies that its task comes after', async ({ host, api, addAgent }) => {
  const [agent, writer] = [await addAgent(host, 'Reviewer'), await host.session('Writer')]
  writer.script('The draft')
  const tasks = [
    { id: 'write', to: 'Writer', text: 'Write it' },
    { id: 'review', to: 'Reviewer', text: 'Review it', after: ['write'] },
  ]
  await api.runPlan({ name: 'with-an-agent', tasks })
  const mail = await agent.nextMail()
  expect(mail.text).toContain('The draft')
  expect((await agent.nextMail(NOW)).text).toContain('The draft')
  await agent.call('reply', { relayId: mail.relayId, text: 'Good' })
  expect((await api.getPlan('with-an-agent')).tasks).toMatchObject([{ state: 'replied' }, { state: 'replied' }])
})

test('a pool gives its task to the agent that listens, whose cost is unknown', async ({ host, api, addAgent }) => {
  const [away, agent] = [await addAgent(host, 'Away'), await addAgent(host, 'Here')]
  await api.createPool({ name: 'outside', members: ['Away', 'Here'] })
  const lead = await host.session('Lead')
  await lead.run(call('send_to_session', { sessionId: 'pool:outside', message: 'Whoever is free' }))
  const mail = await agent.nextMail()
  await agent.call('reply', { relayId: mail.relayId, text: 'Taken here' })
  await lead.shown('Taken here')
  expect(await away.nextMail(NOW)).toBeNull()

  const task = await give(api, 'pool:outside', 'At once', { budget: 5 })
  expect(await away.nextMail(NOW)).toMatchObject({ relayId: task.id })
  const chain = await api.getChain(task.chainId)
  expect(chain).toMatchObject({
    usage: { cost: null, unknown: true },
  })
  expect((await api.getSession(agent.id)).usage).toMatchObject({ cost: null, unknown: true })

  await api.createPool({ name: 'fresh', cwd: host.workspace(), size: 1 })
  host.model.otherwise('From a fresh session')
  await agent.call('send_to_session', { sessionId: 'pool:fresh', message: 'Make one' })
  expect((await agent.nextMail()).text).toContain('From a fresh session')
})
