// This needs git 2.45 or later: on the PATH, or in the folder that NEW_GIT_BIN names.

import { delimiter } from 'node:path'
import { expect, it, vi } from 'vitest'
import { project } from '../testing/hive.ts'
import { commit, git, read } from '../testing/repository.ts'

it('a repository with reftable has tasks, restarts, renames, merges and clean-up', async () => {
  if (process.env.NEW_GIT_BIN) vi.stubEnv('PATH', process.env.NEW_GIT_BIN + delimiter + process.env.PATH)
  vi.stubEnv('GIT_DEFAULT_REF_FORMAT', 'reftable')
  const { pool, task, merge, hive, folder, look, subjects, reviews } = project()
  expect(git(folder, 'rev-parse', '--show-ref-format')).toBe('reftable')
  const coders = await pool()
  const first = await task(coders, 'First', { 'a.txt': '1\n' })
  const second = await task(coders, 'Second', { 'a.txt': '2\n' }, { after: [first] })
  await hive.restart()
  commit(folder, { 'c.txt': 'c\n' })
  git(folder, 'branch', '-m', 'trunk')
  await merge(second)
  expect([read(folder, 'a.txt'), subjects('trunk')]).toEqual(['2\n', ['By the person', 'First', 'Second']])
  expect(git(folder, 'for-each-ref', '--format=%(refname)')).toBe('refs/heads/trunk')

  await look()
  git(folder, 'reset', '-q', '--hard', 'HEAD~')
  await look()
  expect(reviews()).toEqual([second])
})
