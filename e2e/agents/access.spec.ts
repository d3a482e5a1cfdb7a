import { once } from 'node:events'
import { readdirSync, readFileSync } from 'node:fs'
import { request } from 'node:http'
import { join } from 'node:path'
import { expect } from '../support/index.ts'
import { give, post, test } from './support.ts'

const OWNER = 'the-long-token-of-the-person'
test.use({ hostOptions: { config: { token: OWNER } } })

const LIST = { name: 'list_sessions' }

test('only a live agent token opens the door, and it opens nothing else', async ({ host, api, addAgent }) => {
  const agent = await addAgent(host, 'Codex')
  expect((await post(host, agent.token, LIST)).status).toBe(200)
  for (const token of [undefined, `${agent.token}0`, OWNER]) expect((await post(host, token, LIST)).status).toBe(401)
  const headers = { authorization: `Bearer ${agent.token}` }
  for (const path of ['api/v1/sessions', 'api/v1/backup', '']) {
    expect((await fetch(`${host.url}/hive/${path}`, { headers })).status).toBe(401)
  }
  for (const foreign of [{ host: 'other.example' }, { origin: 'https://other.example' }]) {
    const asked = request(`${host.url}/hive/mcp`, { method: 'POST', headers: { ...headers, ...foreign } }).end()
    expect((await once(asked, 'response'))[0].resume().statusCode).toBe(403)
  }

  const folder = join(host.home, 'session-hive')
  const files = readdirSync(folder).filter(name => name.startsWith('ledger'))
  const stored = files.map(name => readFileSync(join(folder, name), 'latin1')).join('')
  expect([stored.includes(agent.id), stored.includes(agent.token)]).toEqual([true, false])
  expect(JSON.stringify(await api.listAgents())).not.toContain(agent.token)

  await addAgent(host, 'Helper')
  const task = await give(api, agent.id, 'Work')
  await agent.nextMail()
  const child = await agent.call('send_to_session', { sessionId: 'Helper', message: 'Part' })
  const waiting = post(host, agent.token, { name: 'next_mail' })
  await agent.listening()
  await api.revokeAgent(agent.id)
  expect([(await waiting).status, (await post(host, agent.token, LIST)).status]).toEqual([401, 401])
  expect(await api.getRelay(task.id)).toMatchObject({ toTitle: 'Codex', error: { code: 'TARGET_UNAVAILABLE' } })
  expect((await api.getRelay(child.relayId)).state).toBe('cancelled')
  await expect(give(api, 'Codex', 'More')).rejects.toMatchObject({ code: 'TARGET_NOT_FOUND' })
  await expect(api.revokeAgent(agent.id)).rejects.toMatchObject({ status: 404 })
  expect(host.log).not.toMatch(/session-hive.*(error|fault)/i)
})

test("an agent can touch no other's work, and no file outside its folder", async ({ host, api, addAgent }) => {
  const [agent, other] = [await addAgent(host, 'Codex'), await addAgent(host, 'Other')]
  const { id: relayId } = await give(api, other.id, 'A secret')
  await other.nextMail()
  expect(await agent.call('reply', { relayId, text: 'Mine' })).toMatchObject({ ok: false, code: 'NO_TASK' })
  for (const tool of ['list_relays', 'cancel_relay']) {
    expect(await agent.call(tool, { relayId })).toMatchObject({ ok: false, code: 'FORBIDDEN' })
  }
  const outside = join(host.home, 'session-hive', 'ledger.sqlite')
  expect(await agent.call('render', { path: outside })).toMatchObject({ ok: false })
  const attached = await agent.call('send_to_session', { sessionId: 'Other', message: 'See', files: [outside] })
  expect(attached).toMatchObject({ ok: false })
  expect((await api.getRelay(relayId)).state).toBe('working')
})

test('bad input is refused with its cause', async ({ host, api, addAgent }) => {
  const agent = await addAgent(host, '  Claude\r\nCode ')
  const cwd = host.workspace()
  for (const [spec, message] of [
    [{ name: 'claude code', cwd }, /already/],
    [{ name: 'User', cwd }, /the person/],
    [{ name: ' ', cwd }, /"name"/],
    [{ name: 'New', cwd: 'relative' }, /absolute/],
    [{ name: 'New', cwd: join(cwd, 'missing') }, /no folder/],
  ]) {
    await expect(api.addAgent(spec)).rejects.toThrow(message)
  }

  const { tools } = await agent.sdk.listTools()
  const names = 'cancel_relay list_relays list_sessions next_mail render reply send_to_session'
  expect(tools.map(tool => tool.name).sort()).toEqual(names.split(' '))
  expect(JSON.stringify(tools)).not.toMatch(/your turn/i)
  expect(agent.sdk.getInstructions()).toContain('"Claude Code"')
  const refused = await agent.sdk.callTool({ name: 'reply', arguments: { text: 'For whom?' } })
  expect(refused).toMatchObject({ isError: true, structuredContent: { error: expect.stringContaining('relayId') } })
  expect(JSON.parse(refused.content[0].text)).toEqual(refused.structuredContent)
  await expect(agent.nextMail({ waitSeconds: 'soon' })).rejects.toThrow(/waitSeconds/)
  await expect(agent.call('spawn_session')).rejects.toThrow(/no such tool/)
  expect((await post(host, agent.token, null, { body: '{"jsonrpc' })).status).toBe(400)
  expect((await post(host, agent.token, { ...LIST, padding: 'x'.repeat(3_000_000) })).status).toBe(413)

  const page = { name: 'render', arguments: { html: '<p>Yes?</p>', wait: true } }
  const giveUp = new AbortController()
  const flood = Array.from({ length: 40 }, () => post(host, agent.token, page, { signal: giveUp.signal }))
  expect((await Promise.any(flood)).status).toBe(429)
  giveUp.abort()
  await expect.poll(async () => (await post(host, agent.token, LIST)).status).toBe(200)
})
