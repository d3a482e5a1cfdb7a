import { expect, test } from 'vitest'
import { acceptClaim, rejectClaim, requireVerifier } from '../public.ts'
import { finish, TestHive } from '../testing/hive.ts'

/** Every task whose text begins with "Verify" has one verifier, which the test answers for. */
async function withVerifier(config = {}, verify = () => {}) {
  const [claims, abandoned] = [[], []]
  const verifier = {
    name: 'landing',
    verify(tx, claim) {
      claims.push(claim)
      verify(tx, claim)
    },
    abandon: (_tx, claim) => abandoned.push(claim),
    blockerOf: () => ({ reason: 'landing', branch: 'night' }),
  }
  const created = (tx, { id, label }) => label.startsWith('Verify') && requireVerifier(tx, id, 'landing')
  const hive = new TestHive(config, {
    toleratesFaults: true,
    plugIn: ({ engine }) => engine.use({ verifiers: [verifier], on: { 'task.created': created } }),
  })
  const worker = hive.session('worker')
  const judge = async (verdict, claim = claims.at(-1)) => {
    const objection = { code: 'CHECK_FAILED', summary: 'Red', reasons: 'Two tests fail.' }
    const counted = hive.engine.run(tx => verdict(tx, claim, objection))
    await hive.settle()
    return counted
  }
  return { hive, worker, claims, abandoned, judge, id: await hive.launch('worker', 'Verify this') }
}

test("a crash of the worker's process costs an attempt, and the last one fails the task with its cause", async () => {
  const { hive, worker, id } = await withVerifier()
  const crash = { kind: 'failed', cause: 'Out of memory', quota: false, crashed: true }
  for (const told of ['Verify this', 'Out of memory\nThis is attempt 2 of 3', 'attempt 3 of 3']) {
    expect(await worker.next()).toContain(told)
    await worker.say('', crash)
  }
  expect(hive.relay(id)).toMatchObject({
    error: { code: 'TARGET_FAILED', message: expect.stringContaining('Out of memory') },
    verification: { state: 'failed', attempts: 3 },
  })
})

test('a rejected claim goes back to its worker before new tasks, and an accepted one is the reply', async () => {
  const { hive, worker, judge, id } = await withVerifier()
  await hive.launch('worker', 'Another task')
  await finish(worker, 'First try')
  expect(hive.relay(id)).toMatchObject({ state: 'waiting', blocker: { reason: 'landing' } })
  expect(hive.relay(id).reply).toBeUndefined()
  expect(await worker.next()).toBeUndefined()

  await judge(rejectClaim)
  expect(await finish(worker, 'Second try')).toMatch(/Two tests fail\.\nThis is attempt 2 of 3/)
  await judge(acceptClaim)
  expect(hive.relay(id)).toMatchObject({
    reply: { text: 'Second try' },
    verification: { state: 'passed', attempts: 2 },
  })
  expect(await worker.next()).toContain('Another task')
})

test('the task fails after its last attempt, and keeps the claim', async () => {
  const { hive, worker, judge, id } = await withVerifier()
  for (const text of ['One', 'Two', 'Three']) {
    await finish(worker, text)
    await judge(rejectClaim)
  }
  expect(hive.relay(id)).toMatchObject({
    error: { code: 'CHECK_FAILED' },
    verification: { state: 'failed', attempts: 3 },
    verificationDetail: { claim: 'Three', rejections: [{ attempt: 1 }, { attempt: 2 }, { attempt: 3 }] },
  })
})

test('a claim by tool is verified once its turn is over, and holds no slot or deadline', async () => {
  const { hive, worker, claims, id } = await withVerifier({ maxRunning: 1, relayDeadlineMs: 1000 })
  await worker.next()
  await worker.reply('By tool')
  expect(claims).toEqual([])
  await worker.say('More words')
  await hive.pass(5000)
  expect(hive.relay(id)).toMatchObject({ state: 'waiting', verificationDetail: { claim: 'By tool' } })
  expect(claims).toHaveLength(1)
  const other = hive.session('other')
  await hive.launch('other', 'Meanwhile')
  expect(await other.next()).toContain('Meanwhile')
})

test('a restart asks the verifier again and costs no attempt, and a cancel voids the verdict', async () => {
  const { hive, worker, claims, abandoned, judge, id } = await withVerifier()
  await finish(worker)
  await hive.restart()
  expect(claims).toEqual([claims[0], claims[0]])
  await hive.do('cancel', id, 'user')
  expect(abandoned).toEqual([claims[0]])
  expect(await judge(acceptClaim)).toBe(false)
  expect(hive.relay(id)).toMatchObject({ state: 'cancelled', verification: { attempts: 1 } })
})

test('a turn that works for the task again voids the verdict, and costs no attempt', async () => {
  const { hive, worker, claims, judge, id } = await withVerifier()
  await worker.next()
  await worker.startWork('job')
  await worker.reply('Done')
  await worker.say('')
  await worker.readWorkReport()
  expect(await judge(acceptClaim)).toBe(false)
  await worker.say('The job has ended')
  expect(claims).toHaveLength(2)
  await judge(acceptClaim)
  expect(hive.relay(id)).toMatchObject({ reply: { text: 'Done' }, verification: { state: 'passed', attempts: 1 } })
})

test('a verifier that throws accepts nothing, and Retry asks it again', async () => {
  let broken = true
  const { hive, worker, id } = await withVerifier({}, (tx, claim) => {
    acceptClaim(tx, claim)
    if (broken) throw new Error('A bug')
  })
  await finish(worker)
  expect(hive.relay(id)).toMatchObject({ state: 'waiting', blocker: { reason: 'person', kind: 'hold' } })
  broken = false
  await hive.answer(hive.holds()[0], 'allow')
  expect(hive.relay(id)).toMatchObject({ state: 'replied', verification: { attempts: 1 } })
})
