import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, TestHost, test } from '../support/index.ts'
import { ended, repositoryAt, task } from '../worktrees/support.ts'
import { load, put, writeSessions } from './open-work.ts'
import { CHECKOUT, CONFIG, fixtureOf, LEDGER_FILES, removeFolders, unpackFolders } from './worktrees.ts'

let host: TestHost
test.afterEach(async () => {
  await host?.dispose()
  removeFolders()
})

test('worktrees of format 2 go on, and their reviews merge with nothing unencrypted', async () => {
  test.slow()
  const fixture = fixtureOf(2)
  const { sessions, tasks } = JSON.parse(readFileSync(join(fixture, 'contents.json'), 'utf8'))
  host = await TestHost.create({ config: CONFIG })
  unpackFolders(load(fixture, 'folders.tar'))
  writeSessions(host.home, JSON.parse(load(fixture, 'sessions.json').toString()))
  for (const name of LEDGER_FILES) put(join(host.home, 'session-hive', name), load(fixture, name))
  for (const title of ['Slow', 'Keeper']) host.adopt(sessions[title], title).always('Done.')
  const coder = host.adopt(sessions.Coder, 'Coder')
  const { api } = await host.boot()
  const repo = repositoryAt(CHECKOUT)

  await api.discardChanges(tasks.first)
  expect((await api.mergeChanges(tasks.third)).tasks.map(({ relayId }) => relayId)).toEqual([tasks.second, tasks.third])
  await api.mergeChanges(tasks.rework)
  for (const id of [tasks.underWay, tasks.reworkUnderWay]) await api.mergeChanges((await ended(host, id)).id)
  await api.mergeChanges((await task(host, coder, 'cat old.key new.key kept.key a.txt > all.txt')).id)

  expect(repo.git('ls-files').split('\n')).toEqual([
    '.gitattributes',
    'a.txt',
    'all.txt',
    'kept.key',
    'kept.txt',
    'new.key',
    'old.key',
    'slow.txt',
    'two.txt',
  ])
  expect([repo.read('all.txt'), repo.read('two.txt'), repo.git('status', '--porcelain')]).toEqual([
    'old\nsecret\nkept\nboth\n',
    '2\n3\n',
    '',
  ])
  for (const path of ['new.key', 'kept.key']) expect(repo.git('cat-file', 'blob', `main:${path}`)).toContain('GITCRYPT')
  for (const id of Object.values(sessions)) await api.archiveSession(id)
  await expect.poll(repo.leftovers).toEqual([])
})
