// Pools, `after` and `maxRunning` on the real host. Their rules are tested in full beside their source.

import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { DSH_WORDS } from '../../lib/messages/dsh.ts'
import { MAX_RESTING } from '../../plugin/features/pools/temporary.ts'
import { relaysOf } from '../relays/helpers.ts'
import { call, expect, gate, test, together } from '../support/index.ts'

const taskOf = ({ input }) => /<<\w+\n(.*)\n/.exec(input)?.[1]

test('fresh sessions work off a queue through kill -9, a review reads all replies, and they are archived', {
  tag: '@main',
}, async ({ bootHost }) => {
  const host = await bootHost()
  const cwd = host.workspace()
  const usual = (await host.api.listModels()).items.find(model => model.default)
  const other = (await host.api.listModels()).items.find(model => !model.default)
  for (const [wrong, cause] of [
    [{ cwd: `${cwd}/none` }, 'no folder'],
    [{ model: 'gpt-0' }, 'no model'],
    [{ preset: 'none' }, 'no preset'],
    [{ size: 0 }, 'size'],
    [{ name: 'a/b' }, 'letters'],
  ]) {
    await expect(host.api.createPool({ name: '修理工', cwd, size: 2, ...wrong })).rejects.toThrow(cause)
  }
  await host.api.createPool({ name: '修理工', cwd, size: 2, model: other.id, role: 'Fixer' })
  const reviewer = await host.session('Reviewer')
  host.model.otherwise(gate().hold('Never said'))
  const texts = ['One', 'Two', 'Three', 'Four', 'Five']
  const { items } = await host.api.sendRelays({ to: texts.map(() => 'pool:修理工'), texts })
  const after = items.map(({ id }) => id)
  const [review] = (await host.api.sendRelays({ to: ['Reviewer'], text: 'Review', after })).items
  expect(review.blocker).toEqual({ reason: 'dependency', relayIds: after })
  await expect.poll(() => host.model.requests()).toHaveLength(2)
  expect(await host.api.getPool('修理工')).toMatchObject({ queued: 3, working: 2 })
  expect(await host.api.getRelay(after[4])).toMatchObject({ to: 'pool:修理工', blocker: { reason: 'slot' } })

  await host.stop('SIGKILL')
  host.model.otherwise(
    ({ messages }) => `Fixed ${texts.find(text => JSON.stringify(messages).includes(`\\n${text}\\n`))}`,
  )
  await host.boot()
  expect((await reviewer.shown('Review')).input).toMatch(new RegExp(texts.map(text => `Fixed ${text}`).join('.*'), 's'))
  const workers = (await relaysOf(host, { chain: items[0].chainId })).map(relay => relay.to)
  expect(new Set(workers).size).toBe(5)
  expect(workers.map(id => host.model.requests(id)[0].model)).toEqual(Array(5).fill(other.id))
  expect(reviewer.requests[0].model).toBe(usual.id)

  expect((await host.api.listSessions()).total).toBe(6)
  await host.api.dismissItems((await host.api.listInbox({ kind: 'result' })).items.map(({ id }) => id))
  await expect.poll(async () => (await host.api.listSessions()).items.map(({ title }) => title)).toEqual(['Reviewer'])
  expect((await host.api.listInbox()).items.filter(item => item.sessionId !== reviewer.id)).toEqual([])
})

test('only the latest finished workers stay loaded, and an earlier one can be read, opened and asked more', async ({
  bootHost,
  page,
}) => {
  const host = await bootHost()
  const lead = await host.session('Lead')
  await host.api.createPool({ name: 'crew', cwd: lead.cwd, size: 4 })
  const run = async texts => {
    const { items } = await host.api.sendRelays({ to: texts.map(() => 'pool:crew'), texts })
    await expect.poll(async () => (await host.api.getChain(items[0].chainId)).open, { timeout: 60_000 }).toBe(0)
    return host.api.getSession((await host.api.getRelay(items[0].id)).to)
  }
  const typedIn = await run(['Typed in'])
  await host.adopt(typedIn.id).run('Mine now.')
  const first = await run(['The first task'])
  await lead.run(call('send_to_session', { sessionId: first.id, message: 'Note this', expectReply: false }))
  await page.goto(`${host.url}/?session=${lead.id}`)
  const jump = page.getByRole('button', { name: DSH_WORDS.en.jumpToTarget })
  await expect(jump).toBeVisible()

  await run(Array.from({ length: MAX_RESTING }, (_, number) => `Task ${number}`))
  await expect.poll(() => host.api.getSession(first.id)).toMatchObject({ status: 'cold', archived: false })
  // DSH's page may have opened a session of its own, so only the pool's are counted.
  await expect
    .poll(async () => (await host.api.listSessions({ q: 'crew-', status: 'idle' })).total)
    .toBe(MAX_RESTING + 1)
  const cached = async () => JSON.parse(await readFile(join(host.home, 'storages/session_projcache.json'), 'utf8'))
  await expect
    .poll(async () => Object.keys((await cached()).tables.sessions[first.id].rows))
    .toEqual(['title', 'sessionListMetadata'])
  expect((await host.api.getTranscript(first.id)).items[0].text).toContain('The first task')

  await jump.click()
  await expect(page.getByText('The first task').first()).toBeVisible()
  await expect(page.locator('textarea')).toBeEditable()

  await run(['The last task'])
  await expect.poll(async () => (await host.api.listSessions({ status: 'cold' })).total).toBeGreaterThan(0)
  const [cold] = (await host.api.listSessions({ status: 'cold' })).items
  await host.api.sendRelays({ to: [cold.id], text: 'One more thing' })
  expect(JSON.stringify((await host.adopt(cold.id).shown('One more thing')).messages)).toMatch(/Task \d/)
  expect(host.log).not.toContain('session-hive:')
})

test('at maxRunning 1, a model finds a pool, orders tasks, and its workers delegate and block', async ({
  bootHost,
}) => {
  const host = await bootHost({ config: { maxRunning: 1 } })
  const [lead, oracle] = await host.sessions('Lead', 'Oracle')
  await host.api.createPool({ name: 'fixers', cwd: lead.cwd, size: 1, role: 'Fixes things' })
  oracle.always('forty-two')
  host.model.otherwise(request => {
    if (taskOf(request) === 'Fix') return call('send_to_session', { sessionId: 'pool:fixers', message: 'Part' })
    if (taskOf(request) === 'Part') return call('session_delegate', { session_id: 'Oracle', prompt: 'Why?' })
    // What is left is the result of the blocking call, and the digest for "Fix". Each passes on what it was told.
    const told = request.input + request.results.map(result => result.text)
    return taskOf(request) === 'Check' ? 'Checked' : `Done with ${/forty-two/.exec(told)}`
  })
  await lead.run(
    call('list_sessions'),
    together(
      call('send_to_session', { sessionId: 'pool:Fixers', message: 'Fix' }),
      call('send_to_session', { sessionId: 'Oracle', message: 'Judge', after: 'pool:fixers' }),
      call('spawn_session', { title: 'Checker', task: 'Check', temporary: true }),
    ),
  )
  expect((await lead.result('list_sessions')).text).toContain('"id":"pool:fixers","size":1')
  expect((await oracle.shown('Judge')).input).toContain('Done with forty-two')
  expect((await lead.shown('Digest')).input).toContain('3 of 3')
  await expect
    .poll(async () => (await host.api.listSessions()).items.map(({ title }) => title).sort())
    .toEqual(['Lead', 'Oracle'])
})
