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
