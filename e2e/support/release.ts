// The last release, built from git history, for the tests and benchmarks that compare with it.

import { execFile, spawnSync } from 'node:child_process'
import { mkdtemp, realpath, rm, symlink } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'
import { PACKAGE_ROOT } from '../../demo/host/index.ts'

export const RELEASE = 'b867af8'
export const RELEASE_MISSING = `This clone lacks the release, commit ${RELEASE}. Run "git fetch --unshallow".`

export interface Release extends AsyncDisposable {
  /** Its source and its `dist/`, without the dashboard. A host takes it as a bundle. */
  folder: string
}

const run = (cwd: string, command: string, ...args: string[]) => promisify(execFile)(command, args, { cwd })

export const hasRelease = (): boolean =>
  spawnSync('git', ['cat-file', '-e', `${RELEASE}^{commit}`], { cwd: PACKAGE_ROOT }).status === 0

/** Builds in a temporary folder, with this checkout's packages. */
export async function buildRelease(): Promise<Release> {
  const folder = await realpath(await mkdtemp(join(tmpdir(), 'session-hive-release-')))
  const remove = (): Promise<void> => rm(folder, { recursive: true })
  try {
    await run(PACKAGE_ROOT, 'git', 'archive', '--output', join(folder, 'source.tar'), RELEASE)
    await run(folder, 'tar', '-xf', 'source.tar')
    await symlink(join(PACKAGE_ROOT, 'node_modules'), join(folder, 'node_modules'))
    await run(folder, join(PACKAGE_ROOT, 'node_modules/.bin/tsdown'), '--no-dts')
  } catch (error) {
    await remove()
    throw error
  }
  return { folder, [Symbol.asyncDispose]: remove }
}
