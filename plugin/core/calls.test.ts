import { expect, test } from 'vitest'
import { TestHive } from './testing/hive.ts'

async function spawning(maxChainRelays) {
  const hive = new TestHive({ maxChainRelays })
  const lead = await hive.session('lead').personTypes()
  const spawn = (...creates) =>
    lead.call(caller => Promise.allSettled(creates.map(create => hive.relays.spawn(caller, 'Helper', create))))
  return { hive, spawn, counted: () => hive.history.chains({ limit: 1 }).items[0].relays }
}

test('of two spawns that race for the last of the allowance, one is refused and a person is asked', async () => {
  const { hive, spawn, counted } = await spawning(1)
  let created = 0
  const create = async () => ++created
  expect(await spawn(create, create)).toMatchObject([{ value: 1 }, { reason: { code: 'CHAIN_LIMIT' } }])
  expect([created, counted(), hive.holds()]).toMatchObject([1, 1, [{ detail: { reason: 'relays' } }]])
})

test('a session that could not be created uses none of the allowance', async () => {
  const { spawn, counted } = await spawning(1)
  expect(await spawn(() => Promise.reject(new Error('No such preset')))).toMatchObject([
    { reason: { message: 'No such preset' } },
  ])
  expect(counted()).toBe(0)
  expect(await spawn(async () => 'made')).toMatchObject([{ value: 'made' }])
})
