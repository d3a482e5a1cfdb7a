import { execFileSync } from 'node:child_process'
import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { PACKAGE_ROOT } from '../../demo/host/index.ts'
import { runCommand } from '../cli/support.ts'
import { call, expect, test } from '../support/index.ts'

const TOKEN = 'correct-horse-battery-staple-42'
const COMMAND = `'${process.execPath}' '${join(PACKAGE_ROOT, 'dist/cli.mjs')}'`

test.use({ hostOptions: { config: { token: TOKEN, maxChainCost: 1 } } })

const bash = (command: string, more = {}) => call('bash', { command, description: 'Run it', ...more })

/** A write that shows the person's token. It prints its name and status. */
const curl = (host, name: string, path: string, body = {}, token = TOKEN) =>
  `curl -s -o /dev/null -w '${name} %{http_code}\\n' -H 'Authorization: Bearer ${token}' -H 'Content-Type: application/json' -d '${JSON.stringify(body)}' ${host.url}/hive${path === '/mcp' ? '' : '/api/v1'}${path}`

const send = async (host, to: string, text: string, more = {}) =>
  (await host.api.sendRelays({ to: [to], text, ...more })).items[0]
const relaysTo = async (host, { id }) => (await host.api.listRelays({ to: id })).items
const replied = (host, { id }) => expect.poll(async () => (await host.api.getRelay(id)).state).toBe('replied')

test("a worker's curl counts as that worker, whatever token it shows", async ({ host, api }) => {
  const [worker, helper, asker] = await host.sessions('Worker', 'Helper', 'Asker')
  asker.script(call('render', { html: '<h1>Ship it?</h1>', wait: true }))
  const other = await send(host, asker.id, 'Ask the person')
  const pages = async () => (await api.listInbox({ session: asker.id, kind: 'page' })).items
  await expect.poll(pages).toHaveLength(1)
  const [page] = await pages()
  const outsider = await api.addAgent({ name: 'Outsider', cwd: host.workspace() })
  const task = { to: [helper.id], text: 'From curl' }
  const attempts = {
    plan: ['/plans', { name: 'mine', budget: 9999, tasks: [{ id: 'a', to: helper.id, text: 'Spend' }] }],
    budget: ['/relays', { ...task, budget: 9999 }],
    tokens: ['/relays', { ...task, maxTokens: 10 ** 12 }],
    answer: [`/inbox/${page.id}/answer`, { data: true, summary: 'Yes' }],
    dismiss: ['/inbox/dismiss', { ids: [page.id] }],
    stop: [`/chains/${other.chainId}/stop`],
    cancel: [`/relays/${other.id}/cancel`],
    merge: [`/relays/${other.id}/merge`],
    archive: [`/sessions/${asker.id}/archive`],
    outsider: ['/mcp', { jsonrpc: '2.0', id: 1, method: 'tools/list' }, outsider.token],
  }
  const refused = Object.entries(attempts).map(([name, rest]) => curl(host, name, ...rest))
  const later = `nohup sh later.sh > later.out 2>&1 &`
  writeFileSync(
    join(worker.cwd, 'later.sh'),
    `until [ -e go ]; do sleep 0.1; done; ${curl(host, 'later', '/relays', { ...task, text: 'Left behind' })}`,
  )
  worker.script(bash([...refused, `env -i ${curl(host, 'send', '/relays', task)}`, later].join('\n')))
  const own = await send(host, worker.id, 'Work')

  const statuses = (await worker.result('bash')).text.trim().split('\n')
  expect(statuses).toEqual([...Object.keys(attempts).map(name => `${name} 403`), 'send 201'])
  expect(await pages()).toHaveLength(1)
  await replied(host, own)

  await test.step('so does a process that outlives the task, and its work stays in that chain', async () => {
    writeFileSync(join(worker.cwd, 'go'), '')
    const asWorker = { from: worker.id, chainId: own.chainId }
    await expect.poll(() => relaysTo(host, helper)).toMatchObject([asWorker, asWorker])
    await replied(host, (await relaysTo(host, helper))[0])
    await expect.poll(async () => (await api.getChain(own.chainId)).open).toBe(0)
  })

  await test.step("DSH's persistent shell is known too", async () => {
    const minimal = await host.session('Minimal', { preset: 'minimal' })
    await minimal.run(call('bash', { command: curl(host, 'stop', `/chains/${other.chainId}/stop`) }), 'Refused.')
    expect((await minimal.result('bash')).text).toContain('stop 403')
  })
  await api.stopChain(other.chainId)
  await api.revokeAgent(outsider.id)
})

test('the command gets in with no set-up: as the person from a terminal, and as the session from its shell', async ({
  host,
  api,
}) => {
  const [lead, worker] = await host.sessions('Lead', 'Worker')
  const env = { DSH_HOME: host.home }
  expect(await runCommand({ url: '' }, ['send', worker.id, 'From a terminal'], { env })).toMatchObject({ code: 0 })
  expect(statSync(join(host.home, 'session-hive/host.json')).mode & 0o777).toBe(0o600)

  await lead.run(bash(`${COMMAND} send ${worker.id} 'From a shell' && ${COMMAND} new Made`), 'Sent.')
  const sent = await relaysTo(host, worker)
  expect(sent.map(({ from }) => from)).toEqual([lead.id, 'user'])
  expect((await api.getChain(sent[0].chainId)).relays, 'the session that it made counts in its chain').toBe(2)

  const elsewhere = await runCommand(host, ['sessions'], { env: { DSH_HOME: host.workspace() } })
  expect(elsewhere.stderr).toContain('needs its token')
})

test("a temporary session's job and its nohup end with it, and a person's session keeps its own", async ({
  host,
  api,
}) => {
  const pidIn = (name: string) => Number(existsSync(join(cwd, name)) && readFileSync(join(cwd, name), 'utf8'))
  const isAlive = (name: string) =>
    new RegExp(`^ *${pidIn(name)} +[^Z ]`, 'm').test(String(execFileSync('ps', ['ax', '-o', 'pid=,state='])))
  const server = (name: string) => `sh -c 'echo $$ > ${name}; exec sleep 100'`
  const detached = (name: string) => bash(`nohup ${server(name)} >/dev/null 2>&1 & until [ -s ${name} ]; do :; done`)
  const cwd = host.workspace()
  const mine = await host.session('Mine')
  await mine.run(detached('mine'), 'Started.')
  await api.archiveSession(mine.id)

  const worker = host.adopt((await api.createSession({ cwd, title: 'Temporary', temporary: true })).id)
  worker.script(bash(server('job'), { run_in_background: true }), detached('nohup'), async () => {
    await expect.poll(() => ['job', 'nohup'].map(isAlive)).toEqual([true, true])
    return call('reply', { text: 'The servers are up.' })
  })
  await replied(host, await send(host, worker.id, 'Start two servers'))
  // Its result still keeps the session.
  await expect.poll(() => ['job', 'nohup', 'mine'].map(isAlive)).toEqual([false, false, true])
  await api.dismissItems((await api.listInbox({ session: worker.id })).items.map(({ id }) => id))
  await expect.poll(() => api.getSession(worker.id)).toMatchObject({ archived: true })
  process.kill(pidIn('mine'))
})
