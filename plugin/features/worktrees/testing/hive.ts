// The real hive on a real repository. The test plays each worker, by writing in its folder.

import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { onTestFinished } from 'vitest'
import { TestHive } from '../../../core/testing/hive.ts'
import { git, repository, write } from './repository.ts'

export class GitHive extends TestHive {
  /** Git runs in other processes, so coming to rest takes real time, and no count of passes may bound it. */
  async settle() {
    for (let quiet = 0; quiet < 2; quiet = this.engine.lanes.size === 0 ? quiet + 1 : 0) await sleep(2)
    if (this.faults.length > 0 && !this.toleratesFaults) throw this.faults.shift()
  }
}

export function project(files?, repo = repository(files), config = {}) {
  const hive = new GitHive({ worktreeRoot: join(repo.top, 'worktrees'), ...config })
  onTestFinished(() => hive.dispose())

  const sessionOf = id => hive.session(hive.relay(id).to)
  const folderOf = id => hive.sessions.get(hive.relay(id).to).cwd

  /** The task's worker reads it, changes files or runs `work(folder, mail)`, and ends its turn. */
  async function finish(id, work = {}, ending?) {
    const session = sessionOf(id)
    const mail = await session.next()
    if (typeof work === 'function') await work(folderOf(id), mail)
    else write(folderOf(id), work)
    await session.say('Done', ending)
    return id
  }

  const settled = async promise => {
    const result = await promise
    await hive.settle()
    return result
  }

  return {
    ...repo,
    hive,
    finish,
    folderOf,
    coder: (title = 'Coder') => hive.sessions.create({ cwd: repo.folder, title, worktree: true }),
    pool: async (size = 1) =>
      (await hive.pools.create({ name: 'coders', cwd: repo.folder, size, worktree: true })).target,
    task: async (to, text, work, more?) => finish(await hive.launch(to.id ?? to, text, more), work),
    merge: (id, how = {}) => settled(hive.worktrees.merge(id, how)),
    discard: id => settled(hive.worktrees.discard(id)),
    sendBack: async id => (await settled(hive.worktrees.sendBack(id, {}))).id,
    diff: id => hive.worktrees.diff(id),
    /** The paths that a merge would bring. */
    paths: async id => (await hive.worktrees.diff(id)).files.map(({ path }) => path),
    look: () => settled(hive.worktrees.look()),
    stateOf: id => hive.relay(id).changes?.state,
    reviews: () => hive.ledger.inbox.openOfKind('review').map(({ relayId }) => relayId),
    tracked: (branch = 'main') => git(repo.folder, 'ls-tree', '-r', '--name-only', branch).split('\n'),
    subjects: (branch = 'main') => git(repo.folder, 'log', '--reverse', '--format=%s', branch).split('\n').slice(1),
  }
}
