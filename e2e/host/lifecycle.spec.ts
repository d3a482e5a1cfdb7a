// The plugin's start and end on the real host, in homes where something is unusual.

import { existsSync, globSync } from 'node:fs'
import { readFile, rename, rm, symlink, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import { launch, relay } from '../relays/helpers.ts'
import { call, eventually, expect, gate, TestHost, test } from '../support/index.ts'
import { runRelay } from './first-relay.ts'

const toolsOf = session => session.requests.at(-1).tools.map(tool => tool.name)

async function expectOff(host: TestHost, state: string, reason: RegExp) {
  expect(await host.api.health()).toMatchObject({ ok: false, ledger: { state, reason: expect.stringMatching(reason) } })
  await expect.poll(() => host.log).toMatch(reason)
  await expect(host.api.listSessions()).rejects.toMatchObject({ code: 'HIVE_OFF' })
  const session = await host.session('Unbothered')
  await session.run('DSH runs on.')
  expect(toolsOf(session)).not.toContain('send_to_session')
}

test('a second host on the same home boots with the hive off, and the first is unharmed', async ({
  host,
  bootHost,
}) => {
  await expectOff(await bootHost({ home: host.home, bundles: [] }), 'locked', /Another DSH process owns the ledger/)
  await runRelay(host)
})

test('a ledger from a newer release, or a damaged one, is left untouched', async ({ bootHost }) => {
  const host = await bootHost()
  await host.api.health()
  await host.stop()
  const path = join(host.home, 'session-hive/ledger.sqlite')
  const startsWithItOff = async (state, reason) => {
    const before = await readFile(path)
    await host.start()
    await expectOff(host, state, reason)
    await host.stop()
    expect((await readFile(path)).equals(before)).toBe(true)
  }

  const db = new DatabaseSync(path)
  db.exec('PRAGMA user_version = 99')
  db.close()
  await startsWithItOff('newer', /format 99.*upgrade/)

  await writeFile(path, 'Not a database. '.repeat(1000))
  await startsWithItOff('damaged', /is damaged.*Restore a backup/)
})

test('a hive that the disk kept off starts by itself once its folder can be written', async ({ bootHost }) => {
  const host = await bootHost()
  const worker = await host.session('Worker')
  worker.script(gate().hold('Never said.'), 'Done after all.')
  await launch(host, worker, 'Night work')
  await relay(host, worker, 'Night work', 'working')
  await eventually(() => worker.requests[0])
  await host.stop()
  const folder = join(host.home, 'session-hive')
  await rename(folder, `${folder}.away`)
  await writeFile(folder, 'A file is in the way.')
  await host.start()
  await expectOff(host, 'unwritable', /cannot be opened.*starts by itself/)

  // In one step, or the hive could start on an empty folder.
  await symlink(`${folder}.away`, `${folder}.link`)
  await rename(`${folder}.link`, folder)
  await expect.poll(() => host.api.health().catch(String)).toMatchObject({ ok: true })
  expect((await relay(host, worker, 'Night work', 'replied')).reply.text).toBe('Done after all.')
  expect(toolsOf(worker)).toContain('send_to_session')
})

test('bad config fails the boot, names each key and shows no token', async ({ bootHost }) => {
  const failure = await bootHost({ config: { maxHops: 0, token: 'hunter2', stalMs: 5 } }).catch(error => error.message)
  for (const key of ['at maxHops', 'at token', '"stalMs"']) expect(failure).toContain(key)
  expect(failure).not.toContain('hunter2')
})

test('a plugin that loads after ours keeps the tool name that it holds', async ({ bootHost }) => {
  const host = await bootHost({ plugins: [join(import.meta.dirname, 'late-plugin.mjs')] })
  const [lead] = await runRelay(host)
  await lead.run(call('list_sessions', {}), 'Done.')
  expect((await lead.result('list_sessions')).text).toBe('From the other plugin.')
  expect((await host.api.health()).skippedTools).toMatchObject([{ name: 'list_sessions' }])
  expect(host.log).toContain('remove dsh-hive')
})

test('switched off in a running host it leaves nothing, and switched on it finishes the task', async ({ bootHost }) => {
  const host = await bootHost()
  const [worker, other] = await host.sessions('Worker', 'Other')
  const busy = gate()
  worker.script(busy.hold('Finished all the same.'))
  await launch(host, worker, 'Long task')
  await relay(host, worker, 'Long task', 'working')
  const stream = await fetch(`${host.url}/hive/api/v1/events`)
  const patch = join(host.home, 'profiles/web/cordis.patch.yml')
  // In one step, or DSH may read the file while it is empty.
  const save = text => writeFile(`${patch}.new`, text).then(() => rename(`${patch}.new`, patch))
  const served = async () =>
    (await fetch(`${host.url}/hive/api/v1/health`)).headers.get('content-type')?.includes('json') === true

  await save('- id: session-hive\n  disabled: true\n')
  await stream.text()
  await expect.poll(served).toBe(false)
  await other.run('No hive here.')
  expect(toolsOf(other)).not.toContain('send_to_session')
  expect(other.requests.at(-1).system).not.toContain('send_to_session')

  await save('- id: session-hive\n  config:\n    stallMs: 123456\n')
  await expect.poll(served).toBe(true)
  expect((await host.api.health()).limits.stallMs).toBe(123456)
  busy.open()
  expect((await relay(host, worker, 'Long task', 'replied')).reply.text).toBe('Finished all the same.')
  expect(worker.requests).toHaveLength(1)
  expect(host.log).not.toContain('session-hive:')
})

test('the index outlasts kill -9, and notices what was deleted meanwhile', async ({ bootHost }) => {
  const host = await bootHost()
  const { id } = await host.api.createSession({ cwd: host.workspace(), title: 'API  Reviewer', role: 'Reviews' })
  const [doomed] = await runRelay(host)
  await host.api.updateSession(doomed.id, { role: 'Leads' })
  await host.stop('SIGKILL')
  for (const folder of globSync(join(host.home, 'sessions/*', doomed.id))) await rm(folder, { recursive: true })
  await host.start()

  await expect(host.api.sendRelays({ to: ['Lead'], text: 'Hello' })).rejects.toMatchObject({ code: 'TARGET_NOT_FOUND' })
  expect((await host.api.listRelays()).items[0].fromTitle).toBe('Lead')
  expect(await host.api.getSession(id)).toMatchObject({ title: 'API Reviewer', role: 'Reviews', status: 'cold' })
  const reviewer = host.adopt(id)
  const busy = gate()
  reviewer.script(busy.hold('Fine.'))
  const [first] = (await host.api.sendRelays({ to: [' api reviewer '], text: 'Review this' })).items
  await launch(host, reviewer, 'And this')
  await expect
    .poll(() => host.api.getSession(id))
    .toMatchObject({ status: 'running', task: { relayId: first.id, from: 'user' }, queued: 1, awaiting: 0 })
})

test('a headless run has the tools, waits for no person and writes no ledger', async () => {
  const host = await TestHost.create()
  try {
    const steps = [
      call('list_sessions', {}),
      call('render', { html: '<button onclick="dshSurface.submit(1, \'Yes\')">Yes</button>' }),
      call('send_to_session', { sessionId: 'nobody', message: 'Hello' }),
      call('spawn_session', { title: 'Helper' }),
    ]
    host.model.otherwise(() => steps.shift() ?? 'All tried.')
    expect(await host.headless('Try the tools')).toMatchObject({ code: 0, stdout: 'All tried.\n', stderr: '' })

    const [{ sessionId }, ...later] = host.model.requests()
    const results = later.map(request => request.results[0].text)
    expect(results).toEqual(
      [sessionId, 'unavailable', 'No session has', 'web profile'].map(part => expect.stringContaining(part)),
    )
    expect(existsSync(join(host.home, 'session-hive'))).toBe(false)
  } finally {
    await host.dispose()
  }
})
