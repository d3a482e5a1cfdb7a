import { connectAgent } from '../../demo/host/agent-client.ts'
import { call, expect, gate } from '../support/index.ts'
import { test } from './support.ts'

test('an agent takes a task from a session and gives one, across kill -9', { tag: '@main' }, async ({
  bootHost,
  addAgent,
}) => {
  const host = await bootHost()
  const [lead, tester] = await host.sessions('Lead', 'Tester')
  const [agent, other] = [await addAgent(host, 'Claude Code'), await addAgent(host, 'Codex')]
  const testing = gate()
  tester.script(testing.hold('Never said'), 'All 42 pass.')

  await lead.run(call('send_to_session', { sessionId: ' claude CODE', message: 'Review the 迁移' }))
  const request = await agent.nextMail()
  expect(request).toMatchObject({ kind: 'request', text: expect.stringContaining('Review the 迁移') })
  const sent = await agent.call('send_to_session', { sessionId: 'Tester', message: 'Run the tests' })
  await testing.reached
  const cut = other.nextMail().catch(() => 'cut')
  await other.listening()

  const addLate = () => host.api.addAgent({ name: 'Late', cwd: host.workspace() }, { idempotencyKey: 'lost' })
  const [lost, repeated] = await Promise.all([addLate(), addLate()])
  expect(repeated).toEqual(lost)

  await host.restart('SIGKILL')
  const late = await addLate()
  expect(late.id).toBe(lost.id)
  await (await connectAgent(host.url, late.token)).sdk.close()
  await expect(addLate()).rejects.toMatchObject({ code: 'ALREADY_EXISTS' })
  expect(await cut).toBe('cut')
  expect(await agent.nextMail({ again: true })).toEqual(request)
  expect(await host.api.getRelay(request.relayId)).toMatchObject({ state: 'working', to: agent.id })
  const note = await agent.call('send_to_session', { sessionId: 'Codex', message: 'Under way', expectReply: false })
  expect(await other.nextMail()).toMatchObject({ kind: 'notice', text: expect.stringContaining('Under way') })

  const digest = await agent.nextMail()
  expect(digest).toMatchObject({ kind: 'digest', relayId: request.relayId })
  expect(digest.text).toContain('All 42 pass.')
  const reply = { relayId: request.relayId, text: 'Approved.' }
  expect(await agent.call('reply', reply)).toMatchObject({ ok: true, state: 'replied' })
  expect(await agent.call('reply', { ...reply, text: 'Twice' })).toMatchObject({ ok: false, code: 'ALREADY_ENDED' })
  await lead.shown('Approved.')

  const { chainId } = await host.api.getRelay(request.relayId)
  for (const { relayId } of [sent, note]) {
    expect(await host.api.getRelay(relayId)).toMatchObject({ chainId, parentId: request.relayId, from: agent.id })
  }
  await expect.poll(() => host.api.getChain(chainId)).toMatchObject({ state: 'ended', relays: 3, failed: 0 })
  expect(await agent.nextMail({ waitSeconds: 0 })).toBeNull()
  expect(lead.inputs.filter(input => input.includes('Approved.'))).toHaveLength(1)
})
