// What happens to a host over a night: it is killed, sleeps, runs out of room, is restored and is reconfigured.

import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { rename, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { setTimeout as sleep } from 'node:timers/promises'
import { askApproval, itemOf, itemsOf } from '../inbox/support.ts'
import { allInputs, ask, delegate, launch, occurrences, relay, relaysOf } from '../relays/helpers.ts'
import { call, eventually, expect, fail, gate, test, together } from '../support/index.ts'
import {
  costlyLoop,
  expectBlocker,
  holdOfChain,
  holdsOfChain,
  marked,
  runOtherWork,
  STEPS_TO_LIMIT,
  TOKEN_LIMIT,
  TOKENS_A_STEP,
} from './support.ts'

const askPerson = call('ask_user_question', { questions: [{ id: 'name', question: 'What is it called?' }] })
const ANSWER = { answers: [{ id: 'name', selected: [], custom: 'Tidepool' }] }

test('a parked loop stays parked after a crash, with its true figure, and Continue resumes it', async ({
  bootHost,
}) => {
  const host = await bootHost({ config: { maxChainTokens: TOKEN_LIMIT } })
  const worker = await host.session('Worker')
  const loop = costlyLoop()
  worker.always(loop.step)
  const task = await launch(host, worker, marked('costly'))
  const hold = await holdOfChain(host, task.chainId)
  await runOtherWork(host)
  expect(loop.steps).toBe(STEPS_TO_LIMIT)

  await host.restart('SIGKILL')
  await runOtherWork(host)
  expect(loop.steps).toBe(STEPS_TO_LIMIT)
  expect(await holdsOfChain(host, task.chainId)).toMatchObject([
    { id: hold.id, detail: { reason: 'tokens', limit: TOKEN_LIMIT, used: STEPS_TO_LIMIT * TOKENS_A_STEP } },
  ])
  await expectBlocker(host, task.id, { reason: 'person', itemId: hold.id })

  await host.api.answerItem(hold.id, { decision: 'allow' })
  expect(await relay(host, worker, marked('costly'), 'replied')).toMatchObject({
    id: task.id,
    reply: { text: 'The loop is over.' },
    usage: { tokens: 8 * TOKENS_A_STEP },
  })
  expect(occurrences(worker.inputs, '<costly>')).toBe(1)
})

test('a backup from before a task ended is settled from the logs, and nothing runs twice', async ({ bootHost }) => {
  const host = await bootHost()
  const [lead, manager, worker, busy] = await host.sessions('Lead', 'Manager', 'Worker', 'Busy')
  const [working, own] = [gate(), gate()]
  manager.script(ask(worker, 'Running task'), 'The conclusion').always('A repeat')
  worker.script(working.hold('The part')).always('A repeat')
  await busy.script(own.hold('Own work done.'), 'The queued result').always('A repeat').prompt()
  await own.reached
  await lead.run(together(ask(manager, 'Waiting task'), ask(busy, 'Queued task')))
  await working.reached
  const { chainId } = await relay(host, manager, 'Waiting task', 'waiting')
  const backup = await (await host.api.backup()).bytes()
  working.open()
  own.open()
  await lead.turnsEnded(2)

  await host.stop()
  const folder = join(host.home, 'session-hive')
  rmSync(folder, { recursive: true })
  mkdirSync(folder)
  writeFileSync(join(folder, 'ledger.sqlite'), backup)
  await host.start()

  await expect.poll(() => host.api.getChain(chainId)).toMatchObject({ state: 'ended' })
  const replies = (await relaysOf(host, { chain: chainId })).map(one => one.reply?.text)
  expect.soft(replies).toEqual(['The conclusion', 'The queued result', 'The part'])
  const wakes = await Promise.all([lead, manager, worker, busy].map(session => allInputs(host, session)))
  expect(wakes.map(inputs => inputs.length)).toEqual([2, 2, 1, 2])
})

test('what happens while the ledger cannot be written reaches the inbox once it can', async ({ bootHost }) => {
  const host = await bootHost()
  const [asker, failing, worker] = await host.sessions('Asker', 'Failing', 'Worker')
  const { session: approver, item: approval } = await askApproval(host, 'Approver')
  const working = gate()
  worker.script(working.hold('Finished meanwhile.'))
  await launch(host, worker, 'A long task')
  await relay(host, worker, 'A long task', 'working')

  // Another writer's lock fails each write, as a full disk does.
  const rival = new DatabaseSync(join(host.home, 'session-hive/ledger.sqlite'), { timeout: 5000 })
  try {
    rival.exec('BEGIN IMMEDIATE')
    await asker.script(askPerson).prompt()
    await eventually(async () => (await asker.events('tool/call'))[0])
    await failing.run(fail(400, 'Out of cheese'))
    await approver.cancel()
    working.open()
    await Promise.all([approver.turnsEnded(), worker.turnsEnded()])
    await expect(launch(host, worker, 'Refused')).rejects.toMatchObject({ code: 'LEDGER_UNWRITABLE' })
  } finally {
    rival.close()
  }

  const question = await itemOf(host, asker, 'question')
  expect((await itemOf(host, failing, 'attention')).detail).toMatchObject({
    reason: 'failed',
    cause: expect.stringContaining('Out of cheese'),
  })
  await expect.poll(() => host.api.getItem(approval.id)).toMatchObject({ state: 'closed', closeReason: 'withdrawn' })
  expect((await relay(host, worker, 'A long task', 'replied')).reply.text).toBe('Finished meanwhile.')
  await host.api.answerItem(question.id, ANSWER)
  expect((await asker.result('ask_user_question')).text).toContain('Tidepool')
  expect((await host.api.health()).ledger.state).toBe('ok')
})

const DEADLINE_MS = 12_000

for (const [absence, leave, comeBack] of [
  ['is off', host => host.stop('SIGKILL'), host => host.start()],
  ['sleeps', host => process.kill(host.pid, 'SIGSTOP'), host => process.kill(host.pid, 'SIGCONT')],
] as const) {
  test(`nothing expires while the host ${absence}`, async ({ bootHost }) => {
    const host = await bootHost({ config: { relayDeadlineMs: DEADLINE_MS } })
    const worker = await host.session('Worker')
    const working = gate()
    worker.always(working.hold('Done in time.'))
    await launch(host, worker, 'Running task')
    await launch(host, worker, 'Queued task')
    await working.reached

    await leave(host)
    // Time itself is the input here.
    await sleep(DEADLINE_MS + 500)
    await comeBack(host)
    await runOtherWork(host)
    working.open()
    const outcomes = async () => (await relaysOf(host, { to: worker.id })).map(one => one.error?.code ?? one.state)
    await expect.poll(outcomes).toEqual(['replied', 'replied'])
  })
}

/** Has DSH reload the plugin, and waits for the new instance. */
async function saveConfig(host) {
  const patch = join(host.home, 'profiles/web/cordis.patch.yml')
  // In one step, or DSH may read the file while it is empty.
  await writeFile(`${patch}.new`, '- id: session-hive\n  config:\n    stallMs: 123456\n')
  await rename(`${patch}.new`, patch)
  await expect(async () => expect((await host.api.health()).limits.stallMs).toBe(123456)).toPass()
}

test('saving the config keeps an open question, and tells a blocked sender that its request goes on', async ({
  bootHost,
}) => {
  const host = await bootHost()
  const [asker, lead, worker] = await host.sessions('Asker', 'Lead', 'Worker')
  const working = gate()
  worker.script(working.hold('Worth the wait'))
  await asker.script(askPerson).prompt()
  await lead.script(delegate(worker, 'Slow question'), 'Moving on.').prompt()
  const question = await itemOf(host, asker, 'question')
  await working.reached

  await saveConfig(host)

  const told = (await lead.result('session_delegate')).text
  expect.soft(told).not.toMatch(/abort/i)
  expect.soft(told).toMatch(/goes on|continues|as mail/i)
  working.open()
  await lead.shown('Worth the wait')
  expect(occurrences(await allInputs(host, lead), 'Worth the wait')).toBe(1)

  expect(await itemsOf(host, asker, 'closed')).toEqual([])
  expect(await itemsOf(host, asker)).toMatchObject([{ id: question.id }])
  await host.api.answerItem(question.id, ANSWER)
  expect((await asker.result('ask_user_question')).text).toContain('Tidepool')
})

test('saving the config leaves parked steps parked, and both Continue and a prompt still reach them', async ({
  bootHost,
}) => {
  const host = await bootHost()
  const workers = await host.sessions('Continued', 'Prompted')
  const [continued, prompted] = workers
  const loops = workers.map(() => costlyLoop())
  const holds = []
  for (const [index, worker] of workers.entries()) {
    worker.always(loops[index].step)
    const { items } = await host.api.sendRelays({ to: [worker.id], text: 'Costly task', maxTokens: TOKEN_LIMIT })
    holds.push(await holdOfChain(host, items[0].chainId))
  }

  await saveConfig(host)
  await runOtherWork(host)
  expect(loops.map(loop => loop.steps)).toEqual([STEPS_TO_LIMIT, STEPS_TO_LIMIT])

  await host.api.answerItem(holds[0].id, { decision: 'allow' })
  expect((await relay(host, continued, 'Costly task', 'replied')).reply.text).toBe('The loop is over.')
  expect(await continued.turnsEnded()).toEqual(['completed'])

  await prompted.script('Nearly there.').prompt('How far are you?')
  await prompted.shown('How far are you?')
  await prompted.turnsEnded(2)
  expect(loops[1].steps).toBe(STEPS_TO_LIMIT)
})

test("an unread steer outlasts a person's Stop and a saved config, and is read once, within its task", async ({
  bootHost,
}) => {
  const host = await bootHost()
  const [corrected, handedOver, cancelled, spare] = await host.sessions('Corrected', 'Moved', 'Cancelled', 'Spare')
  const tasks = []
  for (const worker of [corrected, handedOver, cancelled]) {
    const busy = gate()
    worker.script(busy.hold('Never said.'))
    tasks.push(await launch(host, worker, 'Paint the fence'))
    await busy.reached
    await relay(host, worker, 'Paint the fence', 'working')
    await host.api.sendRelays({ to: [worker.id], text: marked('green'), mode: 'steer', expectReply: false })
  }

  await host.api.retryRelay(tasks[1].id, { to: spare.id })
  await host.api.cancelRelay(tasks[2].id)
  await corrected.cancel()
  await itemOf(host, corrected, 'hold')
  await saveConfig(host)
  await host.api.sendRelays({ to: [corrected.id], text: marked('two coats'), corrects: true })
  await relay(host, corrected, 'Paint the fence', 'replied')
  await relay(host, spare, 'Paint the fence', 'replied')

  expect(await allInputs(host, corrected)).toEqual([
    expect.any(String),
    expect.stringMatching(/<green>[\s\S]*<two coats>/),
  ])
  expect(await allInputs(host, spare)).toEqual([expect.stringMatching(/Paint the fence[\s\S]*<green>/)])
  const readings = []
  for (const each of [corrected, spare, handedOver, cancelled])
    readings.push(occurrences(await allInputs(host, each), '<green>'))
  expect(readings).toEqual([1, 1, 0, 0])
})
