// A plan with a branch, on the real hive, a real repository and real commands. The test plays each worker.

import { join } from 'node:path'
import { expect } from 'vitest'
import { until, verifiedProject } from '../../verify/testing/project.ts'
import { git, write } from '../../worktrees/testing/repository.ts'

export const BRANCH = 'hive/nightly'

/** Fails where the files `left` and `right` are both there, or `needs-a` is there without `a`. */
export const CHECK = '! { [ -e left ] && [ -e right ]; } && { [ ! -e needs-a ] || [ -e a ]; }'

export function night({ check = CHECK, config = {}, ...settings } = {}) {
  const given = verifiedProject({ 'shared.txt': 'one\n', '.gitignore': 'built\n' }, config)
  const { hive, folder, top } = given
  const pool = { cwd: folder, size: 16, worktree: true, check, ...settings }
  const isIdle = () => hive.verify.isIdle() && hive.landing.isIdle()

  async function rest() {
    do {
      await until(isIdle)
      await hive.settle()
    } while (!isIdle())
  }
  const rested = async promise => promise.finally(rest)

  const plan = () => hive.plans.get('nightly')
  const taskOf = id => plan().tasks.find(task => task.id === id)
  /** A task may be only its id. */
  const specOf = (tasks, more = {}) => ({
    name: 'nightly',
    into: BRANCH,
    pools: { coders: pool },
    tasks: tasks.map(task => {
      const own = typeof task === 'string' ? { id: task } : task
      return { to: 'pool:coders', text: `Do ${own.id}`, ...own }
    }),
    ...more,
  })

  /** The task's worker reads its mail, changes files or runs `work(folder)`, and replies. Gives the mail. */
  async function claim(id, work = { [id]: `${id}\n` }) {
    let read: string | undefined
    await given.finish(taskOf(id).relayId, (cwd, mail) => {
      expect(mail).toBeDefined()
      read = mail
      return typeof work === 'function' ? work(cwd) : write(cwd, work)
    })
    return read
  }

  const look = () => rested(hive.landing.look())
  const aside = join(top, 'aside')

  return {
    ...given,
    pool,
    rest,
    plan,
    specOf,
    claim,
    look,
    work: (id, files?) => rested(claim(id, files)),
    run: (tasks, more?) => rested(hive.plans.run(specOf(tasks, more))),
    merge: (request = {}) => rested(hive.landing.merge('Nightly', request)),
    drop: id => rested(hive.landing.drop('nightly', id)),
    relay: id => hive.relay(taskOf(id).relayId),
    states: () => Object.fromEntries(plan().tasks.map(({ id, landing }) => [id, landing?.state])),
    inbox: () => hive.inbox.list({ limit: 100 }).items,
    tip: (branch = BRANCH) => git(folder, 'rev-parse', branch),
    landingChecks: () =>
      hive.ledger
        .all("SELECT state FROM checkRuns WHERE stage = 'landing' AND kind = 'check' ORDER BY seq")
        .map(run => run.state),
    /** Checks the branch out while `work` runs in that folder, so that claims queue up. */
    async whileCheckedOut(work) {
      git(folder, 'worktree', 'add', '-q', aside, BRANCH)
      await work(aside)
      git(folder, 'worktree', 'remove', '--force', aside)
      await look()
    },
  }
}
