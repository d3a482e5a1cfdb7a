import { join } from 'node:path'
import { launch, relay } from '../relays/helpers.ts'
import { expect, gate, test } from '../support/index.ts'

test.use({
  hostOptions: { plugins: [join(import.meta.dirname, 'follower-plugin.mjs')], config: { tools: ['list_sessions'] } },
})

test('outcome() follows a task through its hand-overs unless it is told not to', async ({ host, api }) => {
  const [first, second, third] = await host.sessions('First', 'Second', 'Third')
  const stuck = gate()
  for (const session of [first, second]) session.script(stuck.hold('Never said.'))
  third.script('Third time lucky.')
  const { id } = await launch(host, first, 'A task that moves')
  const outcome = (query = '') => fetch(`${host.url}/outcome?id=${id}${query}`)
  const [plain, following] = await Promise.all([outcome('&stay'), outcome()])

  const moved = await api.retryRelay(id, { to: second.id })
  const last = await api.retryRelay(moved.id, { to: third.id })
  expect(await plain.json()).toMatchObject({ id, state: 'cancelled' })
  const end = { id: last.id, state: 'replied', reply: { text: 'Third time lucky.' } }
  expect(await following.json()).toMatchObject(end)
  expect(await (await outcome()).json()).toMatchObject(end)
})

test('a request names no tool that the settings leave out', async ({ host }) => {
  const worker = await host.session('Worker')
  await launch(host, worker, 'A plain task')
  await relay(host, worker, 'A plain task', 'replied')
  expect(worker.inputs).toEqual([expect.not.stringMatching(/reply\(|`reply`|session_send|send_to_session/)])
})
