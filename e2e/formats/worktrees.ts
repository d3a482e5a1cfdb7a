// A repository with its worktrees, as a release left them.

import { execFileSync } from 'node:child_process'
import { globSync, mkdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'

export const fixtureOf = (format: number) => join(import.meta.dirname, `format-${format}/worktrees`)

/** The ledger, git and the sessions' logs all name these folders, so they are the same on every machine. */
export const TOP = '/tmp/session-hive-fixture-worktrees'
export const CHECKOUT = join(TOP, 'project')
export const CONFIG = { worktreeRoot: join(TOP, 'worktrees') }
export const LEDGER_FILES = ['ledger.sqlite', 'ledger.sqlite-wal']

export const removeFolders = () => rmSync(TOP, { recursive: true, force: true })

export const packFolders = () =>
  execFileSync('tar', ['-c', '--owner=0', '--group=0', '--numeric-owner', '--exclude=*.sample', '-C', TOP, '.'], {
    maxBuffer: 2 ** 26,
  })

export function unpackFolders(archive: Uint8Array) {
  removeFolders()
  mkdirSync(TOP)
  execFileSync('tar', ['-x', '--no-same-owner', '-f', '-', '-C', TOP], { input: archive })
  // Git trusts a file that its index calls fresh, as each was when it was recorded. Format 2 ran no filter.
  const unfiltered = ['-c', 'filter.git-crypt.clean=cat', 'update-index', '-q', '--refresh']
  for (const cwd of globSync(join(CONFIG.worktreeRoot, '*/*'))) execFileSync('git', unfiltered, { cwd })
}
