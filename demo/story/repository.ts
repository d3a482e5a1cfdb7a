import { execFile } from 'node:child_process'
import { cp, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { promisify } from 'node:util'

/** The person's own git config must not decide whether the demo can commit. */
const SETTINGS = ['user.name=You', 'user.email=you@localhost', 'commit.gpgsign=false', 'core.hooksPath=none']

export const gitIn = (cwd: string, ...args: string[]): Promise<unknown> =>
  promisify(execFile)('git', [...SETTINGS.flatMap(setting => ['-c', setting]), ...args], { cwd })

/** Copies one of the demo's workspaces, commits it on `main`, and gives its folder. */
export async function makeRepository(workspaces: string, name: string, subject: string): Promise<string> {
  const cwd = join(workspaces, name)
  await cp(join(import.meta.dirname, '../workspaces', name), cwd, { recursive: true })
  // npm leaves a `.gitignore` out of a package, so it cannot lie with the other files.
  await writeFile(join(cwd, '.gitignore'), 'coverage/\n')
  await gitIn(cwd, 'init', '--initial-branch', 'main')
  await gitIn(cwd, 'add', '--all')
  await gitIn(cwd, 'commit', '--message', subject)
  return cwd
}
