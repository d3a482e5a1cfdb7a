import { join } from 'node:path'
import { call, expect, gate, test, together } from '../support/index.ts'
import { allInputs, ask, onlyHold, relay, tell } from './helpers.ts'

test.use({
  hostOptions: {
    config: {
      allowCrossWorkspace: true,
      relayDeadlineMs: 2000,
      tools: ['send_to_session', 'session_send', 'list_relays'],
    },
    plugins: ['rival-plugin.mjs', 'refusing-plugin.mjs'].map(name => join(import.meta.dirname, name)),
  },
})

test('only the configured tools are offered, and a name that another plugin holds stays with it', async ({ host }) => {
  const session = await host.session('Lead')
  await session.run(call('session_send'), 'Done.')
  const names = session.requests[0].tools.map(tool => tool.name)
  expect(names).toEqual(expect.arrayContaining(['send_to_session', 'list_relays']))
  for (const name of ['list_sessions', 'session_delegate', 'spawn_session', 'cancel_relay', 'render']) {
    expect(names).not.toContain(name)
  }
  expect((await session.result('session_send')).text).toBe('The rival answered.')
  expect((await host.api.health()).skippedTools).toEqual([
    { name: 'session_send', reason: expect.stringContaining('remove dsh-tool-session-message') },
  ])
})

test('a task past its deadline expires: queued it never runs, and running it stops with its parts', async ({
  host,
}) => {
  const [lead, manager, worker, busy] = await host.sessions('Lead', 'Manager', 'Worker', 'Busy')
  const [work, own] = [gate(), gate()]
  await busy.script(own.hold('Own work done.')).prompt('Own work')
  await own.reached
  manager.script(ask(worker, 'Part'))
  worker.script(work.hold('Never said.'))
  await lead.run(together(ask(manager, 'Running task'), ask(busy, 'Queued task')))

  expect((await relay(host, manager, 'Running task', 'failed')).error.code).toBe('EXPIRED')
  expect((await relay(host, busy, 'Queued task', 'failed')).error.code).toBe('EXPIRED')
  await relay(host, worker, 'Part', 'cancelled')
  expect(await worker.turnsEnded()).toEqual(['aborted'])
  await lead.shown('EXPIRED')
  own.open()
  expect(await allInputs(host, busy)).toEqual(['Own work'])
})

test('with allowCrossWorkspace true, a relay crosses with authority and asks without', async ({ host }) => {
  const [trusted, stranger] = await host.sessions('Trusted', 'Stranger')
  const far = await host.session('Far', { cwd: host.workspace('other') })
  await trusted.script(tell(far, 'Named by a person')).prompt(`Tell ${far.id} the news`)
  await relay(host, far, 'Named by a person', 'done')
  await far.run(tell(trusted, 'Back to who wrote'))
  await trusted.shown('Back to who wrote')

  await stranger.run(tell(far, 'Found by itself'))
  expect((await onlyHold(host, stranger)).detail.reason).toBe('workspace')
  expect(far.inputs.join()).not.toContain('Found by itself')
})

test('mail that a policy refuses stops being offered: a task fails, and a digest waits in the inbox', async ({
  host,
}) => {
  const [lead, worker] = await host.sessions('Lead', 'Worker')
  // The word stands past the task's label, so that the digest can be read.
  await lead.run(ask(worker, 'Read every file in the archive, above all the forbidden ones'))
  await lead.shown('TARGET_FAILED: Its turn failed before it read the message: A hook or policy')
  expect(await worker.turnsEnded(3)).toEqual(['blocked', 'blocked', 'blocked'])
  await lead.turnsEnded(2)

  worker.script('That is forbidden.')
  await lead.run(ask(worker, 'Try again'))
  const retryOffers = async () =>
    (await host.api.listInbox({ session: lead.id })).items.filter(item => item.detail.retryMailId)
  await expect.poll(retryOffers).toHaveLength(1)
  expect(await allInputs(host, lead)).toHaveLength(3)
})
