// Notices what people do with git meanwhile. It starts git only once a target's ref files have changed.

import { join } from 'node:path'
import type { Context } from './context.ts'
import { entryAt } from './git/files.ts'
import { type Checkout, findBranch, openCheckout, refOf } from './git/repository.ts'
import { refresh, reopenIfLost } from './standing.ts'
import { type CommitRow, commitsOf, worktreesOf } from './tables.ts'

/** A merge that is undone later than this is noticed when its diff is read, or it is merged again. */
const MERGES_WATCHED_MS = 24 * 3_600_000

export async function stampOf({ commonDir }: Checkout, branch: string): Promise<string> {
  const files = [refOf(branch), 'packed-refs', 'reftable/tables.list']
  const entries = await Promise.all(files.map(file => entryAt(join(commonDir, file))))
  return entries.map(entry => entry && `${entry.ino}:${entry.ctimeMs}`).join()
}

/** Where git cannot tell how a change stands, its diff says why. */
export async function recheck(context: Context, relayId: string): Promise<void> {
  const { ledger, engine, mutex } = context
  const row = commitsOf(ledger).get(relayId)
  if (!row || engine.signal.aborted) return
  const { checkout } = worktreesOf(ledger).need(row.folder)
  await mutex
    .run(
      checkout.commonDir,
      async () => engine.signal.aborted || refresh(context, await openCheckout(checkout), relayId),
    )
    .catch(() => {})
}

/** Gives the function that looks at every target once. */
export function watchTargets(context: Context): () => Promise<void> {
  const { ledger, engine, mutex } = context
  const commits = commitsOf(ledger)
  let seen = new Map<string, { stamp: string; tip: string | undefined }>()

  async function lookAt(
    checkout: Checkout,
    branch: string,
    rows: CommitRow[],
    lastTip?: string,
  ): Promise<string | undefined> {
    const git = await openCheckout(checkout)
    const found = await findBranch(git, branch)
    if (!found) return undefined
    // A merge and its undoing can both come between two looks, so merged work is checked even at the same tip.
    const hasMoved = found.name !== branch || found.tip !== lastTip
    const input = rows.flatMap(({ merged }) => (merged ? `${merged.commit}\n` : [])).join('')
    const lost = input && (await git(['rev-list', '--ignore-missing', `^${found.tip}`, '--stdin'], { input }))
    for (const { relayId, merged } of rows) {
      if (!merged && hasMoved) await recheck(context, relayId)
      else if (merged && lost.includes(merged.commit) && !engine.signal.aborted)
        await mutex.run(checkout.commonDir, () => reopenIfLost(context, git, commits.need(relayId)))
    }
    return found.tip
  }

  return async () => {
    // Whole hours, so that the ledger can answer from memory.
    const since = Math.floor((engine.clock.now() - MERGES_WATCHED_MS) / 3_600_000) * 3_600_000
    const targets = [
      ...commits.mergedSince(since).toSorted((a, b) => (a.merged?.at ?? 0) - (b.merged?.at ?? 0)),
      ...commits.open(),
    ].map(row => {
      const { checkout, target } = worktreesOf(ledger).need(row.folder)
      return { row, checkout, branch: row.merged?.into ?? target }
    })
    const before = seen
    seen = new Map()
    for (const [key, group] of Map.groupBy(targets, ({ checkout, branch }) => `${checkout.gitDir}\0${branch}`)) {
      const { checkout, branch } = group[0] as (typeof group)[number]
      const [stamp, last] = [await stampOf(checkout, branch), before.get(key)]
      const rows = group.map(({ row }) => row)
      const tip =
        stamp === last?.stamp ? last.tip : await lookAt(checkout, branch, rows, last?.tip).catch(() => undefined)
      seen.set(key, { stamp, tip })
    }
  }
}
