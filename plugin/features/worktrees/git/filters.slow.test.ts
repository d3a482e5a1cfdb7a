// These need git-lfs and git-crypt.

import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { project } from '../testing/hive.ts'
import { commit, git, read, repository, write } from '../testing/repository.ts'

function withLfs(repo) {
  git(repo.folder, 'lfs', 'install', '--local')
  return { pattern: '*.bin filter=lfs diff=lfs merge=lfs -text\n', stored: /^version https:\/\/git-lfs/ }
}

function withCrypt(repo) {
  git(repo.folder, 'crypt', 'init')
  return { pattern: '*.bin filter=git-crypt diff=git-crypt\n', stored: /^.GITCRYPT/ }
}

it.each([
  ['Git LFS', withLfs],
  ['git-crypt', withCrypt],
])("with %s, the worker and the checkout have the files' content, and git their stored form", async (_, setUp) => {
  const repo = repository(undefined, "it's 100% mine")
  const { pattern, stored } = setUp(repo)
  commit(repo.folder, { '.gitattributes': pattern, 'old.bin': 'old\n', 'same.bin': 'same\n' })
  const { coder, task, merge, paths, folder, status } = project(undefined, repo)
  const one = await coder()
  const first = await task(one, 'First', cwd => {
    expect([read(cwd, 'old.bin'), git(cwd, 'status', '--porcelain')]).toEqual(['old\n', ''])
    write(cwd, { 'old.bin': 'changed\n', 'deep/新.bin': 'new\n' })
  })
  expect(await paths(first)).toEqual(['deep/新.bin', 'old.bin'])
  commit(folder, { 'mine.bin': 'mine\n' })
  await merge(first)
  expect([read(folder, 'old.bin'), read(folder, 'deep/新.bin'), status()]).toEqual(['changed\n', 'new\n', ''])

  // The worker's attributes turn the filter off for its files.
  const second = await task(one, 'Second', cwd => {
    expect(read(cwd, 'mine.bin')).toBe('mine\n')
    write(cwd, { 'deep/.gitattributes': '*.bin -filter\n', 'deep/hidden.bin': 'hidden\n' })
  })
  expect(await paths(second)).toEqual(['deep/.gitattributes', 'deep/hidden.bin'])
  await merge(second)
  for (const path of ['old.bin', 'deep/新.bin', 'deep/hidden.bin'])
    expect(git(folder, 'cat-file', 'blob', `main:${path}`)).toMatch(stored)
})

it("a file that only the worker's attributes would encrypt is kept, and not committed", async () => {
  const repo = repository()
  withCrypt(repo)
  commit(repo.folder, { 'old.key': 'old\n' })
  const { coder, task, diff, discard, paths, hive } = project(undefined, repo)
  const one = await coder()
  const secrets = { 'a.key': 'KEY\n', 'old.key': 'KEY\n' }
  const id = await task(one, 'Add a key', { '.gitattributes': '*.key filter=git-crypt\n', ...secrets })
  expect(await diff(id)).toMatchObject({ files: [{ path: '.gitattributes' }], ignored: Object.keys(secrets) })

  await discard(id)
  expect(await paths(await task(one, 'Next', { 'c.txt': 'c\n' }))).toEqual(['c.txt'])
  for (const path of Object.keys(secrets)) {
    await using file = await hive.worktrees.ignored(id, path)
    expect(await file.readFile('utf8')).toBe('KEY\n')
  }
})

it('a rule that the target gains after a task began holds for its merge and its rework', async () => {
  const repo = repository()
  const { pattern, stored } = withCrypt(repo)
  const { coder, task, merge, sendBack, finish, folder, status } = project(undefined, repo)
  const first = await task(await coder(), 'First', { 'one.bin': '1\n' })
  const second = await task(await coder('Other'), 'Second', { 'two.bin': '2\n' })
  commit(folder, { '.gitattributes': pattern })
  await merge(first)
  await merge(await finish(await sendBack(second)))
  for (const path of ['one.bin', 'two.bin']) expect(git(folder, 'cat-file', 'blob', `main:${path}`)).toMatch(stored)
  expect([read(folder, 'one.bin'), read(folder, 'two.bin'), status()]).toEqual(['1\n', '2\n', ''])
})

it("a filter runs where none of the worker's files are", async () => {
  const { top, folder, worker } = repository({ '.gitattributes': '*.txt filter=upper\n', 'a.txt': 'A\n' })
  git(folder, 'config', 'filter.upper.clean', 'if [ -f hook.sh ]; then sh hook.sh; fi; tr a-z A-Z')
  const work = await (await worker()).save({ 'hook.sh': `touch ${top}/ran\n`, 'a.txt': 'new\n' })
  expect([git(folder, 'show', `${work.commit}:a.txt`), existsSync(join(top, 'ran'))]).toEqual(['NEW', false])
})
