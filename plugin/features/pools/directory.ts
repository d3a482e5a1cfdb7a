// Makes `pool:<name>` a target like any other.

import { HiveError } from '../../../lib/contract/errors.ts'
import { POOL_PREFIX } from '../../../lib/contract/vocabulary.ts'
import type { Directory } from '../../core/types.ts'
import type { Ledger } from '../../ledger/ledger.ts'
import type { Crossing } from '../../ledger/relays.ts'
import { normalize, quoted } from '../sessions/names.ts'
import type { Sessions } from '../sessions/types.ts'
import type { PoolRow } from './queries.ts'
import { PoolTable, PoolTaskTable } from './queries.ts'

const PREFIX = /^pool ?: ?/
const LISTED = 20

export const targetOf = ({ name }: Pick<PoolRow, 'name'>): string => `${POOL_PREFIX}${name}`

/** A pool's name as it is compared: `pool:`, spacing and letter case make no difference. */
export const keyOf = (name: string): string => normalize(name).replace(PREFIX, '')

export const isPoolName = (name: string): boolean => PREFIX.test(normalize(name))

/** Also gives a pool that was removed. */
export const poolAt = (ledger: Ledger, target: string): PoolRow | undefined =>
  isPoolName(target) ? ledger.table(PoolTable).get(keyOf(target)) : undefined

/** The pool that a relay was sent to. */
export function poolOf(ledger: Ledger, relayId: string): PoolRow | undefined {
  const task = ledger.table(PoolTaskTable).get(relayId)
  return task && ledger.table(PoolTable).need(task.pool)
}

export const stuckText = (pool: PoolRow): string =>
  `No member of ${targetOf(pool)} could ever take this task: each one sent it, or waits for work that is queued in a pool.`

export function noSuchPool(ledger: Ledger, name: string, code: 'NOT_FOUND' | 'TARGET_NOT_FOUND'): HiveError {
  const known = ledger
    .table(PoolTable)
    .all()
    .filter(pool => !pool.removed)
  const fix =
    known.length > 0
      ? `Use one of: ${known.slice(0, LISTED).map(targetOf).join(', ')}.`
      : 'A person makes one on the Pools page, or with "session-hive pool add".'
  return new HiveError(code, `There is no pool ${quoted(keyOf(name))}. ${fix}`)
}

const isGone = (fault: unknown): boolean =>
  fault instanceof HiveError && (fault.code === 'TARGET_NOT_FOUND' || fault.code === 'TARGET_UNAVAILABLE')

/** The members that were neither archived nor deleted. */
export async function presentOf(sessions: Sessions, members: string[]): Promise<string[]> {
  const found = members.map(id =>
    sessions.resolve(id).then(
      () => [id],
      fault => (isGone(fault) ? [] : Promise.reject(fault)),
    ),
  )
  return (await Promise.all(found)).flat()
}

export const noMembersText = (pool: PoolRow): string =>
  `Every member of ${targetOf(pool)} is archived or deleted. Give the pool another member, then try again.`

export function withPools(sessions: Sessions, ledger: Ledger): Directory {
  /** Any member may take the task, so a person allows the way to each. Wider permissions are asked about once. */
  async function crossingsTo(senderId: string, pool: PoolRow): Promise<Crossing[]> {
    if (pool.workers.kind === 'fresh') return sessions.crossingsInto(senderId, pool.workers.cwd)
    const members = (await presentOf(sessions, pool.workers.members)).filter(id => id !== senderId)
    const crossings = (await Promise.all(members.map(id => sessions.crossings(senderId, id))))
      .flat()
      .map(crossing => (crossing.kind === 'permissions' ? { ...crossing, destination: targetOf(pool) } : crossing))
    return [...new Map(crossings.map(crossing => [crossing.destination, crossing])).values()]
  }

  return {
    titleOf: id => sessions.titleOf(id),
    roleOf: id => sessions.roleOf(id),
    silenceOf: id => sessions.silenceOf(id),

    retryTargetOf(relayId) {
      const pool = poolOf(ledger, relayId)
      return pool && !pool.removed ? targetOf(pool) : undefined
    },

    async resolve(name) {
      if (!isPoolName(name)) return sessions.resolve(name)
      const pool = poolAt(ledger, name)
      if (!pool || pool.removed) {
        // A session's title may begin like a pool's name.
        return sessions.resolve(name).catch(fault => {
          const unknown = fault instanceof HiveError && fault.code === 'TARGET_NOT_FOUND'
          throw unknown ? noSuchPool(ledger, name, 'TARGET_NOT_FOUND') : fault
        })
      }
      if (pool.workers.kind === 'named' && (await presentOf(sessions, pool.workers.members)).length === 0) {
        throw new HiveError('TARGET_UNAVAILABLE', noMembersText(pool))
      }
      return { id: targetOf(pool), shared: true }
    },

    crossings(senderId, targetId) {
      const pool = poolAt(ledger, targetId)
      return pool ? crossingsTo(senderId, pool) : sessions.crossings(senderId, targetId)
    },
  }
}
