// Three real hosts and a real broker, booted once. `plugin/agents/nats/*.test.ts` has the rules, and a kill at each stage.

import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { Broker, Cable } from '../../demo/host/index.ts'
import { runCommand } from '../cli/support.ts'
import { itemOf, needsApproval, openInbox } from '../inbox/support.ts'
import { call, eventually, expect, gate, TestHost, test, together } from '../support/index.ts'

const PASSWORD = 'correct-horse-battery'
const HOUR_MS = 60 * 60 * 1000

test.describe.configure({ mode: 'serial' })

let folder: string
let broker: Broker
let cables: Cable[]
let all: TestHost[]
let laptop: TestHost
let server: TestHost
let lab: TestHost

test.beforeAll(async () => {
  test.setTimeout(180_000)
  folder = mkdtempSync(join(tmpdir(), 'session-hive-broker-'))
  broker = new Broker(folder, ['-js', '--user', 'hive', '--pass', PASSWORD])
  cables = await Promise.all([1, 2, 3].map(() => Cable.to(broker)))
  for (const cable of cables) cable.cut()
  all = await Promise.all(
    ['laptop', 'server', 'lab'].map((host, at) =>
      TestHost.create({
        config: { nats: { url: cables[at].url.replace('//', `//hive:${PASSWORD}@`), host } },
        nodeArgs: host === 'lab' ? ['--import', join(import.meta.dirname, 'an-hour-ahead.mjs')] : [],
      }),
    ),
  )
  ;[laptop, server, lab] = all
  await Promise.all(all.map(host => host.boot()))
})

test.afterAll(async () => {
  await Promise.all(all.map(host => host.dispose()))
  for (const cable of cables) cable.close()
  await broker.stop()
  rmSync(folder, { recursive: true, force: true })
})

const onlineFrom = async host => (await host.api.listHosts()).items.flatMap(({ name, online }) => (online ? name : []))
const allOnline = () => Promise.all(all.map(host => expect.poll(() => onlineFrom(host)).toHaveLength(3)))
const stateOf = (host, id) => expect.poll(async () => (await host.api.getRelay(id)).state)

/** A session that every host has heard of. */
async function sessionOn(host, title) {
  const session = await host.session(title)
  for (const each of all)
    await eventually(async () => (await each.api.listSessions({ q: session.id })).items[0]?.title === title)
  return session
}

test('with the broker down at start a host works alone, doctor says why, and the hive forms once it is up', async () => {
  const solo = await laptop.session('Solo')
  const [{ id }] = (await laptop.api.sendRelays({ to: [solo.id], text: 'Local work' })).items
  await stateOf(laptop, id).toBe('replied')
  const down = await runCommand(laptop, ['doctor'])
  expect([down.code, down.stdout]).toEqual([
    1,
    expect.stringMatching(/fail +broker +The broker at nats:.* does not answer/),
  ])

  await broker.start()
  for (const cable of cables) cable.mend()
  await allOnline()
  expect((await runCommand(lab, ['doctor'])).stdout).toMatch(/ok +broker.*\nok +credentials.*\nok +jetstream/)
  expect((await runCommand(lab, ['hosts'])).stdout).toMatch(/lab \(this one\) +online.*\nlaptop +online +now +1 /)
  expect(await lab.api.getRelay(id)).toMatchObject({ host: 'laptop', reply: { text: 'OK.' } })
})

test('a task crosses three hosts, and a person sees and answers all of it from any of them', async ({ page }) => {
  const [lead, builder, tester] = [
    await sessionOn(laptop, 'Lead'),
    await sessionOn(server, 'Builder'),
    await sessionOn(lab, 'Tester'),
  ]
  writeFileSync(join(tester.cwd, 'results.csv'), 'all,green')
  builder.script(call('send_to_session', { sessionId: 'Tester@lab', message: 'Test the build' }), 'Built and tested')
  tester.script(
    together('Nearly there.', needsApproval()),
    call('reply', { text: 'All green', files: ['results.csv'] }),
  )
  await lead.run(call('send_to_session', { sessionId: 'builder', message: 'Build it' }))

  await page.goto(`${lab.url}/hive/launch/?to=${builder.id}`)
  await page.getByRole('button', { name: 'Remove Builder' }).waitFor()
  await page.getByRole('button', { name: 'New session' }).click()
  await expect(page.getByRole('dialog').getByLabel('Folder')).toHaveValue(tester.cwd)
  await expect(page.locator('datalist option')).toHaveCount(1)

  const inbox = await openInbox(page, lab)
  await expect(inbox.pane).toContainText(`server:${builder.cwd}`)
  await expect(inbox.pane.getByTitle('On host laptop')).toBeVisible()
  await expect(inbox.pane.getByRole('link', { name: 'Jump to session' })).toHaveAttribute(
    'href',
    `${laptop.url}/?session=${lead.id}`,
  )
  await inbox.button('Allow once').click()
  await laptop.api.answerItem((await itemOf(laptop, builder, 'hold')).id, { decision: 'allow' })

  const approval = await itemOf(laptop, tester, 'approval')
  expect(approval.host).toBe('lab')
  expect(Math.abs(approval.createdAt - Date.now())).toBeLessThan(HOUR_MS / 2)
  await expect.poll(async () => (await laptop.api.getSession(tester.id)).status).toBe('blocked')
  await page.goto(`${laptop.url}/hive/graph/`)
  await expect(page.getByRole('button', { name: /^Tester/ }).first()).toContainText('lab')

  const answers = await Promise.allSettled(
    [laptop, server].map(host => host.api.answerItem(approval.id, { decision: 'allow' })),
  )
  expect(answers.map(answer => answer.reason?.code ?? 'taken').sort()).toEqual(['ALREADY_ANSWERED', 'taken'])
  await lead.shown('Built and tested')
  expect(existsSync(join(tester.cwd, 'release.txt'))).toBe(true)
  expect(builder.inputs.at(-1)).toContain(join(server.home, 'session-hive/files'))

  const [{ chainId }] = (await laptop.api.listRelays({ from: lead.id })).items
  for (const host of all) {
    const { items } = await host.api.listRelays({ chain: chainId })
    expect(items.map(({ toTitle, host, state }) => [toTitle, host, state])).toEqual([
      ['Tester', 'server', 'replied'],
      ['Builder', 'laptop', 'replied'],
    ])
    expect(items[0].parentId).toBe(items[1].id)
    expect(await (await fetch(`${host.url}/hive/api/v1/files/${items[0].files[0].id}`)).text()).toBe('all,green')
    const { nodes, edges } = await host.api.getGraph({ chain: chainId })
    expect([nodes.map(node => node.host), edges.length]).toEqual([['laptop', 'server', 'lab'], 2])
    expect(await host.api.exportChain(chainId, 'markdown')).toMatch(/Build it[\s\S]*Test the build/)
    await expect.poll(() => host.api.getChain(chainId)).toMatchObject({ state: 'ended', relays: 2, open: 0 })
  }
  const reports = await Promise.all(all.map(host => host.api.getReport()))
  const { items: chains } = await lab.api.listChains()
  for (const { counts, done, usage, leftOut } of reports) {
    expect(done.map(relay => relay.label).sort()).toEqual(reports[0].done.map(relay => relay.label).sort())
    expect(done.filter(relay => relay.chainId === chainId)).toHaveLength(2)
    expect([counts.done, leftOut]).toEqual([done.length, []])
    expect(usage.total.inputTokens + usage.total.outputTokens).toBe(
      chains.reduce((sum, chain) => sum + chain.usage.tokens, 0),
    )
  }
  expect(JSON.stringify(await laptop.api.getTranscript(tester.id))).toContain('Nearly there.')
})

test("the target's host asks before a task reaches a session with wider permissions", async () => {
  const lead = await sessionOn(laptop, 'Asker')
  const { id } = await server.api.createSession({ cwd: server.workspace(), title: 'Root', preset: 'cordis' })
  await eventually(async () => (await laptop.api.listSessions({ q: id })).items[0])
  await lead.run(call('send_to_session', { sessionId: id, message: 'Do anything' }))
  await lab.api.answerItem((await itemOf(lab, lead, 'hold')).id, { decision: 'allow' })
  const hold = await itemOf(lab, lead, 'hold')
  expect(hold).toMatchObject({ host: 'server', detail: { reason: 'permissions' } })
  await stateOf(laptop, hold.detail.sample[0].id).toBe('held')
  await lab.api.answerItem(hold.id, { decision: 'deny' })
  await lead.shown('DENIED')
})

test('a host that is killed shows as away, its page cannot be answered, and its task is done once', async ({
  page,
}) => {
  const [worker, asker] = [await sessionOn(server, 'Worker'), await sessionOn(server, 'Designer')]
  const running = gate()
  worker.script(running.hold('Never said'), 'Done after the restart')
  asker.script(
    call('render', { title: 'Pick one', html: '<button onclick="hive.submit({a:1})">A</button>', wait: true }),
  )
  const [{ id }] = (await laptop.api.sendRelays({ to: [worker.id, asker.id], text: 'Long task' })).items
  await running.reached
  await stateOf(laptop, id).toBe('working')
  const item = await itemOf(laptop, asker, 'page')
  expect((await laptop.api.getPage(item.id)).html).toContain('<button')
  await page.goto(`${laptop.url}/hive/`)
  const card = page.getByRole('listitem').filter({ hasText: /^server/ })
  await expect(card).toContainText('Online')

  await server.stop('SIGKILL')
  const answer = { data: { a: 1 }, summary: 'Option A' }
  await expect(laptop.api.answerItem(item.id, answer)).rejects.toMatchObject({ code: 'HOST_UNREACHABLE', status: 503 })
  expect((await itemOf(laptop, asker, 'page')).id).toBe(item.id)
  expect((await laptop.api.getRelay(id)).blocker).toMatchObject({ reason: 'offline', since: expect.any(Number) })
  await expect(card).toContainText('Away, last seen')
  expect((await laptop.api.getReport()).leftOut).toEqual(['server'])

  // The sender's host and the broker die too, and the broker's store is lost.
  await Promise.all([laptop.stop('SIGKILL'), broker.stop()])
  await broker.loseStore()
  await Promise.all([server.start(), laptop.start()])
  await worker.shown('Continue')
  await broker.start()
  await allOnline()
  await stateOf(lab, id).toBe('replied')
  expect((await laptop.api.getRelay(id)).reply.text).toBe('Done after the restart')
  expect(worker.requests.at(-1).messages.filter(({ text }) => text.includes(`Request ${id}`))).toHaveLength(1)
  await lab.api.answerItem(item.id, answer)
  await asker.shown('Option A')
})

test("the broker's password is in no log and no answer", async () => {
  for (const host of all) {
    const said = [host.log, await host.api.health(), await host.api.listHosts(), await runCommand(host, ['doctor'])]
    expect(host.log).toContain('does not answer')
    expect(JSON.stringify(said)).not.toContain(PASSWORD)
  }
})
