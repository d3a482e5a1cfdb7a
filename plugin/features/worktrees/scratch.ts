// A worktree with no session, for checking one commit after another. Moving it costs far less than making a new one.

import { forceRemove } from './clean-up.ts'
import type { Context } from './context.ts'
import { createWorktree } from './create.ts'
import type { Origin } from './git/repository.ts'
import { moveWorktree, type OpenWorktree, openWorktree } from './git/worktree.ts'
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

  /** Makes it ahead of its first use. `origin.start` must be a commit of the person's, as it chooses the filters. */
  async prepare(origin: Origin): Promise<WorktreeRow> {
    const row = this.#row
    if (row?.state === 'live' && row.checkout.gitDir === origin.checkout.gitDir) return row
    await this.remove()
    const made = await createWorktree(this.#context, origin, 'landing')
    this.#folder = made.folder
    this.#used = false
    return made
  }

  /** Gives its folder, which then holds that commit and nothing that an earlier command wrote. */
  async at(origin: Origin, commit: string): Promise<string> {
    const cleaned = this.#used ? await this.#clean().catch(() => null) : null
    if (this.#used && !cleaned) await this.remove()
    const row = await this.prepare(origin)
    this.#used = true
    await this.#context.mutex.run(row.folder, async () =>
      moveWorktree(cleaned?.folder === row.folder ? cleaned : await openWorktree(row), {
        commit,
        recorded: commit,
        base: origin.start,
      }),
    )
    return row.folder
  }

  /** Null where the folder has files that git would not put back, or cannot look into. */
  async #clean(): Promise<OpenWorktree | null> {
    const row = this.#row
    if (row?.state !== 'live') return null
    const opened = await openWorktree(row)
    const { git, notes } = opened
    if (notes.included.length + notes.submodules.length > 0) return null
    await git(['clean', '-ffdxq'])
    return opened
  }

  async remove(): Promise<void> {
    const row = this.#row
    if (row) await forceRemove(this.#context, row)
  }
}
