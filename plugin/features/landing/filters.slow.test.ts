// These need git-crypt.

import { expect, test } from 'vitest'
import { commit, git, read } from '../worktrees/testing/repository.ts'
import { BRANCH, night } from './testing/night.ts'

const RULE = { '.gitattributes': '*.key filter=git-crypt diff=git-crypt\n' }

function withCrypt(settings?) {
  const given = night(settings)
  git(given.folder, 'crypt', 'init')
  return given
}

test('a rule that the base gains overnight holds for later landings, and for every commit of the merge', async () => {
  const check = '[ ! -e a.key ] || grep -q ^SECRET a.key'
  const { folder, run, work, merge, relay, subjects, status, look, plan } = withCrypt({ check })
  await run(['a', { id: 'b', after: 'a' }, 'late'])
  await work('a', { 'a.key': 'SECRET 1\n' })
  await work('b', { 'a.key': 'SECRET 2\n' })
  commit(folder, RULE)
  await work('late', { 'late.key': 'SECRET\n' })
  await merge()
  await look()
  for (const id of ['main', 'main~1']) expect(git(folder, 'cat-file', 'blob', `${id}:a.key`)).toMatch(/^.GITCRYPT/)
  expect(subjects()).toEqual(['By the person', 'Do a', 'Do b'])
  expect([read(folder, 'a.key'), status(), plan().branch.state]).toEqual(['SECRET 2\n', '', 'merged'])
  expect(relay('late').error).toMatchObject({ code: 'CHECK_FAILED', message: expect.stringContaining('late.key') })
}, 120_000)

test("a task's rule keeps another task's plain file off the branch, or out of the merge", async () => {
  const { run, work, merge, drop, states, tracked } = withCrypt()
  await run(['early', 'rule', 'late'])
  await work('early', { 'early.key': 'SECRET\n' })
  await work('rule', RULE)
  await work('late', { 'late.key': 'SECRET\n' })
  expect(states()).toEqual({ early: 'landed', rule: 'landed', late: 'failed' })
  expect(tracked(BRANCH)).not.toContain('late.key')
  await expect(merge()).rejects.toThrow('early.key')
  await drop('early')
  await merge()
  expect(tracked()).toEqual(['.gitattributes', '.gitignore', 'shared.txt'])
}, 120_000)

test('a file that the base encrypted all along lands and merges as any other', async () => {
  const { folder, run, work, merge, tip } = withCrypt()
  commit(folder, RULE)
  await run(['a'])
  await work('a', { 'a.key': 'SECRET\n' })
  await merge()
  expect([tip('main'), read(folder, 'a.key')]).toEqual([tip(), 'SECRET\n'])
}, 120_000)
