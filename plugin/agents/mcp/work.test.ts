import { expect, test } from 'vitest'
import { connectAgent } from '../../../demo/host/agent-client.ts'
import { servedHive } from './testing/served-hive.ts'

const NOW = { waitSeconds: 0 }

async function withTaskInHand(config) {
  const { hive, url } = await servedHive(config)
  const { id: agentId, token } = await hive.outsideAgents.add({ name: 'Outsider', cwd: '/work' })
  const id = await hive.launch(agentId, 'Count')
  const client = await connectAgent(url, token)
  expect(await client.nextMail(NOW)).toMatchObject({ relayId: id })
  return { hive, client, id, agentId, connect: () => connectAgent(url, token) }
}

test('an agent that takes a task and dies gives up its slot, and may still reply if it comes back', async () => {
  const { hive, client, id, connect } = await withTaskInHand({ maxRunning: 1, stallMs: 1000 })
  const next = await hive.launch('worker', 'Next')
  expect(hive.relay(next).blocker).toEqual({ reason: 'slot' })
  await client.sdk.close()

  await expect.poll(() => hive.relay(id).blocker?.reason, { timeout: 30_000 }).toBe('silent')
  expect(await hive.session('worker').next()).toContain('Next')

  await (await connect()).call('reply', { relayId: id, text: '42' })
  expect(hive.relay(id)).toMatchObject({ state: 'replied', reply: { text: '42' } })
  const third = await hive.launch('other', 'Third')
  expect(hive.relay(third).blocker).toEqual({ reason: 'slot' })
})

test('revoking an agent fails its task, and frees its slot', async () => {
  const { hive, id, agentId } = await withTaskInHand({ maxRunning: 1 })
  await hive.launch('worker', 'Next')
  await hive.sessions.archive(agentId)
  expect(await hive.session('worker').next()).toContain('Next')
  expect(hive.relay(id).error.code).toBe('TARGET_UNAVAILABLE')
})

test("an agent's claim is reviewed whatever it calls meanwhile, and a rejection reaches it as mail", async () => {
  const { hive, url } = await servedHive()
  const { id: agentId, token } = await hive.outsideAgents.add({ name: 'Outsider', cwd: '/work' })
  const id = await hive.launch(agentId, 'Count', { reviewer: 'critic' })
  const client = await connectAgent(url, token)
  await client.nextMail(NOW)
  await client.call('reply', { relayId: id, text: '41' })
  await expect.poll(() => hive.relay(id).blocker?.reason, { timeout: 30_000 }).toBe('reviewer')
  const { relayId: reviewId } = hive.relay(id).blocker
  await client.call('send_to_session', { sessionId: 'other', message: 'Hello', expectReply: false })
  await client.call('cancel_relay', { relayId: 'all' })
  expect(hive.relay(id).blocker.relayId).toBe(reviewId)

  const critic = hive.session('critic')
  await critic.next()
  await critic.call(caller =>
    hive.relays.reply(caller, { text: 'One off', status: 'done', extras: { verdict: 'reject' } }),
  )
  await critic.say('')
  expect(JSON.stringify(await client.nextMail({ waitSeconds: 20 }))).toMatch(/One off.*attempt 2 of 3/)
})
