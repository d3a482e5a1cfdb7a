// Each host reaches a real broker through a proxy that limits its rate.

import { randomBytes } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { expect, test, vi } from 'vitest'
import { mailOf, until, withBroker } from './testing/hives.ts'

vi.setConfig({ testTimeout: 150_000 })
const { hives } = withBroker()

async function overSlowLinks(size) {
  const [a, b] = await hives('ab')
  for (const { cable } of [a, b]) cable.bitsPerSecond = 10_000_000
  const content = randomBytes(size)
  const isWhole = ([path]) => readFileSync(path).equals(content)
  return { a, b, content, isWhole }
}

test('a 15 MB file crosses once at 10 Mbit/s, other mail passes it on both legs, and its follow-up does not', async () => {
  const { a, b, content, isWhole } = await overSlowLinks(15_000_000)
  const other = b.add('Other')
  await until(() => a.sessions.get('Other'))
  const id = await a.launch('B', 'Read it', { files: [(await a.files.store('large.bin', content)).id] })
  const next = await a.launch('B', 'Then sum it up')

  for (const { cable } of [a, b]) {
    await until(() => cable.bytes > 1_000_000, 60_000)
    const small = await a.launch('Other', 'Small')
    await mailOf(other)
    await other.say('Done')
    await a.reaches(small, 'replied')
    expect([b.stateOf(id), b.stateOf(next)]).toEqual([undefined, undefined])
  }

  await until(() => b.stateOf(next) && a.hasSentAll(), 60_000)
  expect(await mailOf(b.worker)).toContain('Read it')
  expect(isWhole(b.files.pathsOf(id, 'request'))).toBe(true)
  for (const { cable, warnings } of [a, b]) expect([cable.bytes < 21_000_000, warnings]).toEqual([true, []])
})

test("a reply's file crosses once, though the turn's end is reported meanwhile", async () => {
  const { a, b, content, isWhole } = await overSlowLinks(3_000_000)
  const id = await a.launch('B', 'Write')
  await mailOf(b.worker)
  const files = [(await b.files.store('large.bin', content)).id]
  await b.worker.call(caller => b.relays.reply(caller, { text: 'Written', status: 'done', extras: { files } }))
  await until(() => b.cable.bytes > 1_000_000)
  await b.worker.say('')
  await until(() => a.stateOf(id) === 'replied' && b.hasSentAll(), 60_000)
  expect(isWhole(a.files.pathsOf(id, 'reply'))).toBe(true)
  expect(b.cable.bytes).toBeLessThan(5_000_000)
})

test('a download that is cut off starts again, and a cancel passes the file of its task', async () => {
  const { a, b, content, isWhole } = await overSlowLinks(2_000_000)
  const files = [(await a.files.store('large.bin', content)).id]
  const id = await a.launch('B', 'Read it', { files })
  await until(() => b.cable.bytes > 1_000_000)
  b.cable.cut()
  await until(() => !b.isConnected())
  b.cable.mend()
  await until(() => b.stateOf(id) && a.hasSentAll())
  expect(isWhole(b.files.pathsOf(id, 'request'))).toBe(true)

  const [sent, received] = [a.cable.bytes, b.cable.bytes]
  const unwanted = await a.launch('B', 'Read it again', { files })
  await until(() => a.cable.bytes > sent + 200_000)
  await a.do('cancel', unwanted, 'user')
  await b.reaches(unwanted, 'cancelled')
  expect(b.cable.bytes - received).toBeLessThan(content.length)
})
