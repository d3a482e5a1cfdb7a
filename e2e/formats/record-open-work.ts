// Records `format-<n>/open-work/` with a built checkout of the release that writes format n:
// `node e2e/formats/record-open-work.ts <checkout>`.

import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { PACKAGE_ROOT } from '../../demo/host/index.ts'
import { itemOf } from '../inbox/support.ts'
import { ask, launch, onlyHold, relay } from '../relays/helpers.ts'
import { TestHost } from '../support/host.ts'
import { call, eventually, gate, together, withUsage } from '../support/index.ts'
import { contentsOf } from './contents.ts'
import {
  AGENT,
  createWorkspaces,
  fixtureOf,
  KEY,
  NOTES,
  PLAN,
  REVIEWER,
  readSessions,
  save,
  WORKSPACES,
} from './open-work.ts'

createWorkspaces()

// By the clock, every deadline has passed whenever a test opens this.
const host = await TestHost.create({ bundles: [process.argv[2]], config: { relayDeadlineMs: 300_000 } })
try {
  const { api } = await host.boot()
  const fixture = fixtureOf((await api.health()).ledger.format)
  // Fails where the fixture exists: that of a released format never changes.
  mkdirSync(fixture)
  const titles = ['Manager', 'Helper', 'Gatherer', 'Reader', 'Quick', 'Crosser', 'Spender', 'Stopped', 'Asker']
  const sessions = await Promise.all(titles.map(title => host.session(title, { cwd: WORKSPACES.project })))
  const [manager, helper, gatherer, reader, quick, crosser, spender, stopped, asker] = sessions
  const far = await host.session('Far', { cwd: WORKSPACES.other })
  // The host keeps no session that has had no turn.
  await far.run('Ready.')
  const midTurn = async (session, begin) => {
    const never = gate()
    session.script(never.hold('Never said.'))
    await begin()
    await never.reached
  }

  manager.script(ask(helper, 'Working task'))
  await midTurn(helper, () => launch(host, manager, 'Waiting task'))
  await relay(host, manager, 'Waiting task', 'waiting')

  // One outcome waits for the rest of its digest, and another's digest waits for a busy reader.
  quick.script('The gathered result.')
  await gatherer.run(
    together(ask(quick, 'Gathered task', { gather: 'all' }), ask(helper, 'Queued task', { gather: 'all' })),
  )
  await relay(host, quick, 'Gathered task', 'replied')
  const answering = gate()
  quick.script(answering.hold('The unread result.'))
  await reader.run(ask(quick, 'Unread task'))
  await midTurn(reader, () => reader.prompt('Think hard'))
  answering.open()
  await relay(host, quick, 'Unread task', 'replied')

  await crosser.run(ask(far, 'Crossing task'))
  spender.script(withUsage(ask(quick, 'Unaffordable task'), { input: 6_000_000, output: 0 }))
  await launch(host, spender, 'Costly task')
  await midTurn(stopped, () => launch(host, stopped, 'Stopped task'))
  await stopped.cancel()
  for (const session of [crosser, spender, stopped]) await onlyHold(host, session)
  await relay(host, spender, 'Costly task', 'waiting')

  // A plan with one task running, one in its pool's queue and one that comes after both.
  const reviewer = host.adopt((await api.createSession(REVIEWER, KEY)).id, REVIEWER.title)
  await reviewer.run('Ready.')
  const porting = gate()
  host.model.otherwise(porting.hold('Never said.'))
  await api.runPlan(PLAN, KEY)
  await porting.reached

  // A task with a file waits for its pool's only member.
  await api.addAgent(AGENT, KEY)
  await api.createPool({ name: 'crew', members: [helper.id] })
  const file = await api.uploadFile('笔记.txt', new Blob([NOTES]))
  await api.sendRelays({ to: ['pool:crew'], text: 'Read the notes', files: [file.id] })

  asker.script(
    call('render', { title: 'Ship it?', html: `<button onclick="dshSurface.submit(1, 'Go')">发布</button>` }),
  )
  await launch(host, asker, 'Asking task')
  await itemOf(host, asker, 'page')
  await eventually(() => JSON.stringify(readSessions(host.home)).includes('发布'))

  const ids = Object.fromEntries([...sessions, far, reviewer].map(({ title, id }) => [title, id]))
  const contents = { sessions: ids, ...(await contentsOf(api)) }
  writeFileSync(join(fixture, 'contents.json'), `${JSON.stringify(contents, null, 2)}\n`)
  save(fixture, 'backup.sqlite', await (await api.backup()).bytes())
  await host.stop('SIGKILL')
  for (const name of ['ledger.sqlite', 'ledger.sqlite-wal'])
    save(fixture, name, readFileSync(join(host.home, 'session-hive', name)))
  // DSH's prompt names the folder that it is installed in.
  save(fixture, 'sessions.json', JSON.stringify(readSessions(host.home)).replaceAll(PACKAGE_ROOT, '/tmp/checkout'))
} finally {
  await host.dispose()
}
