// Work that git does not show, or that looks like the hive's own files.

import { chmodSync, existsSync, mkdirSync, renameSync } from 'node:fs'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { asNotWork, openWorktree } from './git/worktree.ts'
import { project } from './testing/hive.ts'
import { commit, git, repository, write } from './testing/repository.ts'

it('commits the files of a folder that was moved, whoever wrote them last', async () => {
  const { folder, worker } = repository({ '.gitignore': '.env\n', 'src/a.txt': 'a\n', 'src/bin/run': 'run\n' })
  write(folder, { '.worktreeinclude': '.env\n', '.env': 'KEY' })
  const one = await worker()
  await asNotWork(await openWorktree(one), async () => {
    chmodSync(join(one.folder, 'src/bin/run'), 0o755)
    write(one.folder, { 'src/generated.txt': 'g\n', 'generated/a.txt': 'g\n' })
  })
  renameSync(join(one.folder, 'src'), join(one.folder, 'lib'))
  const { commit } = await one.save()
  expect(git(folder, 'ls-tree', '-r', '--name-only', commit)).toBe('.gitignore\nlib/a.txt\nlib/bin/run')
})

it("keeps what is in a worker's own repositories, and gives none of it to the next task", async () => {
  const { coder, task, hive, discard, paths } = project()
  const one = await coder()
  const first = await task(one, 'First', cwd => {
    for (const name of ['linked', 'plain']) {
      mkdirSync(join(cwd, name))
      git(join(cwd, name), 'init', '-q')
      commit(join(cwd, name), { 'lib.txt': name })
    }
    git(cwd, 'add', 'linked')
  })
  expect(hive.relay(first).changes.ignored.toSorted()).toEqual(['linked/.git/', 'linked/lib.txt', 'plain/.git/'])
  await discard(first)
  const second = await task(one, 'Second', { 'c.txt': 'c\n' })
  expect(await paths(second)).toEqual(['c.txt'])
  await discard(second)
  await hive.sessions.archive(one.id)
  await hive.settle()
  expect(existsSync(one.cwd)).toBe(false)
  for (const path of ['linked/lib.txt', 'plain/.git/HEAD']) {
    await using file = await hive.worktrees.ignored(first, path)
    expect(await file.readFile('utf8')).toMatch(/^linked|^ref: /)
  }
})

it("keeps a worktree's branch for a commit that a person made there before switching away", async () => {
  const { coder, hive, folder } = project()
  git(folder, 'branch', 'old')
  commit(folder, { 'newer.txt': 'n\n' })
  const one = await coder()
  const mine = commit(one.cwd, { 'mine.txt': 'm\n' })
  git(one.cwd, 'switch', '-q', 'old')
  await hive.sessions.archive(one.id)
  await hive.settle()
  expect(git(folder, 'rev-parse', 'hive/coder')).toBe(mine)
  expect(hive.ledger.inbox.openOfKind('attention')).toMatchObject([{ detail: { reason: 'unreviewed' } }])
})
