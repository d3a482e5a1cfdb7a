import { expect, test } from 'vitest'
import { Driver, failed } from '../testing/driver.ts'
import { cancel } from './ending.ts'
import { retry } from './launching.ts'

function fanOut(targets, options, config) {
  const hive = new Driver(config)
  const lead = hive.session('lead').personTypes()
  const ids = targets.map(target => lead.send(target, `Task for ${target}`, options))
  lead.say('')
  const finish = (id, text, ending) => {
    hive.session(id).next()
    hive.session(id).say(text, ending)
  }
  return { hive, lead, ids, finish }
}

test('a partial digest names who is still out, and doubles the window', () => {
  const { hive, lead, finish } = fanOut(['a', 'b', 'c'])
  finish('a', 'From a')
  hive.pass(59_999)
  expect(lead.next()).toBeUndefined()
  hive.pass(1)
  expect(lead.next()).toMatch(/1 of 3.*From a.*Still out.*"B" \(b\).*"C" \(c\)/s)
  lead.say('Waiting')

  finish('b', 'From b')
  hive.pass(119_999)
  expect(lead.next()).toBeUndefined()
  hive.pass(1)
  expect(lead.next()).toMatch(/1 of 2.*From b/s)
})

test('a failure shortens the window to ten seconds', () => {
  const { hive, lead, finish } = fanOut(['a', 'b'])
  finish('a', '', failed())
  hive.pass(10_000)
  expect(lead.next()).toContain('TARGET_FAILED: Its turn failed: Broken')
})

test('"all" sends no partial digest, and "each" does not wait', () => {
  const all = fanOut(['a', 'b'], { gather: 'all' })
  all.finish('a', '', failed())
  all.hive.pass(3_600_000)
  expect(all.lead.next()).toBeUndefined()

  const each = fanOut(['a', 'b'], { gather: 'each' })
  each.finish('a', 'From a')
  expect(each.lead.next()).toContain('From a')
})

test('a hand-over takes the place of the failure in the digest', () => {
  const { hive, lead, ids, finish } = fanOut(['a', 'b'])
  finish('a', '', failed())
  finish('b', 'From b')
  hive.on(ids[0], retry, { target: 'c' })
  expect(lead.next()).toBeUndefined()
  finish('c', 'From c')
  const digest = lead.next()
  expect(digest).toMatch(/2 of 2.*From c.*From b/s)
  expect(digest).not.toContain('TARGET_FAILED')
})

test("a person's cancel is an outcome, and the sender's own is not", () => {
  const { hive, lead, ids } = fanOut(['a', 'b'])
  hive.on(ids[0], cancel, 'lead', 'Mine')
  hive.on(ids[1], cancel, 'user', 'Theirs')
  const digest = lead.next()
  expect(digest).toContain('CANCELLED: Theirs')
  expect(digest).not.toContain('Mine')
})

test('a long digest keeps short replies whole and says how to read a shortened one', () => {
  const { lead, ids, finish } = fanOut(['a', 'b'])
  finish('a', '长'.repeat(100_000))
  finish('b', 'x'.repeat(5000))
  const digest = lead.next()
  expect(digest).toContain('x'.repeat(5000))
  expect(digest).toContain(`Shortened from 100000 characters. Read it whole with list_relays(relayId="${ids[0]}")`)
  expect(digest.length).toBeLessThan(66_000)
})
