// The real hive on a real repository, with real commands. The test plays each worker and reviewer.

import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, vi } from 'vitest'
import { project } from '../../worktrees/testing/hive.ts'
import { repository, write } from '../../worktrees/testing/repository.ts'

export const until = condition => vi.waitUntil(condition, { timeout: 50_000, interval: 5 })

export function verifiedProject(files?, config = {}) {
  const given = project(files, repository(files), { maxChecks: 4, ...config })
  const { hive, top } = given

  /** Resolves once every command has ended, and all that follows from it is done. */
  async function rest() {
    do {
      await until(() => hive.verify.isIdle())
      await hive.settle()
    } while (!hive.verify.isIdle())
  }

  return {
    ...given,
    rest,

    /** Makes `pool:coders`, with a worktree for each task. */
    coders: async (settings = {}) =>
      (await hive.pools.create({ name: 'coders', cwd: given.folder, size: 2, worktree: true, ...settings })).target,

    /** The task's worker reads its mail, changes files and replies. Gives the mail, once the verifiers have rested. */
    async attempt(id, work = {}) {
      await rest()
      let read: string | undefined
      await given.finish(id, async (folder, mail) => {
        expect(mail).toBeDefined()
        read = mail
        write(folder, work)
      })
      await rest()
      return read
    },

    /** A file outside the repository, by which a test and a command signal to each other. */
    flag(name) {
      const path = join(top, name)
      return {
        path,
        wait: `until [ -e ${path} ]; do sleep 0.02; done`,
        raise: () => writeFileSync(path, ''),
        isRaised: () => existsSync(path),
        read: () => readFileSync(path, 'utf8'),
      }
    },

    runs: id => hive.verify.checksOf(id).map(({ kind, attempt, state }) => `${kind} ${attempt} ${state}`),
  }
}
