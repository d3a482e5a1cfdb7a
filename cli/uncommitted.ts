// A worktree holds only what is committed. That is easy to forget, and would otherwise show only in the morning.

import { execFile } from 'node:child_process'
import { realpath } from 'node:fs/promises'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { note } from './terminal/output.ts'

const NAMED = 5

async function git(cwd: string, ...args: string[]): Promise<string> {
  return (await promisify(execFile)('git', ['--no-optional-locks', ...args], { cwd })).stdout
}

/** As paths from the top of the repository. The plan's own file is left out, since no worker needs it. */
export async function uncommittedIn(cwd: string, planFile: string): Promise<string[]> {
  const [top, status, plan] = await Promise.all([
    git(cwd, 'rev-parse', '--show-toplevel'),
    git(cwd, 'status', '--porcelain', '-z', '--no-renames', '--untracked-files=all', '--', '.'),
    realpath(planFile).catch(() => ''),
  ])
  const paths = status.split('\0').flatMap(entry => entry.slice(3) || [])
  return paths.filter(path => join(top.trimEnd(), path) !== plan)
}

export async function warnOfUncommitted(folders: string[], planFile: string): Promise<void> {
  for (const folder of new Set(folders)) {
    // The folder may be on another machine, where DSH runs.
    const paths = await uncommittedIn(folder, planFile).catch(() => [])
    if (paths.length === 0) continue
    const rest = paths.length > NAMED ? ` and ${paths.length - NAMED} more` : ''
    note(`Workers get only what is committed. Not committed in ${folder}: ${paths.slice(0, NAMED).join(', ')}${rest}.`)
  }
}
