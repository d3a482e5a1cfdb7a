// What git says of the library in the morning.

import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { git } from '../repository.ts'
import { branchOf, CHECK, SETUP } from './changes.ts'

export const DRAFT = 'draft.txt'

export type Tip = {
  commit: string
  /** In a fresh checkout. */
  passes: boolean
  /** Each file's text, by its path. */
  files: Map<string, string>
  /** Of all the commits that it holds. */
  subjects: string[]
}

export type History = {
  /** By branch, every tip that it ever had, newest first. */
  tips: Map<string, Tip[]>
  /** The paths in any commit that a ref still holds. */
  keptPaths: Set<string>
  /** The person's file that was never committed. */
  draft: string
  leftovers: string[]
}

function readTip(folder: string, commit: string): Tip {
  const clone = `${folder}-fresh`
  git(folder, 'clone', '-q', '--shared', '--no-checkout', '.', clone)
  git(clone, 'checkout', '-q', '--detach', commit)
  const files = new Map(git(clone, 'ls-files').map(path => [path, readFileSync(join(clone, path), 'utf8')]))
  const passes = spawnSync('bash', ['-c', `${SETUP} && ${CHECK}`], { cwd: clone }).status === 0
  rmSync(clone, { recursive: true })
  return { commit, passes, files, subjects: git(folder, 'log', '--format=%s', commit) }
}

/** A plan's branch stays once it is merged. */
export const leftoversInLibrary = (folder: string): string[] => [
  ...git(folder, '--no-optional-locks', 'status', '--porcelain').filter(line => line !== `?? ${DRAFT}`),
  ...git(folder, 'branch', '--format=%(refname:short)').filter(name => !/^(main|hive\/library-\d+)$/.test(name)),
  ...git(folder, 'worktree', 'list').slice(1),
]

export function readHistory(folder: string, plans: string[]): History {
  const tipsOf = (branch: string): Tip[] =>
    git(folder, 'reflog', 'show', '--format=%H', branch, '--').map(commit => readTip(folder, commit))
  return {
    tips: new Map(['main', ...plans.map(branchOf)].map(branch => [branch, tipsOf(branch)])),
    keptPaths: new Set(git(folder, 'log', '--all', '--format=', '--name-only')),
    draft: existsSync(join(folder, DRAFT)) ? readFileSync(join(folder, DRAFT), 'utf8') : '',
    leftovers: leftoversInLibrary(folder),
  }
}
