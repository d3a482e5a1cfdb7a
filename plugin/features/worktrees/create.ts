// Gives a new session its worktree.

import { realpath } from 'node:fs/promises'
import { dirname, join, relative, sep } from 'node:path'
import { HiveError } from '../../../lib/contract/errors.ts'
import type { Session } from '../../../lib/contract/sessions.ts'
import { isStorageFault } from '../../core/public.ts'
import type { NewSession } from '../sessions/types.ts'
import { forceRemove } from './clean-up.ts'
import type { Context } from './context.ts'
import { tipOf } from './git/merge.ts'
import { findOrigin, type Origin } from './git/repository.ts'
import { cwdOf, openCheckout, openWorktree, planWorktree, registerWorktree } from './git/worktree.ts'
import { worktreesOf } from './tables.ts'

const DEFAULT_ROOT = 'hive-worktrees'

/** In a worktree of ours, git is not asked where the repository is: the worker could have changed the answer. */
export async function originOf({ ledger }: Context, cwd: string): Promise<Origin> {
  const real = await realpath(cwd).catch(() => cwd)
  const parent = worktreesOf(ledger).around(real)
  if (!parent) return findOrigin(cwd)
  const { checkout, target, branch, folder } = parent
  const start = await tipOf(await openCheckout(checkout), branch)
  return { checkout, target, start, subfolder: relative(folder, real).replaceAll(sep, '/') }
}

function rootOf({ config, ledger }: Context): string {
  if (!ledger.place)
    throw new HiveError('NO_WORKTREE', 'A headless run has no person to review changes. Use no worktree.')
  return config.worktreeRoot ?? join(dirname(ledger.place.folder), DEFAULT_ROOT)
}

export async function createInWorktree(
  context: Context,
  spec: NewSession,
  create: (spec: NewSession) => Promise<Session>,
): Promise<Session> {
  const { ledger, engine, mutex, report } = context
  const root = rootOf(context)
  const origin = await originOf(context, spec.cwd)
  const { row, registered } = await mutex.run(origin.checkout.commonDir, async () => {
    const planned = await planWorktree(origin, root, spec.title ?? '')
    // Stored first, so that the next start can remove what a kill leaves half made.
    const row = worktreesOf(ledger).add({ ...planned, cwd: cwdOf(planned), sessionId: null, state: 'live' })
    const registered = registerWorktree(row)
    await Promise.allSettled([registered])
    return { row, registered }
  })
  try {
    await registered
    await mutex.run(row.folder, () => openWorktree(row))
    const session = await create({ ...spec, cwd: row.cwd })
    worktreesOf(ledger).update(row, { sessionId: session.id })
    return session
  } catch (fault) {
    const remove = (): Promise<void> => forceRemove(context, row)
    // A lane tries again until the disk has room.
    await remove().catch(cause => (isStorageFault(cause) ? engine.lanes.add(row.folder, remove) : report(cause)))
    throw fault
  }
}
