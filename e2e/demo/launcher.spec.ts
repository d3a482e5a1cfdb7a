import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createServer } from 'node:net'
import { serveModel } from '../../demo/model/index.ts'
import { eventually, expect } from '../support/index.ts'
import { SCENE_MS, test } from './support.ts'

test('Ctrl-C stops everything, and a second start takes the story from there to its end', async ({ start }) => {
  test.slow()
  const first = start()
  const { url, api } = await first.ready()
  const scene = find => eventually(find, undefined, SCENE_MS)
  const inbox = async () => (await api.listInbox()).items
  const waiting = (kind: string) => scene(async () => (await inbox()).find(item => item.kind === kind))
  // The night runs on beside the lead's chain, and sends reviews of its own.
  const [{ chainId }] = (await api.listRelays({ to: 'tidepool-lead' })).items
  const relays = async () => (await api.listRelays({ chain: chainId })).items
  await scene(async () => (await relays()).find(relay => relay.state === 'failed'))
  const pageCalled = (title: string) => scene(async () => (await inbox()).find(item => item.title === title))
  const page = await pageCalled('How should Tidepool 2.4 roll out?')
  const [hold] = await Promise.all(['hold', 'approval', 'question'].map(waiting))
  const sent = (await relays()).map(relay => relay.id)

  expect(await first.pressCtrlC()).toBe(0)
  await expect(fetch(url)).rejects.toThrow()

  expect((await start([], { PORT: new URL(url).port }).ready()).url).toBe(url)
  expect((await relays()).map(relay => relay.id)).toEqual(sent)
  await api.answerItem(page.id, { data: { rollout: 'opt-in' }, summary: 'Opt-in' })
  await api.answerItem(hold.id, { decision: 'allow' })
  await api.answerItem((await waiting('approval')).id, { decision: 'deny' })
  await api.answerItem((await waiting('question')).id, { answers: [{ id: 'headline', selected: [], custom: '更快' }] })
  const release = await pageCalled('Approve the Tidepool 2.4 release')
  await api.answerItem(release.id, { data: { decision: 'approve', note: '' }, summary: 'Approved' })

  const results = async () => (await api.listInbox({ kind: 'result' })).items.map(item => item.excerpt).join('\n')
  await expect.poll(results).toContain('approved and ready to ship')
  const replies = (await relays()).map(relay => relay.reply?.text).join('\n')
  for (const reaction of ['is opt-in', 'is not staged', 'lead with “更快”', 'now reads `heightMeters`']) {
    expect(replies).toContain(reaction)
  }
  const said = (await api.getTranscript('tidepool-lead', { limit: 100 })).items.map(({ text }) => text)
  expect(said).toContainEqual(expect.stringContaining('**Benchmarks** (failed): I cannot tell'))
})

test('--large sets fifty workers to work', async ({ start }) => {
  const { api } = await start(['--large']).ready()
  await expect.poll(async () => (await api.listSessions({ status: 'running' })).total).toBeGreaterThanOrEqual(50)
})

test("--live opens the person's folder, and calls their model only when they ask", async ({ start, folder }) => {
  let requests = 0
  const model = await serveModel(() => `Request ${++requests}`)
  const env = { DEEPSEEK_API_KEY: 'their-key', DEEPSEEK_BASE_URL: model.url, DEEPSEEK_SEARCH_BASE_URL: model.url }
  const { api } = await start(['--live'], env).ready()
  expect((await api.health()).scripted).toBe(false)
  expect((await api.listSessions()).items).toMatchObject([{ title: 'Lead', cwd: folder }])

  const [{ id }] = (await api.sendRelays({ to: ['Lead'], text: 'Hello' })).items
  await expect.poll(async () => (await api.getRelay(id)).reply?.text).toBe('Request 1')
  await model.close()
})

test('the demo stops when npm alone is killed', async ({ start }) => {
  const npm = spawn(process.execPath, ['--eval', 'process.stdin.resume()'])
  const demo = start([], { DEMO_OWNER_PID: String(npm.pid) })
  const { url } = await demo.ready()
  npm.kill()
  expect(await demo.exited).toBe(0)
  await expect(fetch(url)).rejects.toThrow()
})

test('a busy port is named, with a way out', async ({ start }) => {
  const squatter = createServer().listen(0, '127.0.0.1')
  await once(squatter, 'listening')
  const { port } = squatter.address()
  const demo = start([], { PORT: String(port) })
  expect(await demo.exited).toBe(1)
  expect(demo.output.trim()).toMatch(new RegExp(`^Port ${port} is in use.*PORT=\\d+ npm start$`))
  squatter.close()
})

for (const [mistake, args, env, message] of [
  ['a port that is no number', [], { PORT: 'http' }, 'PORT is "http"'],
  ['--live without a key', ['--live'], {}, 'Set DEEPSEEK_API_KEY'],
  ['a mistyped flag', ['--lage'], {}, 'Did you mean --large'],
]) {
  test(`${mistake} stops the start and says why`, async ({ start }) => {
    const demo = start(args, env)
    expect(await demo.exited).toBe(1)
    expect(demo.output).toContain(message)
  })
}
