import { describe, expect, test } from 'vitest'
import { failed, finish, launchAll, STOPPED, TestHive, withTask } from '../testing/hive.ts'

const statesOf = (hive, ids) => ids.map(id => hive.relay(id).state)

describe('cancel', () => {
  test("is for a person or the relay's sender, and only while it is open", async () => {
    const { hive, id } = await withTask()
    await expect(hive.do('cancel', id, 'worker')).rejects.toMatchObject({ code: 'FORBIDDEN' })
    expect(await hive.do('cancel', id, 'lead')).toMatchObject({ state: 'cancelled' })
    await expect(hive.do('cancel', id, 'user')).rejects.toMatchObject({ code: 'ALREADY_ENDED' })
  })

  test("from the turn that reads the worker's question spares that turn, and what it sent to others", async () => {
    const { hive, lead, worker, id } = await withTask()
    await worker.next()
    await worker.send('lead', 'May I give up?')
    await worker.say('')
    await lead.next()
    const other = await lead.send('spare', 'Take over')
    await hive.do('cancel', id, 'lead')
    expect(lead.turn).not.toBeNull()
    expect(hive.relay(other)).toMatchObject({ state: 'queued', parentId: null })
    await lead.say('')
    await finish(hive.session('spare'), 'Taken over')
    expect(await lead.next()).toContain('Taken over')
  })
})

describe('retry', () => {
  test('takes a new text, keeps the place in the chain, and works once', async () => {
    const { hive, lead, worker, id } = await withTask()
    await worker.next()
    await worker.say('', failed())
    await finish(lead)
    expect(hive.chainOf(id).failed).toBe(1)
    const retried = await hive.do('retry', id, { text: 'A gentler task' })
    expect(retried).toMatchObject({ from: 'lead', to: 'worker', retryOf: id, hop: 1 })
    expect(hive.chainOf(retried.id)).toMatchObject({ id: hive.relay(id).chainId, relays: 1, failed: 0 })
    expect(await finish(worker, 'It worked')).toContain('A gentler task')
    expect(await lead.next()).toContain('It worked')
    await expect(hive.do('retry', id, {})).rejects.toMatchObject({ code: 'ALREADY_RETRIED' })
  })

  test('that is refused leaves the task as it was', async () => {
    const { hive, id } = await withTask({ maxQueued: 1 })
    await hive.launch('full', 'Fills the queue')
    for (const [change, code] of [
      [{ to: 'lead' }, 'SELF_TARGET'],
      [{ to: 'full' }, 'QUEUE_FULL'],
      [{ text: ' ' }, 'INVALID_ARGUMENT'],
    ])
      await expect(hive.do('retry', id, change)).rejects.toMatchObject({ code })
    expect(hive.relay(id)).toMatchObject({ state: 'queued', retriedAs: null })
  })

  test('to another session stops the first, and a call that blocks gets the new reply', async () => {
    const hive = new TestHive()
    const lead = await hive.session('lead').personTypes()
    const id = await lead.send('worker', 'The task', { wait: true })
    await hive.session('worker').next()
    await hive.do('retry', id, { to: 'spare' })
    expect([hive.session('worker').turn, lead.wait.over]).toEqual([null, undefined])
    await finish(hive.session('spare'), 'From the spare')
    expect(lead.wait.result).toMatchObject({ waited: 'ended', relay: { reply: { text: 'From the spare' } } })
  })

  test("of a part that nobody waits for any more is the person's own task", async () => {
    const { hive, worker, id } = await withTask()
    await worker.next()
    const part = await worker.send('helper', 'A part')
    await hive.do('cancel', id, 'user')
    const retried = await hive.do('retry', part, {})
    expect(retried).toMatchObject({ from: 'user', to: 'helper', parentId: null, state: 'queued' })
    expect(retried.chainId).not.toBe(hive.relay(id).chainId)
  })
})

describe('a worker that a person stopped', () => {
  async function stopped() {
    const task = await withTask()
    await task.worker.next()
    await task.worker.say('Half done', STOPPED)
    const [hold] = task.hive.holds()
    expect(task.hive.relay(task.id)).toMatchObject({ state: 'waiting', blocker: { reason: 'person', itemId: hold.id } })
    return { ...task, hold }
  }

  test('reads no other task meanwhile, and goes on with its own first after Continue', async () => {
    const { hive, lead, worker, hold } = await stopped()
    await hive.launch('worker', 'The next task')
    expect(await worker.next()).toBeUndefined()
    await hive.answer(hold, 'allow')
    await finish(worker, 'Carried on')
    expect(await lead.next()).toContain('Carried on')
    expect(await worker.next()).toContain('The next task')
  })

  test('is not woken again after Cancel, and its sender is told', async () => {
    const { hive, lead, worker, hold } = await stopped()
    await hive.answer(hold, 'deny')
    expect(await lead.next()).toContain('CANCELLED')
    expect(await worker.next()).toBeUndefined()
  })

  test('takes a correction from the dashboard as part of the same task', async () => {
    const { hive, worker, id } = await stopped()
    expect(await hive.launch('worker', 'Use the other file', { corrects: true })).toBe(id)
    expect(await finish(worker, 'Corrected')).toContain('Use the other file')
    expect([hive.relay(id).reply.text, hive.holds()]).toEqual(['Corrected', []])
  })

  test('has a hold that takes one answer, and never "always"', async () => {
    const { hive, hold } = await stopped()
    await expect(hive.answer(hold, 'always')).rejects.toMatchObject({ code: 'INVALID_ARGUMENT' })
    await hive.answer(hold, 'allow')
    await expect(hive.answer(hold, 'deny')).rejects.toMatchObject({ code: 'ALREADY_ANSWERED' })
  })
})

test('stopping a chain cancels what runs and what is queued, keeps what has replied, and spares other chains', async () => {
  const hive = new TestHive()
  const ids = await launchAll(hive, ['quick', 'busy', 'busy'], ['Done', 'Running', 'Queued'])
  const other = await hive.launch('busy', 'Unrelated')
  await finish(hive.session('quick'))
  await hive.session('busy').next()
  expect(await hive.do('stopChain', hive.relay(ids[0]).chainId)).toMatchObject({ state: 'stopped', open: 0 })
  expect(await finish(hive.session('busy'))).toContain('Unrelated')
  expect(statesOf(hive, [...ids, other])).toEqual(['replied', 'cancelled', 'cancelled', 'replied'])
})

test('"always" releases what other holds keep at the same boundary, and "deny" fails only its own', async () => {
  const hive = new TestHive()
  const ids = []
  for (const [sender, destination] of [
    ['a', '/other'],
    ['b', '/other'],
    ['c', '/third'],
  ]) {
    const session = await hive.session(sender).personTypes()
    ids.push(await session.send('far', 'A task', { crossings: [{ kind: 'workspace', source: '/work', destination }] }))
  }
  const holdOf = id => hive.holds().find(hold => hold.id === hive.relay(id).blocker.itemId)
  await hive.answer(holdOf(ids[0]), 'always')
  expect(statesOf(hive, ids)).toEqual(['queued', 'queued', 'held'])
  await hive.answer(holdOf(ids[2]), 'deny')
  expect(statesOf(hive, ids)).toEqual(['queued', 'queued', 'failed'])
  expect([hive.relay(ids[2]).error.code, hive.holds()]).toEqual(['DENIED', []])
})
