// One session's model, and its end in the archive.

import { readFile, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { launch, relay } from '../relays/helpers.ts'
import { expect, gate, test } from '../support/index.ts'

test("a session keeps its own model across kill -9, and the user's default stays", async ({ bootHost, page }) => {
  const host = await bootHost()
  const cwd = host.workspace()
  const settings = () => readFile(join(host.home, 'settings.yaml'), 'utf8')
  const before = await settings()
  const { items } = await host.api.listModels()
  const [usual, other] = [items.find(model => model.default), items.find(model => !model.default)]
  await expect(host.api.createSession({ cwd, model: 'gpt-0' })).rejects.toThrow(new RegExp(`Use one of: .*${other.id}`))
  expect((await host.api.listSessions()).total).toBe(0)

  const created = await host.api.createSession({ cwd, title: 'Chosen', model: ` ${other.id.toUpperCase()} ` })
  expect(created.model).toBe(other.id)
  expect((await host.api.health()).host.version).toMatch(/^0\.\d+\.\d+/)
  await host.restart('SIGKILL')
  expect(await host.api.getSession(created.id)).toMatchObject({ status: 'cold', model: other.id })
  const [chosen, plain] = [host.adopt(created.id), await host.session('Plain')]
  for (const session of [chosen, plain]) {
    await launch(host, session, 'Say which')
    await relay(host, session, 'Say which', 'replied')
  }

  expect([chosen, plain].map(({ requests }) => requests[0].model)).toEqual([other.id, usual.id])
  expect((await host.api.getSession(plain.id)).model).toBe(usual.id)
  expect((await host.api.listModels()).items).toEqual(items)
  expect(await settings()).toBe(before)
  await page.goto(`${host.url}/?session=${chosen.id}`)
  await expect(page.getByText('OK.', { exact: true })).toBeVisible()
  await expect(page.getByText(other.name).first()).toBeVisible()
})

test('archiving ends a turn, fails what was owed, and unloads the session but keeps its log', async ({ host, api }) => {
  const worker = await host.session('Leaving')
  const busy = gate()
  worker.script(busy.hold('Never said.'))
  await launch(host, worker, 'First')
  await launch(host, worker, 'Second')
  await busy.reached

  expect(await api.archiveSession(worker.id)).toMatchObject({ id: worker.id, archived: true })
  for (const text of ['First', 'Second']) await relay(host, worker, text, 'failed')
  await expect.poll(async () => (await api.getSession(worker.id)).status).toBe('cold')
  expect((await api.archiveSession(worker.id)).archived).toBe(true)
  expect((await host.rpc.call('workspace.list')).archivedSessionIds).toContain(worker.id)
  expect((await api.getTranscript(worker.id)).items[0].text).toContain('First')
  expect(worker.requests).toHaveLength(1)
  expect((await api.listInbox({ session: worker.id })).items.map(({ kind }) => kind)).toEqual(['result', 'result'])
  await expect(api.archiveSession('nobody')).rejects.toMatchObject({ code: 'NOT_FOUND' })
  expect(host.log).not.toContain('session-hive:')
})

test("a workspace leaves DSH's sidebar once its folder is gone and its last session is archived", async ({
  host,
  api,
}) => {
  const cwd = host.workspace('passing')
  const listed = async () => (await host.rpc.call('workspace.list')).items.some(({ path }) => path === cwd)
  const [first, last] = [await api.createSession({ cwd }), await api.createSession({ cwd })]
  await rm(cwd, { recursive: true })
  await api.archiveSession(first.id)
  expect(await listed()).toBe(true)
  await api.archiveSession(last.id)
  expect(await listed()).toBe(false)
})

test('a stored session with neither a turn nor a title is not listed, as in DSH', async ({ bootHost }) => {
  const host = await bootHost()
  const cwd = host.workspace()
  const [empty, used] = [await host.rpc.createSession({ cwd }), host.adopt(await host.rpc.createSession({ cwd }))]
  const named = await host.session('Named')
  await used.run('Done.')
  await host.restart('SIGTERM')
  expect((await host.rpc.sessions()).map(({ sessionId }) => sessionId)).toContain(empty)
  const listed = async () => (await host.api.listSessions()).items.map(({ id }) => id).sort()
  await expect.poll(listed).toEqual([used.id, named.id].sort())
})
