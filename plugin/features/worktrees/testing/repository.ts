// Real repositories in a temporary folder, for tests.

import { execFileSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { onTestFinished, vi } from 'vitest'
import { commitWork } from '../git/commit.ts'
import { findOrigin } from '../git/repository.ts'
import { moveWorktree, openWorktree, planWorktree, registerWorktree } from '../git/worktree.ts'
import { merge } from './merge.ts'

// Each test starts git dozens of times.
vi.setConfig({ testTimeout: 60_000 })

const PERSON = ['-c', 'user.name=Person', '-c', 'user.email=person@example.com', '-c', 'commit.gpgsign=false']

export const git = (cwd, ...args) =>
  execFileSync('git', [...PERSON, ...args], { cwd, encoding: 'utf8', stdio: 'pipe' }).trimEnd()

export const read = (folder, path) => readFileSync(join(folder, path), 'utf8')

/** A null deletes. */
export function write(folder, files, mode?) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true })
    if (text === null) rmSync(join(folder, path), { recursive: true })
    else writeFileSync(join(folder, path), text, { mode })
  }
}

export function commit(folder, files) {
  write(folder, files)
  git(folder, 'add', '-A')
  git(folder, 'commit', '-qm', 'By the person')
  return git(folder, 'rev-parse', 'HEAD')
}

/** A repository on `main`, on a machine with no git config. */
export function repository(files = { 'a.txt': 'a\n', 'b.txt': 'b\n' }, name = 'project') {
  const top = realpathSync(mkdtempSync(join(tmpdir(), 'hive-git-')))
  onTestFinished(() => {
    vi.unstubAllEnvs()
    rmSync(top, { recursive: true, force: true })
  })
  vi.stubEnv('GIT_CONFIG_GLOBAL', join(top, 'no-config'))
  vi.stubEnv('GIT_CONFIG_NOSYSTEM', '1')
  const folder = join(top, name)
  mkdirSync(folder)
  git(folder, 'init', '-qb', 'main')
  if (files) commit(folder, files)

  async function worker(title = 'Worker', cwd = folder) {
    const worktree = await planWorktree(await findOrigin(cwd), join(top, 'worktrees'), title)
    await registerWorktree(worktree)
    await openWorktree(worktree)
    /** Commits all that was done in the folder since `start`, as a task's change. */
    async function save(changes = {}, start = worktree.start) {
      write(worktree.folder, changes)
      const work = await commitWork(await openWorktree(worktree), 'task', { start, message: title })
      return { ...work, branch: worktree.branch, message: title, commit: work.end }
    }
    const moveTo = async commit =>
      moveWorktree(await openWorktree(worktree), { commit, recorded: commit, base: worktree.start })
    return { ...worktree, save, moveTo, merge: (...steps) => merge(worktree.checkout, steps) }
  }

  return { top, folder, worker, status: () => git(folder, 'status', '--porcelain') }
}
