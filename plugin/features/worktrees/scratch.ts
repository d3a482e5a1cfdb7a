// A worktree with no session, for checking one commit after another. Moving it costs far less than making a new one.

import { forceRemove } from './clean-up.ts'
import type { Context } from './context.ts'
import { createWorktree } from './create.ts'
import type { Origin } from './git/repository.ts'
import { moveWorktree, openWorktree } from './git/worktree.ts'
import { type WorktreeRow, worktreesOf } from './tables.ts'

/** Calls must take turns. */
export class Scratch {
  readonly #context: Context
  #folder: string | undefined
  #used = false

  constructor(context: Context) {
    this.#context = context
  }

  get #row(): WorktreeRow | undefined {
    const row = worktreesOf(this.#context.ledger).get(this.#folder ?? '')
    return row?.state === 'removed' ? undefined : row
  }

  /**
   * Makes it, or removes what earlier commands wrote in it, ahead of its next use. `origin.start` must be a commit of
   * the person's, as it chooses the filters.
   */
  async prepare(origin: Origin): Promise<WorktreeRow> {
    const row = this.#row
    const fits = row?.state === 'live' && row.checkout.gitDir === origin.checkout.gitDir
    const isReady = fits && (!this.#used || (await this.#clean(row).catch(() => false)))
    if (!isReady) await this.remove()
    const ready = isReady ? row : await createWorktree(this.#context, origin, 'landing')
    this.#folder = ready.folder
    this.#used = false
    return ready
  }

  /** Gives its folder, which then holds that commit and nothing that an earlier command wrote. */
  async at(origin: Origin, commit: string): Promise<string> {
    const row = await this.prepare(origin)
    this.#used = true
    const move = { commit, recorded: commit, base: origin.start }
    await this.#context.mutex.run(row.folder, async () => moveWorktree(await openWorktree(row), move))
    return row.folder
  }

  /** False where the folder has files that git would not put back, or cannot look into. */
  async #clean(row: WorktreeRow): Promise<boolean> {
    const { git, notes } = await openWorktree(row)
    if (notes.included.length + notes.submodules.length > 0) return false
    await git(['clean', '-ffdxq'])
    return true
  }

  async remove(): Promise<void> {
    const row = this.#row
    if (row) await forceRemove(this.#context, row)
  }
}
