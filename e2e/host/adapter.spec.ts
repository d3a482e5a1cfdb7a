// What the relay rules take for granted, pinned on the real host.

import { existsSync } from 'node:fs'
import { writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { isWider } from '../../plugin/core/permissions.ts'
import { command } from '../relays/helpers.ts'
import { call, eventually, expect, fail, gate, test, withUsage } from '../support/index.ts'
import { adapterOf, mail, PROBED, told, turnEventsOf } from './probe.ts'

test.use({ hostOptions: PROBED })
test.afterEach(({ host }) => expect(host.log).not.toContain('fault:'))

test("a title's use is told, which no log has", async ({ host }) => {
  const session = await host.session('')
  await session.script('Twelve.').prompt('Count the apples in the big red barn')
  const [{ use }] = await told(host, session, 'host-spent', 1)
  expect(use).toMatchObject({ provider: 'deepseek-official', model: expect.stringContaining('deepseek') })
  expect(use.input * use.output).toBeGreaterThan(0)
})

test('every turn ends once and before idle, and replay tells what was told live', async ({ host }) => {
  const adapter = adapterOf(host)
  const session = await host.session('Varied')
  await session.run(call('read', { file_path: 'missing.txt' }), withUsage('Done.', { input: 7, output: 3, cached: 5 }))
  await session.run(fail(402, 'Insufficient Balance'))
  await session.run(fail(400, 'Bad request'))

  const silent = gate()
  await session.script(silent.holdHeaders('Never said.')).prompt()
  await silent.reached
  await adapter.stop(session.id)
  await told(host, session, 'turn-ended', 4)
  expect(await adapter.factsSince(session.id, -1)).toEqual(await turnEventsOf(host, session))

  await session.script(call('wait_for_cancel', {})).prompt()
  await told(host, session, 'tool-started', 2)
  await session.cancel()
  const ends = await told(host, session, 'turn-ended', 5)

  expect(ends.map(({ turn, ending, text }) => [turn, ending.kind, ending.quota, text])).toEqual([
    [1, 'completed', undefined, 'Done.'],
    [2, 'failed', true, ''],
    [3, 'failed', false, ''],
    [4, 'stopped', undefined, ''],
    [5, 'stopped', undefined, ''],
  ])
  const all = await adapter.told(session.id)
  for (const end of ends)
    expect(all[all.findIndex(({ seq, type }) => seq === end.seq && type === end.type) + 1]).toMatchObject({
      status: 'idle',
    })
  expect((await told(host, session, 'responded'))[1].use).toMatchObject({
    input: 7,
    output: 3,
    model: expect.stringMatching(/./),
  })
  expect((await told(host, session, 'tool-finished')).at(-1).delivered).toBe(false)
  const live = await turnEventsOf(host, session)
  expect(await adapter.factsSince(session.id, -1)).toEqual(live)
  expect(await adapter.factsSince(session.id, live[3].seq)).toEqual(live.slice(4))
})

test('mail is read once, however often it is handed over', async ({ host }) => {
  const adapter = adapterOf(host)
  const session = await host.session('Reader')
  const since = await adapter.cursor(session.id)
  const [first, second] = [mail('First'), mail('Second')]
  const busy = gate()
  session.script(busy.hold('Read.'))

  expect(await adapter.deliverTwice(session.id, first, 'followup', since)).toEqual([true, true])
  await busy.reached
  await adapter.deliverTwice(session.id, second, 'followup', since)
  busy.open()
  await session.turnsEnded(2)

  expect(await adapter.offer(session.id, first, 'steer', since)).toBe(false)
  expect(session.inputs).toEqual(['First', 'Second'])
  expect((await told(host, session, 'read')).map(({ input }) => input.id)).toEqual([first.id, second.id])
  expect((await adapter.told(session.id)).map(({ type }) => type)).not.toContain('mail-removed')
})

test('mail wakes its session from a stranded queue, and right after a turn ends', async ({ host }) => {
  const adapter = adapterOf(host)
  const session = await host.session('Stranded')
  const busy = gate()
  await session.script(busy.hold('Never said.')).prompt()
  await busy.reached
  const stranded = mail('Stranded')
  await adapter.offer(session.id, stranded, 'followup', -1)
  await session.cancel()
  await session.turnsEnded()

  await adapter.deliverRightAfter('turn-ended', session.id, mail('Just too late'), 'followup', -1)
  await adapter.offer(session.id, stranded, 'followup', -1)
  await session.turnsEnded(3)
  // The cancelled prompt stays, unanswered, in the next request.
  expect(session.inputs).toEqual(['Go.', 'Go.\n\nStranded', 'Just too late'])
})

test("aborting a turn lets the rest of the queue run, and never touches a person's turn", async ({ host }) => {
  const adapter = adapterOf(host)
  const session = await host.session('Aborted')
  const [ours, theirs] = [gate(), gate()]
  session.script(ours.holdHeaders('Never said.'), theirs.hold('For the person.'))
  await adapter.offer(session.id, mail('Task'), 'followup', -1)
  await ours.reached
  await session.prompt('From the person')
  await adapter.offer(session.id, mail('Next task'), 'followup', -1)

  await adapter.abortTurn(session.id, 1)
  await theirs.reached
  await adapter.abortTurn(session.id, 1)
  await adapter.abortTurn(session.id, 2)
  theirs.open()

  const ends = await told(host, session, 'turn-ended', 3)
  expect(ends.map(({ ending }) => ending.kind)).toEqual(['stopped', 'completed', 'completed'])
  expect(session.inputs.at(-1)).toBe('Next task')
})

test("a person's removal of queued mail is told; an edit and our own withdrawal are not", async ({ host }) => {
  const adapter = adapterOf(host)
  const session = await host.session('Tidy')
  const busy = gate()
  await session.script(busy.hold('Done.')).prompt()
  await busy.reached
  const [edited, withdrawn, removed] = ['Edited', 'Withdrawn', 'Removed'].map(mail)
  for (const each of [edited, withdrawn, removed]) await adapter.offer(session.id, each, 'followup', -1)

  const update = (itemId, action) => host.rpc.call('session.updateQueue', { sessionId: session.id, itemId, action })
  await update(edited.id, { kind: 'edit', content: [{ type: 'text', text: 'Reworded' }] })
  expect(await adapter.revoke(session.id, withdrawn.id)).toBe(true)
  expect(await adapter.revoke(session.id, withdrawn.id)).toBe(false)
  await update(removed.id, { kind: 'remove' })

  expect((await told(host, session, 'mail-removed')).map(({ id }) => id)).toEqual([removed.id])
})

test('a job counts as background work until its session has read of its end', async ({ host }) => {
  const adapter = adapterOf(host)
  const session = await host.session('Builder')
  await command(host, session, '/permission danger-full-access')
  const busy = gate()
  const job = { command: 'true', description: 'Build', run_in_background: true }
  // The job's report waits in the queue for as long as the model's answer is held.
  const slowJob = { ...job, command: 'until [ -e go ]; do sleep 0.02; done' }
  await session.script(call('bash', slowJob), busy.hold('Started.')).prompt()
  await busy.reached
  const [work] = await adapter.backgroundWork(session.id)
  expect(work).toMatchObject({ kind: 'job' })

  await writeFile(join(session.cwd, 'go'), '')
  await told(host, session, 'background-changed', 2)
  expect(await adapter.backgroundWork(session.id)).toEqual([{ ...work, ended: true }])

  busy.open()
  await session.turnsEnded()
  expect((await told(host, session, 'read')).at(-1).input).toEqual({ kind: 'background', workId: work.id })
  expect(await adapter.backgroundWork(session.id)).toEqual([])
})

test('a subagent is background work of its parent, and one that we stop wakes no model', async ({ host, model }) => {
  const adapter = adapterOf(host)
  const session = await host.session('Parent')
  const [finishes, isStopped] = [gate(), gate()]
  const delegate = call('subagent', { description: 'Look', prompt: 'Look around', run_in_background: true })

  model.otherwise(finishes.hold(withUsage('Found it.', { input: 20, output: 2 })))
  await session.run(delegate, 'Started.')
  await finishes.reached
  const [work] = await adapter.backgroundWork(session.id)
  expect(work).toMatchObject({ kind: 'subagent' })
  session.script('Concluded.')
  finishes.open()
  await session.turnsEnded(2)
  expect((await told(host, session, 'read')).at(-1).input).toEqual({ kind: 'background', workId: work.id })
  expect(await told(host, session, 'background-spent')).toMatchObject([
    { workId: work.id, use: { input: 20, output: 2 } },
  ])
  expect(await adapter.backgroundWork(session.id)).toEqual([])
  expect(await adapter.participant(work.id)).toMatchObject({ subagent: true })

  model.otherwise(isStopped.hold('Never said.'))
  await session.run(delegate, 'Started again.')
  await isStopped.reached
  const asked = session.requests.length
  const [second] = await adapter.backgroundWork(session.id)
  await adapter.stopBackgroundWork(session.id, second.id)
  await session.turnsEnded(4)
  expect(await adapter.status(second.id)).toBe('cold')
  expect(await adapter.backgroundWork(session.id)).toEqual([])
  expect(session.requests).toHaveLength(asked)
})

test('a question is answered once, and a wrong answer leaves it open', async ({ host }) => {
  const adapter = adapterOf(host)
  const session = await host.session('Curious')
  const questions = [{ id: 'colour', question: 'Which?', options: [{ label: 'Red' }, { label: 'Blue' }] }]
  await session.script(call('ask_user_question', { questions })).prompt()
  const [{ prompt }] = await told(host, session, 'prompt-opened')
  const [{ callId }] = await told(host, session, 'tool-started')
  expect(prompt).toMatchObject({ kind: 'question', callId, answerable: true, questions })

  const choose = label => ({ answers: [{ id: 'colour', selected: [label] }] })
  await expect(adapter.answerPrompt(prompt.id, choose('Green'))).rejects.toThrow('INVALID_ARGUMENT')
  // As DSH's own page answers.
  const result = { ok: true, value: { sessionId: session.id, answer: choose('Blue') } }
  await fetch(`${host.url}/api/respond`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ type: 'client-response', rpcId: prompt.id, result }),
  })

  const closed = await eventually(async () => (await adapter.told(session.id)).find(({ id }) => id === prompt.id))
  expect(closed).toEqual({ type: 'prompt-closed', id: prompt.id, answer: choose('Blue') })
  expect(await adapter.answerPrompt(prompt.id, choose('Red'))).toBe(false)
})

test('a new session shows in DSH before its first task, and calls no model', async ({ host, page }) => {
  const adapter = adapterOf(host)
  const created = await adapter.createSession({ cwd: host.workspace(), title: 'Spawned 评审', preset: 'minimal' })
  const session = host.adopt(created.id)
  expect(created).toMatchObject({ title: 'Spawned 评审', cwd: host.workspace(), preset: 'minimal', tokens: 0 })
  expect((await host.rpc.sessions()).find(({ sessionId }) => sessionId === created.id).blank).toBe(false)
  expect(session.requests).toEqual([])
  expect(await turnEventsOf(host, session)).toEqual([])

  await page.goto(host.url)
  await page.getByText('Spawned 评审').first().click()
  await adapter.offer(session.id, mail('First task'), 'followup', -1)
  await expect(page.getByText('OK.', { exact: true })).toBeVisible()

  await expect(adapter.createSession({ cwd: 'relative' })).rejects.toThrow('not an absolute path')
  await expect(adapter.createSession({ cwd: join(session.cwd, 'missing') })).rejects.toThrow('no folder')
  await expect(adapter.createSession({ cwd: session.cwd, preset: 'nope' })).rejects.toThrow(/Use one of: .*standard/)
})

test('a new session has no wider permissions than its creator', async ({ host }) => {
  const adapter = adapterOf(host)
  const [careful, usual] = await host.sessions('Careful', 'Usual')
  expect(isWider(await adapter.permissionsOf(usual.id), await adapter.permissionsOf(careful.id))).toBe(false)
  await command(host, careful, '/permission read-only')
  expect(isWider(await adapter.permissionsOf(usual.id), await adapter.permissionsOf(careful.id))).toBe(true)
  expect(isWider(await adapter.permissionsOf(careful.id), await adapter.permissionsOf(usual.id))).toBe(false)

  const spawned = host.adopt(
    (
      await adapter.createSession({
        cwd: careful.cwd,
        creatorId: careful.id,
        limit: await adapter.permissionsOf(careful.id),
      })
    ).id,
  )
  await spawned.run(call('write', { file_path: 'a.txt', content: 'x' }), 'Tried.')
  expect((await spawned.result('write')).text).toContain('read-only')
  expect(existsSync(join(careful.cwd, 'a.txt'))).toBe(false)
  expect(isWider(await adapter.permissionsOf(spawned.id), await adapter.permissionsOf(careful.id))).toBe(false)

  const unconfined = {
    cwd: usual.cwd,
    preset: 'cordis',
    creatorId: usual.id,
    limit: await adapter.permissionsOf(usual.id),
  }
  await expect(adapter.createSession(unconfined)).rejects.toThrow('WIDER_PERMISSIONS')
})

test('a shutdown tells nothing; after it, logs are read cold and a wake restores the preset', async ({ host }) => {
  const adapter = adapterOf(host)
  const cut = await host.session('Cut', { preset: 'minimal' })
  const stopped = await host.session('Stopped')
  const [busy, silent] = [gate(), gate()]
  await stopped.script(silent.holdHeaders('Never said.')).prompt()
  await cut.script(busy.hold('Never said.')).prompt()
  await Promise.all([busy.reached, silent.reached])
  await stopped.cancel()
  const [stop] = await told(host, stopped, 'turn-ended')
  await adapter.offer(cut.id, mail('Queued'), 'followup', -1)
  await adapter.flush(cut.id)
  const logStart = host.log.length

  await host.restart('SIGTERM')
  expect(host.log.slice(logStart)).not.toMatch(/turn-ended|mail-removed|"status"/)

  expect((await adapter.factsSince(cut.id, -1)).at(-1)).toMatchObject({ ending: { kind: 'interrupted' } })
  expect(await adapter.factsSince(stopped.id, stop.seq)).toEqual([])
  expect((await adapter.transcript(cut.id, { limit: 10 })).entries[0]).toMatchObject({ kind: 'person', text: 'Go.' })
  expect(await adapter.participant(cut.id)).toMatchObject({ title: 'Cut', preset: 'minimal' })
  expect(await adapter.status(cut.id)).toBe('cold')
  expect(await adapter.factsSince('no/such 会话', -1)).toBeNull()
  await expect(adapter.wake('no-such-session')).rejects.toThrow('TARGET_NOT_FOUND')

  await Promise.all([adapter.wake(cut.id), adapter.wake(cut.id)])
  expect(await adapter.status(cut.id)).toBe('idle')
  expect(cut.requests).toHaveLength(1)
  await adapter.offer(cut.id, mail('Awake'), 'followup', await adapter.cursor(cut.id))
  expect((await cut.shown('Awake')).tools).toEqual(cut.requests[0].tools)
})
