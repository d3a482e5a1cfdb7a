// Makes a worktree, and gives a new session its own.

import { realpath } from 'node:fs/promises'
import { dirname, join, relative, sep } from 'node:path'
import { HiveError } from '../../../lib/contract/errors.ts'
import type { Session } from '../../../lib/contract/sessions.ts'
import { type Extras, isStorageFault, type Transaction } from '../../core/public.ts'
import type { RelayRow } from '../../ledger/relays.ts'
import { poolAt } from '../pools/directory.ts'
import type { NewSession } from '../sessions/types.ts'
import { forceRemove } from './clean-up.ts'
import type { Context } from './context.ts'
import { filtersOf } from './git/filters.ts'
import {
  commitOf,
  findBranch,
  findOrigin,
  findOriginSync,
  isPresent,
  type Origin,
  type OriginChoice,
  openCheckout,
} from './git/repository.ts'
import { cwdOf, openWorktree, planWorktree, registerWorktree } from './git/worktree.ts'
import { commitsOf, landsOnBranch, originsOf, type WorktreeRow, worktreesOf } from './tables.ts'

const DEFAULT_ROOT = 'hive-worktrees'

type Source = Origin & Partial<Pick<WorktreeRow, 'parent' | 'throwAway'>>

/** Work starts from its target's newest commit, and follows a rename. Where the target is gone, it starts as was noted. */
async function atNewest(origin: Origin): Promise<Origin> {
  const branch = await findBranch(await openCheckout(origin.checkout), origin.target)
  return branch ? { ...origin, target: branch.name, start: branch.tip } : origin
}

/** In a worktree of ours, git is not asked where the repository is: the worker could have changed the answer. */
export async function originOf({ ledger }: Context, cwd: string, choice: OriginChoice = {}): Promise<Source> {
  const real = await realpath(cwd).catch(() => cwd)
  const parent = worktreesOf(ledger).around(real)
  if (!parent) return findOrigin(cwd, choice)
  const { checkout, folder } = parent
  const subfolder = relative(folder, real).replaceAll(sep, '/')
  const origin = await atNewest({ checkout, subfolder, target: choice.target ?? parent.target, start: parent.start })
  const start = choice.start && (await commitOf(await openCheckout(checkout), choice.start))
  return { ...origin, ...(start && { start }), parent: folder }
}

/** Refuses a folder that can have no worktree. */
export async function checkOrigin(context: Context, cwd: string): Promise<Origin> {
  const origin = await originOf(context, cwd)
  await filtersOf(await openCheckout(origin.checkout), origin.checkout, origin.start)
  return origin
}

/** A plan's tasks are stored in one transaction, and git is asked once for them all. */
const asked = new WeakMap<Transaction, Map<string, Origin | null>>()

/** Notes the branch that a task for a pool with worktrees is for. A retry keeps that of its first try. */
export function noteOrigin(tx: Transaction, { id: relayId, target, retryOf, via }: RelayRow, extras: Extras): void {
  const { ledger } = tx
  // A plan's branch gives its tasks their origin.
  if (extras.planTask || landsOnBranch(ledger, retryOf ?? '')) return
  const workers = via === 'review' ? undefined : poolAt(ledger, target)?.workers
  if (workers?.kind !== 'fresh' || !workers.worktree || worktreesOf(ledger).around(workers.cwd)) return
  const { cwd } = workers
  const origins = originsOf(ledger)
  const first = origins.get(retryOf ?? '')
  const known = asked.get(tx) ?? new Map<string, Origin | null>()
  asked.set(tx, known)
  if (first?.cwd !== cwd && !known.has(cwd)) known.set(cwd, findOriginSync(cwd))
  // While the repository is away, it is taken to be as it was last seen.
  const origin = first?.cwd === cwd ? first.origin : (known.get(cwd) ?? origins.latestFor(cwd)?.origin)
  if (origin) origins.add({ relayId, cwd, origin, lands: false, unwanted: false })
}

function rootOf({ config, host, ledger }: Context): string {
  const root = config.worktreeRoot ?? (ledger.place && join(dirname(ledger.place.folder), DEFAULT_ROOT))
  if (root && !host.headless) return root
  throw new HiveError('NO_WORKTREE', 'A headless run has no person to review changes. Use no worktree.')
}

async function abandon(context: Context, row: WorktreeRow): Promise<void> {
  const remove = (): Promise<void> => forceRemove(context, row)
  await remove().catch(cause => {
    if (!isPresent(row.checkout)) context.absences.note(row.checkout)
    // A lane tries again until the disk has room.
    else if (isStorageFault(cause)) context.engine.lanes.add(row.folder, remove)
    else context.report(cause)
  })
}

/** Makes a worktree with no session. `forceRemove` removes it, and so does the next start unless it has got one. */
export async function createWorktree(context: Context, origin: Source, title: string): Promise<WorktreeRow> {
  const { ledger, mutex } = context
  const root = rootOf(context)
  const { row, registered } = await mutex.run(origin.checkout.commonDir, async () => {
    const planned = await planWorktree(origin, root, title)
    // Stored first, so that the next start can remove what a kill leaves half made.
    const fields = { cwd: cwdOf(planned), parent: origin.parent ?? null, sessionId: null, state: 'live' } as const
    const row = worktreesOf(ledger).add({ ...planned, ...fields, throwAway: origin.throwAway ?? false })
    const registered = registerWorktree(row)
    await Promise.allSettled([registered])
    return { row, registered }
  })
  try {
    await registered
    await mutex.run(row.folder, () => openWorktree(row))
    return row
  } catch (fault) {
    await abandon(context, row)
    throw fault
  }
}

/** For a review of work that was done in a worktree, the commit that its worker claims. */
export function claimedOrigin({ ledger }: Context, { forTask = '' }: NewSession): Origin | undefined {
  const review = ledger.relays.get(forTask)
  const claimed = review?.via === 'review' ? commitsOf(ledger).get(review.parentId ?? '') : undefined
  if (!claimed?.head) return undefined
  const { checkout, subfolder, target } = worktreesOf(ledger).need(claimed.folder)
  return { checkout, subfolder, target, start: claimed.head }
}

async function worktreeFor(context: Context, spec: NewSession): Promise<WorktreeRow> {
  const { ledger, absences } = context
  const { cwd, title = '', forTask = '' } = spec
  if (ledger.relays.get(forTask)?.via === 'review') {
    const origin = claimedOrigin(context, spec) ?? (await originOf(context, cwd))
    return createWorktree(context, { ...origin, throwAway: true }, title)
  }
  const noted = originsOf(ledger).get(forTask)
  if (noted?.cwd !== cwd) return createWorktree(context, await originOf(context, cwd), title)
  const { checkout } = noted.origin
  try {
    // The tip of a plan's branch is workers' writing, and must not choose the filters. The folder moves there later.
    return await createWorktree(context, noted.lands ? noted.origin : await atNewest(noted.origin), title)
  } catch (fault) {
    if (!isPresent(checkout)) absences.note(checkout, ledger.relays.need(forTask).target)
    throw fault
  }
}

export async function createInWorktree(
  context: Context,
  spec: NewSession,
  create: (spec: NewSession) => Promise<Session>,
): Promise<Session> {
  const row = await worktreeFor(context, spec)
  try {
    const session = await create({ ...spec, cwd: row.cwd })
    worktreesOf(context.ledger).update(row, { sessionId: session.id })
    return session
  } catch (fault) {
    await abandon(context, row)
    throw fault
  }
}
