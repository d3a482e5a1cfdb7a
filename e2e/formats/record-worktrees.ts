// Records `format-<n>/worktrees/` with a built checkout of the release that writes format n:
// `node e2e/formats/record-worktrees.ts <checkout>`. The git-crypt key in it guards nothing.

import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { PACKAGE_ROOT } from '../../demo/host/index.ts'
import { TestHost } from '../support/host.ts'
import { eventually, gate } from '../support/index.ts'
import { ended, repository, shell, task, worker } from '../worktrees/support.ts'
import { readSessions, save } from './open-work.ts'
import { CHECKOUT, CONFIG, fixtureOf, LEDGER_FILES, packFolders, removeFolders } from './worktrees.ts'

removeFolders()
const host = await TestHost.create({ bundles: [process.argv[2]], config: CONFIG })
try {
  const { api } = await host.boot()
  const fixture = fixtureOf((await api.health()).ledger.format)
  // Fails where the fixture exists: that of a released format never changes.
  mkdirSync(fixture)
  const repo = repository(CHECKOUT)
  repo.git('config', 'user.name', 'Person')
  repo.git('config', 'user.email', 'person@example.com')
  repo.git('crypt', 'init')
  // git-crypt names itself by its path on this machine.
  repo.git('config', '--remove-section', 'diff.git-crypt')
  for (const kind of ['clean', 'smudge']) repo.git('config', `filter.git-crypt.${kind}`, `git-crypt ${kind}`)
  repo.commit({ '.gitattributes': '*.key filter=git-crypt\n', 'old.key': 'old\n' })
  const sessions = await Promise.all(['Coder', 'Fixer', 'Slow', 'Keeper'].map(title => worker(host, CHECKOUT, title)))
  const [coder, fixer, slow, keeper] = sessions

  const first = await task(host, coder, 'echo 1 > one.txt')
  const second = await task(host, coder, 'echo 2 > two.txt; echo secret > new.key')
  const third = await task(host, coder, 'echo 3 >> two.txt')
  const conflicting = await task(host, fixer, 'echo theirs > a.txt')
  repo.commit({ 'a.txt': 'mine\n' })
  fixer.script(shell('echo both > a.txt'), 'Resolved.')
  const rework = await ended(host, (await api.sendBack(conflicting.id)).id)

  // A task and a rework are each in mid-turn.
  const sentBack = await task(host, keeper, 'echo kept > kept.key')
  const [working, reworking] = [gate(), gate()]
  slow.script(shell('echo s > slow.txt'), working.hold('Never said.'))
  keeper.script(shell('echo k > kept.txt'), reworking.hold('Never said.'))
  const [underWay] = (await api.sendRelays({ to: [slow.id], text: 'Take your time' })).items
  const reworkUnderWay = await api.sendBack(sentBack.id, { text: 'Add a note' })
  await Promise.all([working.reached, reworking.reached])
  await eventually(() =>
    ['> slow.txt', '> kept.txt'].every(end => JSON.stringify(readSessions(host.home)).includes(end)),
  )
  await host.stop('SIGKILL')

  const tasks = { first, second, third, rework, underWay, reworkUnderWay }
  const contents = {
    sessions: Object.fromEntries(sessions.map(({ title, id }) => [title, id])),
    tasks: Object.fromEntries(Object.entries(tasks).map(([name, { id }]) => [name, id])),
  }
  writeFileSync(join(fixture, 'contents.json'), `${JSON.stringify(contents, null, 2)}\n`)
  for (const name of LEDGER_FILES) save(fixture, name, readFileSync(join(host.home, 'session-hive', name)))
  // DSH's prompt names the folder that it is installed in.
  save(fixture, 'sessions.json', JSON.stringify(readSessions(host.home)).replaceAll(PACKAGE_ROOT, '/tmp/checkout'))
  save(fixture, 'folders.tar', packFolders())
} finally {
  await host.dispose()
  removeFolders()
}
