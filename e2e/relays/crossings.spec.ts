import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { call, expect, test, together } from '../support/index.ts'
import { allInputs, ask, command, delegate, holdsOf, notify, numbered, onlyHold, relay, relaysOf } from './helpers.ts'

test('a fan-out to another workspace is one hold, and Always lasts until it is revoked', { tag: '@main' }, async ({
  host,
}) => {
  const lead = await host.session('Lead')
  const cwd = host.workspace('other')
  const workers = await Promise.all(numbered('Worker', 10).map(title => host.session(title, { cwd })))
  const fanOut = (task: string) => together(...workers.map(worker => ask(worker, task)))
  await lead.run(fanOut('Round one'))

  const hold = await onlyHold(host, lead)
  expect(hold.detail).toMatchObject({ reason: 'workspace', relays: 10, fromCwd: lead.cwd, toCwds: [cwd] })
  expect(workers.flatMap(worker => worker.requests)).toEqual([])
  await host.api.answerItem(hold.id, { decision: 'always' })
  const woken = await lead.shown('Round one')
  expect(woken.results.map(result => result.json.state)).toEqual(Array(10).fill('held'))
  await lead.turnsEnded(2)

  await lead.run(fanOut('Round two'))
  await lead.shown('Round two')
  await lead.turnsEnded(4)
  expect(workers.map(worker => worker.inputs.length)).toEqual(Array(10).fill(2))

  const grant = (await host.api.listGrants()).items.find(one => one.from === lead.cwd)
  expect(grant).toMatchObject({ kind: 'workspace', to: cwd })
  await host.api.revokeGrant(grant.id)
  await lead.run(ask(workers[0], 'Round three'))
  await host.api.answerItem((await onlyHold(host, lead)).id, { decision: 'deny' })
  await lead.shown('DENIED')
  expect(await allInputs(host, workers[0])).toHaveLength(2)
})

test('every sending tool is held, and Allow once allows no more than that', async ({ host }) => {
  const lead = await host.session('Lead')
  const far = await host.session('Far', { cwd: host.workspace('other') })
  await lead.run(together(notify(far, 'By session_send'), delegate(far, 'By session_delegate', false)), 'Sent.')
  const hold = await onlyHold(host, lead)
  expect(hold.detail.relays).toBe(2)
  await host.api.answerItem(hold.id, { decision: 'allow' })
  await far.shown('By session_send')
  await far.shown('By session_delegate')

  await lead.run(ask(far, 'Once more'))
  await relay(host, far, 'Once more', 'held')
  await host.api.answerItem((await onlyHold(host, lead)).id, { decision: 'deny' })
})

test('a relay to a session with wider permissions is held, and one from it is not', { tag: '@main' }, async ({
  host,
}) => {
  const [plain, mighty] = await host.sessions('Plain', 'Mighty')
  await command(host, mighty, '/permission danger-full-access')
  await mighty.run(ask(plain, 'Downhill'))
  await mighty.shown('Downhill')

  await plain.run(ask(mighty, 'Uphill'))
  const hold = await onlyHold(host, plain)
  expect(hold.detail.reason).toBe('permissions')
  expect(mighty.inputs.join()).not.toContain('Uphill')
  await host.api.answerItem(hold.id, { decision: 'always' })
  await relay(host, mighty, 'Uphill', 'replied')
  expect((await host.api.listGrants()).items).toContainEqual(
    expect.objectContaining({ kind: 'permissions', from: plain.id, to: mighty.id }),
  )
})

test('a spawned session has no wider permissions than its creator', async ({ host }) => {
  const lead = await host.session('Lead')
  await command(host, lead, '/permission read-only')
  await lead.run(call('spawn_session', { title: 'Reader' }), 'Made it.')
  const child = host.adopt((await lead.result('spawn_session')).json.sessionId)
  await child.run(call('write', { file_path: 'a.txt', content: 'hello' }), 'Tried.')
  expect((await child.result('write')).text).toMatch(/read-only/)
  expect(existsSync(join(lead.cwd, 'a.txt'))).toBe(false)
})

test('a task for a session spawned in another workspace waits for a person', async ({ host }) => {
  const lead = await host.session('Lead')
  await lead.run(call('spawn_session', { title: 'Scout', cwd: host.workspace('other'), task: 'Look around' }))
  const [sent] = await relaysOf(host, { from: lead.id })
  expect(sent.state).toBe('held')
  const scout = host.adopt(sent.to)
  await host.api.answerItem((await onlyHold(host, lead)).id, { decision: 'allow' })
  await scout.shown('Look around')
  expect(await holdsOf(host, lead)).toEqual([])
})
