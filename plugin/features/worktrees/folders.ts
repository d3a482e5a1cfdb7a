// What a verifier needs of worktrees: a claim's change, a folder to run a command in, and leave to write there.

import { relative } from 'node:path'
import type { RelayRow } from '../../ledger/relays.ts'
import { forceRemove } from './clean-up.ts'
import type { Context } from './context.ts'
import { createWorktree, originOf } from './create.ts'
import { patchOf, treeChanges } from './git/diff.ts'
import { commitOf, contains, type Origin, openCheckout } from './git/repository.ts'
import { openGit, readable } from './git/run.ts'
import { asNotWork, gitDirOf, openWorktree } from './git/worktree.ts'
import { commitsOf, worktreesOf } from './tables.ts'
import { commitTask } from './tasks.ts'

export type Folders = {
  /** Runs `work` in a worktree that no session has, and removes it. A folder stands for its checkout's branch. */
  inScratch<Result>(from: Origin | string, title: string, work: (cwd: string) => Promise<Result>): Promise<Result>
  /** Where the session has a worktree, what `write` does there is not its work. Nothing else touches it meanwhile. */
  asNotWork<Result>(sessionId: string, write: () => Promise<Result>, how: { undoesEdits: boolean }): Promise<Result>
  /** Commits a task's folder as it is now. */
  commit(task: RelayRow): Promise<void>
  /** The task's own diff, as it was last committed. */
  diffOf(relayId: string): Promise<{ patch: string; truncated: boolean; base: string; head: string }>
  /** The files that were there when the task began, and that it has changed, moved or deleted. */
  changedExisting(relayId: string): Promise<string[]>
  /** The same for two folders that hold the same committed code. Null for one that is in no worktree. */
  codeIn(cwd: string): Promise<string | null>
  /** Whether the session's worktree has had no work, and holds only commits that the person's checkout has. */
  isUntouched(sessionId: string): Promise<boolean>
}

export function createFolders(context: Context): Folders {
  const { ledger, mutex } = context
  const worktrees = worktreesOf(ledger)

  async function changeOf(relayId: string): Promise<[Awaited<ReturnType<typeof openCheckout>>, string, string]> {
    const row = commitsOf(ledger).get(relayId)
    if (row?.due) await commitTask(context, worktrees.need(row.folder), relayId)
    const { folder, base, head, due } = commitsOf(ledger).get(relayId) ?? {}
    if (!folder || !base || !head || due) throw new Error(`The work of task ${relayId} could not be committed`)
    return [await openCheckout(worktrees.need(folder).checkout), base, head]
  }

  return {
    async inScratch(from, title, work) {
      const row = await createWorktree(context, typeof from === 'string' ? await originOf(context, from) : from, title)
      try {
        return await work(row.cwd)
      } finally {
        await forceRemove(context, row)
      }
    },

    asNotWork(sessionId, write, how) {
      const row = worktrees.of(sessionId)
      return row ? mutex.run(row.folder, async () => asNotWork(await openWorktree(row), write, how)) : write()
    },

    async commit({ id, target }) {
      const row = worktrees.of(target)
      if (row) await commitTask(context, row, id)
    },

    async diffOf(relayId) {
      const [git, base, head] = await changeOf(relayId)
      return { ...(await patchOf(git, base, head)), base, head }
    },

    async changedExisting(relayId) {
      const changes = await treeChanges(...(await changeOf(relayId)))
      return changes.flatMap(({ before }) => (Number(before.mode) === 0 ? [] : readable(before.path)))
    },

    async codeIn(cwd) {
      const row = worktrees.around(cwd)
      if (!row) return null
      const git = await openGit({ gitDir: gitDirOf(row), folder: row.folder })
      return `${(await git(['rev-parse', 'HEAD^{tree}'])).trim()}/${relative(row.folder, cwd)}`
    },

    async isUntouched(sessionId) {
      const row = worktrees.of(sessionId)
      const [first, ...later] = commitsOf(ledger).of(sessionId)
      if (!row || !first || later.length > 0 || first.head) return false
      const head = await commitOf(await openGit({ gitDir: gitDirOf(row), folder: row.folder }), 'HEAD')
      return head !== null && contains(await openCheckout(row.checkout), 'HEAD', head)
    },
  }
}
