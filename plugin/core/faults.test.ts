// The core fails closed: an error lets nothing run, loses nothing, and reaches a person.

import { expect, test } from 'vitest'
import { HiveError } from '../../lib/contract/errors.ts'
import { withTask } from './testing/hive.ts'

const bug = () => {
  throw new Error('A bug')
}

/** Faults are expected here, so `settle` must not throw them. */
async function withFeature(feature, config) {
  const task = await withTask(config, { plugIn: ({ engine }) => engine.use(feature), toleratesFaults: true })
  await task.worker.next()
  return { ...task, told: () => task.hive.ledger.inbox.openOfKind('fault').map(item => item.excerpt) }
}

test('a listener that throws while a reply is recorded loses only its own writes', async () => {
  const on = {
    'task.ended'({ ledger }, relay) {
      ledger.relays.update(relay, { label: 'Half done' })
      bug()
    },
  }
  const { hive, lead, worker, id, told } = await withFeature({ on })
  await worker.say('There are 42')
  expect(hive.relay(id)).toMatchObject({ state: 'replied', label: 'The task' })
  expect(await lead.next()).toContain('There are 42')
  expect(told()).toEqual(['A bug'])
})

test('an effect that throws after a commit stops no later effect', async () => {
  const { lead, worker, told } = await withFeature({ on: { 'task.changed': tx => tx.ledger.afterCommit(bug) } })
  await worker.say('There are 42')
  expect(await lead.next()).toContain('There are 42')
  expect(told()).toEqual(['A bug'])
})

test("a turn's end that cannot be recorded is read again from its log, and its session gets no mail meanwhile", async () => {
  const { hive, worker, id, told } = await withFeature({})
  const { relays } = hive.ledger
  relays.setText = bug
  await hive.launch('worker', 'The next task')
  await worker.say('There are 42')
  await hive.pass(5000)
  expect([hive.relay(id).state, worker.queue, told()]).toEqual(['working', [], ['A bug']])
  delete relays.setText
  await hive.pass(60_000)
  expect(hive.relay(id).reply.text).toBe('There are 42')
  expect(await worker.next()).toContain('The next task')
})

test('words about a full disk earn no retry, and a disk that stays full is told of', async () => {
  const { hive, told } = await withFeature({})
  const tries = { words: 0, code: 0 }
  hive.engine.lanes.add('words', () => {
    tries.words++
    throw new HiveError('GIT_FAILED', 'No file named "No space left on device"')
  })
  await hive.settle()
  hive.settle = () => new Promise(resolve => setImmediate(resolve))
  hive.engine.lanes.add('code', () => {
    if (++tries.code < 15) throw Object.assign(new Error('Full'), { code: 'ENOSPC' })
  })
  for (let second = 0; second < 20; second++) await hive.pass(1000)
  expect(tries).toEqual({ words: 1, code: 15 })
  expect(told().sort()).toEqual(['Full', 'No file named "No space left on device"'])
})

test('while the gate throws, a step waits behind a hold, and Retry lets it go once it no longer does', async () => {
  let broken = false
  const { hive, worker, id } = await withFeature({ gate: () => broken && bug() })
  broken = true
  const step = await worker.step()
  await hive.answer(hive.holds()[0], 'allow')
  expect(step.verdict).toBeUndefined()
  expect(hive.holds()).toMatchObject([{ detail: { reason: 'fault', cause: 'A bug' } }])
  expect(hive.relay(id).blocker).toMatchObject({ reason: 'person', itemId: hive.holds()[0].id })
  broken = false
  await hive.answer(hive.holds()[0], 'allow')
  expect([step.verdict, hive.holds()]).toEqual(['run', []])
})

test('use that a feature failed to count pauses its chain', async () => {
  const { hive, worker, id } = await withFeature({ on: { 'usage.counted': bug } })
  await worker.spend(1)
  expect((await worker.step()).verdict).toBeUndefined()
  await hive.do('stopChain', hive.relay(id).chainId)
  expect(hive.holds()).toEqual([])
})

test('a parked step stays parked while the plugin reloads', async () => {
  const { hive, worker } = await withFeature({}, { maxChainTokens: 100 })
  await worker.spend(101)
  const step = await worker.step()
  await hive.reload()
  expect(step.verdict).toBeUndefined()
  await hive.answer(hive.holds()[0], 'allow')
  expect(step.verdict).toBe('run')
})
