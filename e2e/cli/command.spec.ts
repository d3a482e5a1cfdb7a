import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { relayIn } from '../api/support.ts'
import { itemOf, needsApproval } from '../inbox/support.ts'
import { call, expect, fail, gate, test } from '../support/index.ts'
import { jsonOf, runCommand, startCommand } from './support.ts'

test('a task from an argument, a Windows file or a pipe arrives alike, and --wait prints the reply', {
  tag: '@main',
}, async ({ host, api }) => {
  const worker = (await host.session('审查员 One')).always('Line one\n行二')
  const file = join(host.workspace(), 'task.md')
  writeFileSync(file, '\ufeff审查 this\r\n\r\n  now\r\n')
  const runs = await Promise.all([
    runCommand(host, ['send', ' 审查员  one', '审查 this\n\n  now', '--wait']),
    runCommand(host, ['send', '--to', worker.id, '--file', file, '--wait']),
    runCommand(host, ['send', worker.id, '--wait'], { stdin: '审查 this\n\n  now\n' }),
    runCommand(host, ['send', worker.id, '审查 this', '-f', '-', '--wait'], { stdin: '  now' }),
  ])
  for (const run of runs) expect(run).toMatchObject({ code: 0, stdout: 'Line one\n行二\n' })
  const { items } = await jsonOf(host, ['relays', '--session', '审查员 one'])
  expect(items.map(({ text }) => text)).toEqual(Array(4).fill('审查 this\n\n  now'))
  expect((await api.listInbox({ session: worker.id })).items).toEqual([])
})

test('a fan-out prints each outcome and fails with its failure, and no text moves the cursor', async ({ host }) => {
  const hostile = 'Fine\x1b[2J\x1b]0;title\x07\rfake\x9b1A'
  const [good, bad] = await host.sessions('Good', 'Bad')
  good.script(hostile)
  bad.script(fail(400, 'No such model'))
  const watch = startCommand(host, ['watch'])
  await watch.printed('Watching')

  const sent = await runCommand(host, ['send', '-t', 'Good', '-t', 'Bad', hostile, '--wait'])
  expect(sent).toMatchObject({ code: 1, stdout: 'Good\n  Fine␛[2J␛]0;title␇␍fake�1A\n\n' })
  expect(sent.stderr).toMatch(/Bad: failed \(TARGET_FAILED\).*No such model.*1 of 2 ended without a reply/s)
  await watch.printed('No such model')
  await watch.printed('replied')
  watch.stop()

  const [relay] = (await jsonOf(host, ['relays', '--session', 'Good'])).items
  expect(relay.reply.text).toBe(hostile)
  const file = join(host.workspace(), 'chain.json')
  const views = [
    ['relays', '--chain', relay.id],
    ['relays', relay.id],
    ['inbox'],
    ['export', relay.chainId],
    ['export', relay.id, '--json'],
  ]
  for (const { stdout } of await Promise.all([...views.map(args => runCommand(host, args)), watch.ended])) {
    expect(stdout).toContain('Fine')
    expect(stdout).not.toMatch(/(?!\n)\p{Cc}/u)
  }
  await runCommand(host, ['export', relay.id, '-o', file])
  expect(readFileSync(file, 'utf8')).toContain(JSON.stringify(hostile))
})

test('a wait says that it needs a person, who answers an approval, a question and a page', { tag: '@main' }, async ({
  host,
}) => {
  const worker = await host.session('Worker')
  const questions = [{ id: 'db', question: 'Which database?', options: [{ label: 'Postgres' }, { label: 'SQLite' }] }]
  const html = '<button onclick="dshSurface.submit(1, \'one\')">One</button>'
  worker.script(needsApproval(), call('ask_user_question', { questions }), call('render', { html }), 'Released.')
  const waiting = startCommand(host, ['send', 'Worker', 'Release it', '--wait'])
  await waiting.printed('waits for you')

  const approval = await itemOf(host, worker, 'approval')
  expect((await runCommand(host, ['inbox', approval.id])).stdout).toMatch(/release\.txt.*answer \S+ allow\|deny/s)
  expect(await runCommand(host, ['answer', approval.id, 'Allow'])).toMatchObject({
    code: 0,
    stderr: expect.stringContaining('answered (allow)'),
  })
  await runCommand(host, ['answer', (await itemOf(host, worker, 'question')).id, 'sqlite'])
  await runCommand(host, ['answer', (await itemOf(host, worker, 'page')).id, 'Layout B', '--data', '{"layout":"b"}'])

  expect(await waiting.ended).toMatchObject({ code: 0, stdout: 'Released.\n' })
  expect((await worker.result('ask_user_question')).text).toContain('SQLite')
  expect((await worker.result('render')).text).toMatch(/layout.*b/)
})

test('a wait follows a hand-over, and a timeout leaves the work for cancel to stop', { tag: '@main' }, async ({
  host,
  api,
}) => {
  const [slow, quick] = await host.sessions('Slow', 'Quick')
  const busy = gate()
  slow.always(busy.hold('Never said.'))
  quick.script('Taken over.')
  const waiting = startCommand(host, ['send', 'Slow', 'Count', '--wait'])
  await busy.reached
  await api.retryRelay((await api.listRelays({ to: slow.id })).items[0].id, { to: quick.id })
  expect(await waiting.ended).toMatchObject({ code: 0, stdout: 'Taken over.\n' })

  const late = await runCommand(host, ['send', 'Slow', 'Count again', '--timeout', '1', '--json'])
  expect(late.code).toBe(3)
  const [{ id }] = JSON.parse(late.stdout).items
  await relayIn(api, id, 'working')
  expect(await jsonOf(host, ['cancel', id])).toMatchObject({ id, state: 'cancelled' })
})

test('sessions, doctor and open describe this host', async ({ host }) => {
  const worker = await host.session('Lone worker')
  const [sessions, doctor, opened] = await Promise.all([
    runCommand(host, ['sessions', 'lone', '--status', 'IDLE']),
    runCommand(host, ['doctor']),
    runCommand(host, ['open', 'lone worker', '--dsh'], { env: { BROWSER: 'no-such-browser' } }),
  ])
  expect(sessions.stdout.split('\n')[1].split(/ {2,}/)).toEqual([worker.id, 'Lone worker', 'idle', '0', 'project'])
  expect(doctor.code).toBe(0)
  for (const check of ['host', 'ledger', 'wake', 'tools', 'events'])
    expect(doctor.stdout).toMatch(new RegExp(`^ok +${check} `, 'm'))
  expect(opened).toMatchObject({
    stdout: `${host.url}/?session=${worker.id}\n`,
    stderr: expect.stringContaining('did not start'),
  })
})

test('bad input gets one line with the cause and the fix', async ({ host }) => {
  const [one, other] = await host.sessions('Twin', 'Twin')
  const [{ chainId }] = (await host.api.sendRelays({ to: [one.id], text: 'Go' })).items
  const cases = [
    [['cancel', chainId.toUpperCase()], 2, /is a chain, not a relay. Put --chain/],
    [['relays', chainId], 2, /Put --chain/],
    [['export', 'nope'], 1, /No chain or relay has the id nope/],
    [['export', chainId, '-o', host.workspace(), '--force'], 1, /is a folder. Add a name/],
    [['sessions', '--url', host.url.replace('http:', 'https:')], 1, /use http:\/\//],
    [['send', 'twin', 'Go'], 1, new RegExp(`(?=.*${one.id})(?=.*${other.id})`)],
    [['relays', '--session', 'twin'], 1, /2 sessions have the title.*Use an id/],
    [['send', one.id], 1, /empty/],
    [['sessions', '--nope'], 2, /unknown option '--nope'.*--help/],
    [['sessions', '--url', `${host.url}/elsewhere`], 1, /not Session Hive.*--url/],
  ]
  const runs = await Promise.all(cases.map(([args]) => runCommand(host, args)))
  for (const [index, [, code, cause]] of cases.entries()) {
    expect.soft(runs[index]).toEqual({ code, stdout: '', stderr: expect.stringMatching(/^session-hive: .*\n$/) })
    expect.soft(runs[index].stderr).toMatch(cause)
  }
})
