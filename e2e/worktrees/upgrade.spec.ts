// Worktrees and reviews that the last release made. It is built from git history, so a shallow clone skips this.

import { execFileSync, spawnSync } from 'node:child_process'
import { mkdtempSync, realpathSync, rmSync, symlinkSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { installBundles, PACKAGE_ROOT } from '../../demo/host/index.ts'
import { expect, gate, test } from '../support/index.ts'
import { ended, repository, shell, task, worker } from './support.ts'

const RELEASE = '49b981a'

/** Outside the checkout, where the type check would find its source. */
let folder = ''
test.afterAll(() => folder && rmSync(folder, { recursive: true }))

function buildRelease(): string {
  folder = realpathSync(mkdtempSync(join(tmpdir(), 'session-hive-release-')))
  execFileSync('git', ['archive', '--output', join(folder, 'source.tar'), RELEASE], { cwd: PACKAGE_ROOT })
  execFileSync('tar', ['-xf', 'source.tar'], { cwd: folder })
  symlinkSync(join(PACKAGE_ROOT, 'node_modules'), join(folder, 'node_modules'))
  execFileSync(join(PACKAGE_ROOT, 'node_modules/.bin/tsdown'), ['--no-dts'], { cwd: folder, stdio: 'pipe' })
  return folder
}

test.skip(spawnSync('git', ['cat-file', '-e', RELEASE], { cwd: PACKAGE_ROOT }).status !== 0, 'The clone is shallow')

test("the last release's worktrees go on, and its open reviews merge", async ({ bootHost }) => {
  test.slow()
  const host = await bootHost({ bundles: [buildRelease()] })
  const { api } = host
  const repo = repository(host.workspace())
  repo.git('crypt', 'init')
  repo.commit({ '.gitattributes': '*.key filter=git-crypt\n', 'old.key': 'old\n' })
  const [coder, fixer, slow] = await Promise.all(
    ['Coder', 'Fixer', 'Slow'].map(title => worker(host, repo.folder, title)),
  )
  const first = await task(host, coder, 'echo 1 > one.txt')
  const second = await task(host, coder, 'echo 2 > two.txt; echo secret > new.key')
  const third = await task(host, coder, 'echo 3 >> two.txt')
  const conflicting = await task(host, fixer, 'echo theirs > a.txt')
  repo.commit({ 'a.txt': 'mine\n' })
  fixer.script(shell('echo both > a.txt'), 'Resolved.')
  const rework = await ended(host, (await api.sendBack(conflicting.id)).id)
  const busy = gate()
  slow.script(shell('echo s > slow.txt'), busy.hold('Cut off.'), 'Done.')
  const [underWay] = (await api.sendRelays({ to: [slow.id], text: 'Take your time' })).items
  await busy.reached

  await host.stop('SIGKILL')
  await installBundles({ home: host.home, modelUrl: 'http://127.0.0.1:9' })
  await host.start()
  expect((await api.health()).ledger.format).toBeGreaterThan(2)
  await api.discardChanges(first.id)
  expect((await api.mergeChanges(third.id)).tasks.map(({ relayId }) => relayId)).toEqual([second.id, third.id])
  await api.mergeChanges(rework.id)
  await api.mergeChanges((await ended(host, underWay.id)).id)
  await api.mergeChanges((await task(host, coder, 'cat old.key new.key a.txt > all.txt')).id)

  expect(repo.git('ls-files').split('\n')).toEqual([
    '.gitattributes',
    'a.txt',
    'all.txt',
    'new.key',
    'old.key',
    'slow.txt',
    'two.txt',
  ])
  expect([repo.read('all.txt'), repo.read('two.txt'), repo.git('status', '--porcelain')]).toEqual([
    'old\nsecret\nboth\n',
    '2\n3\n',
    '',
  ])
  expect(repo.git('cat-file', 'blob', 'main:new.key')).toContain('GITCRYPT')
  for (const { id } of [coder, fixer, slow]) await api.archiveSession(id)
  await expect.poll(repo.leftovers).toEqual([])
})
