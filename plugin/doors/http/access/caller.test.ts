import { execFile } from 'node:child_process'
import { promisify } from 'node:util'
import { expect, onTestFinished, test, vi } from 'vitest'
import { createClient } from '../../../../lib/api/index.ts'
import { API_PATH } from '../../../../lib/contract/vocabulary.ts'
import { TestHive } from '../../../core/testing/hive.ts'
import { ROUTES } from '../api/index.ts'
import { createHttp } from '../index.ts'
import { listen } from '../testing/server.ts'
import { createKeys } from './keys.ts'

const TASK = { to: ['helper'], text: 'Count the tests' }

async function serve(login = null) {
  const hive = new TestHive()
  const keys = createKeys()
  const access = { login, trustedHosts: () => [] }
  const { handler } = createHttp({ hive, config: hive.config, report: hive.report, access, keys, outDir: '' })
  const baseUrl = await listen(handler)
  onTestFinished(() => hive.dispose())
  for (const id of ['worker', 'helper']) hive.session(id)
  await hive.settle()
  return { hive, keys, baseUrl }
}

test('every write but these few is refused to a session', async () => {
  const { keys, baseUrl } = await serve()
  const headers = { authorization: `Bearer ${keys.shellTokenOf('worker')}` }
  const open = []
  for (const { method, path, name } of Object.values(ROUTES).flat()) {
    if (method === 'get') continue
    const url = baseUrl + API_PATH + path.replace('{id}', 'worker')
    if ((await fetch(url, { method: method.toUpperCase(), headers })).status !== 403) open.push(name)
  }
  expect(open.sort()).toEqual([
    'cancelRelay',
    'checkPlan',
    'createSession',
    'sendRelays',
    'stopChain',
    'updateSession',
    'uploadFile',
  ])
})

test("behind DSH's login a shell's token gets in as its session, which may stop the chain that it began", async () => {
  const { keys, baseUrl } = await serve(() => false)
  const as = token => createClient({ baseUrl, token })
  const [relay] = (await as(keys.shellTokenOf('worker')).sendRelays(TASK)).items
  expect(relay.from).toBe('worker')
  await expect(as(keys.shellTokenOf('helper')).stopChain(relay.chainId)).rejects.toMatchObject({ status: 403 })
  expect(await as(keys.shellTokenOf('worker')).stopChain(relay.chainId)).toMatchObject({ state: 'stopped' })

  for (const token of [undefined, createKeys().shellTokenOf('worker'), keys.shellTokenOf('ended')]) {
    await expect(as(token).listRelays({})).rejects.toMatchObject({ status: 401 })
  }
})

test.skipIf(process.platform === 'win32')(
  'a check writes as its session, and not at all where it has none',
  async () => {
    const { hive, baseUrl } = await serve()
    async function sendFrom(owner) {
      const request = { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(TASK) }
      const script = `fetch('${baseUrl}${API_PATH}/relays', ${JSON.stringify(request)}).then(r => r.text()).then(console.log)`
      const { stdout } = await promisify(execFile)(process.execPath, ['-e', script], {
        env: hive.processes.mark(owner),
      })
      return JSON.parse(stdout)
    }
    expect(await sendFrom({ kind: 'check', runId: 'base' })).toMatchObject({ error: { code: 'FORBIDDEN' } })
    expect(await sendFrom({ kind: 'check', sessionId: 'worker' })).toMatchObject({ items: [{ from: 'worker' }] })
  },
)

test('a write is refused if its connection closed before its process was known', async () => {
  const { hive, baseUrl } = await serve()
  vi.spyOn(hive.processes, 'ownerOfConnection').mockResolvedValue('gone')
  await expect(createClient({ baseUrl }).sendRelays(TASK)).rejects.toMatchObject({ status: 403 })
  expect((await createClient({ baseUrl }).listRelays({})).items).toEqual([])
})
