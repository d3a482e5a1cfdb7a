import { expect, test } from 'vitest'
import { failed, TestHive } from '../testing/hive.ts'

async function fanOut(targets, options, config) {
  const hive = new TestHive(config)
  const lead = await hive.session('lead').personTypes()
  const ids = []
  for (const target of targets) ids.push(await lead.send(target, `Task for ${target}`, options))
  await lead.say('')
  const finish = async (id, text, ending) => {
    await hive.session(id).next()
    await hive.session(id).say(text, ending)
  }
  return { hive, lead, ids, finish }
}

test('a partial digest names who is still out, and doubles the window', async () => {
  const { hive, lead, finish } = await fanOut(['a', 'b', 'c'])
  await finish('a', 'From a')
  await hive.pass(59_999)
  expect(await lead.next()).toBeUndefined()
  await hive.pass(1)
  expect(await lead.next()).toMatch(/1 of 3.*From a.*Still out.*"B" \(b\).*"C" \(c\)/s)
  await lead.say('Waiting')

  await finish('b', 'From b')
  await hive.pass(119_999)
  expect(await lead.next()).toBeUndefined()
  await hive.pass(1)
  expect(await lead.next()).toMatch(/1 of 2.*From b/s)
})

test('a failure shortens the window to ten seconds', async () => {
  const { hive, lead, finish } = await fanOut(['a', 'b'])
  await finish('a', '', failed())
  await hive.pass(10_000)
  expect(await lead.next()).toContain('TARGET_FAILED: Its turn failed: Broken')
})

test('"all" sends no partial digest, and "each" does not wait', async () => {
  const all = await fanOut(['a', 'b'], { gather: 'all' })
  await all.finish('a', '', failed())
  await all.hive.pass(3_600_000)
  expect(await all.lead.next()).toBeUndefined()

  const each = await fanOut(['a', 'b'], { gather: 'each' })
  await each.finish('a', 'From a')
  expect(await each.lead.next()).toContain('From a')
})

test('a hand-over takes the place of the failure in the digest', async () => {
  const { hive, lead, ids, finish } = await fanOut(['a', 'b'])
  await lead.personTypes()
  await finish('a', '', failed())
  await finish('b', 'From b')
  await hive.do('retry', ids[0], { to: 'c' })
  await lead.say('Done chatting')
  expect(await lead.next()).toBeUndefined()
  await finish('c', 'From c')
  const digest = await lead.next()
  expect(digest).toMatch(/2 of 2.*From c.*From b/s)
  expect(digest).not.toContain('TARGET_FAILED')
})

test("a person's cancel is an outcome, and the sender's own is not", async () => {
  const { hive, lead, ids } = await fanOut(['a', 'b'])
  await hive.do('cancel', ids[0], 'lead')
  await hive.do('cancel', ids[1], 'user')
  const digest = await lead.next()
  expect(digest).toContain('CANCELLED: A person cancelled it.')
  expect(digest).not.toContain(ids[0])
})

test('a long digest keeps short replies whole and says how to read a shortened one', async () => {
  const { lead, ids, finish } = await fanOut(['a', 'b'])
  await finish('a', '长'.repeat(100_000))
  await finish('b', 'x'.repeat(5000))
  const digest = await lead.next()
  expect(digest).toContain('x'.repeat(5000))
  expect(digest).toContain(`Shortened from 100000 characters. Read it whole with list_relays(relayId="${ids[0]}")`)
  expect(digest.length).toBeLessThan(66_000)
})
