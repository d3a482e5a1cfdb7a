// The project that the night's coders change, and what git says of it in the morning.

import { execFileSync } from 'node:child_process'
import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'

/** Each file's blob id, by its name. */
export type Files = Map<string, string>

export type Repository = {
  merged: Files
  /** In the commits that were discarded. */
  discarded: Files
  /** Uncommitted files in the checkout, and the hive's branches and worktrees. */
  leftovers: string[]
}

const PERSON = ['-c', 'user.name=Person', '-c', 'user.email=person@example.com', '-c', 'commit.gpgsign=false']

export const git = (cwd: string, ...args: string[]): string[] =>
  execFileSync('git', [...PERSON, ...args], { cwd, encoding: 'utf8' })
    .split('\n')
    .filter(Boolean)

export function createRepository(folder: string, files: Record<string, string>): void {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true })
    writeFileSync(join(folder, path), text)
  }
  git(folder, 'init', '-qb', 'main', '--object-format=sha1')
  git(folder, 'add', '-A')
  git(folder, 'commit', '-qm', 'Begin')
}

export const leftoversIn = (folder: string): string[] => [
  ...git(folder, '--no-optional-locks', 'status', '--porcelain'),
  ...git(folder, 'branch', '--list', 'hive/*'),
  ...git(folder, 'worktree', 'list').slice(1),
]

export function readRepository(folder: string): Repository {
  const filesAt = (commits: string[]): Files =>
    new Map(
      commits
        .flatMap(commit => git(folder, 'ls-tree', '--format=%(path) %(objectname)', commit))
        .map(line => line.split(' ') as [string, string]),
    )
  return {
    merged: filesAt(['main']),
    discarded: filesAt(git(folder, 'for-each-ref', '--format=%(refname)', 'refs/hive/discarded')),
    leftovers: leftoversIn(folder),
  }
}
