// Looks at the verifiers that a send, a pool or a plan names, before anything is stored.

import { isAbsolute } from 'node:path'
import { HiveError } from '../../../lib/contract/errors.ts'
import type { PoolVerifiers } from '../../../lib/contract/verification.ts'
import { USER } from '../../../lib/contract/vocabulary.ts'
import type { Feature } from '../../core/public.ts'
import { isPoolName, keyOf, targetOf } from '../pools/directory.ts'
import type { PoolRow } from '../pools/queries.ts'
import { quoted } from '../sessions/names.ts'
import { assertCommands } from './commands.ts'
import type { Context } from './context.ts'
import { assertVerifiable, workersAt } from './refusals.ts'

export type DeclaredPool = Pick<PoolRow, 'name' | 'workers'>

/** Gives `asked` with its reviewer as an id, or throws. `to` is a target or a pool's workers, and `declared` are pools that will be stored with it. */
export async function checkVerifiers<Asked extends PoolVerifiers>(
  { engine }: Context,
  to: PoolRow['workers'] | string | undefined,
  asked: Asked,
  declared: DeclaredPool[] = [],
): Promise<Asked> {
  const outside = asked.protect?.find(path => isAbsolute(path) || path.split(/[\\/]/).includes('..'))
  if (outside) {
    const message = `"protect" names ${quoted(outside)}. Give a path within the pool's folder, such as "test/**".`
    throw new HiveError('INVALID_ARGUMENT', message)
  }
  const name = asked.reviewer
  const pool = name ? declared.find(each => keyOf(each.name) === keyOf(name)) : undefined
  const found =
    !name || (pool && isPoolName(name))
      ? undefined
      : await engine.directory.resolve(name).catch(fault => {
          if (!(fault instanceof HiveError) || fault.code === 'HIVE_OFF') throw fault
          const cause = pool ? `${quoted(name)} is a pool. Write "${targetOf(pool)}".` : fault.message
          throw new HiveError(fault.code, `"reviewer" cannot be used. ${cause}`)
        })
  const resolved = { ...asked, ...(name && { reviewer: found?.id ?? targetOf(pool as DeclaredPool) }) }
  const snapshot = engine.snapshot()
  const workers = typeof to === 'string' ? workersAt(snapshot, to) : to
  if (workers) assertVerifiable(snapshot, workers, resolved, found ? undefined : pool?.workers)
  return resolved
}

/** An agent gets no more by naming a reviewer or a check than by sending to that reviewer or running that command. */
export function beforeSend(context: Context): NonNullable<Feature['beforeSend']> {
  const { engine, agents } = context
  return async (senderId, given) => {
    if (!given.check && !given.reviewer) return { extras: given, crossings: [] }
    await assertCommands(context, [given.check])
    const extras = await checkVerifiers(context, undefined, given)
    if (senderId === USER) return { extras, crossings: [] }
    const { reviewer } = extras
    const crossings = reviewer && reviewer !== senderId ? await engine.directory.crossings(senderId, reviewer) : []
    return { extras: { ...extras, askerMode: (await agents.permissionsOf(senderId)).mode }, crossings }
  }
}
