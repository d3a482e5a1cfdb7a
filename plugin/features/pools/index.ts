// A pool is a target with one queue. Its tasks go to named members, or each to a fresh temporary session.

import { HiveError } from '../../../lib/contract/errors.ts'
import type { CreatePool, Pool, PoolSettings } from '../../../lib/contract/pools.ts'
import { DEFAULT_ATTEMPTS } from '../../../lib/contract/vocabulary.ts'
import type { Engine } from '../../core/engine.ts'
import { idempotent } from '../../core/idempotency.ts'
import { slotKey } from '../../core/public.ts'
import type { Transaction } from '../../core/transaction.ts'
import { type Absences, folderKey } from '../absences/index.ts'
import { quoted } from '../sessions/names.ts'
import type { Sessions } from '../sessions/types.ts'
import type { Verify } from '../verify/index.ts'
import { checkApprovals, refuseApprovals } from './approvals.ts'
import { keyOf, noSuchPool, poolOf, targetOf } from './directory.ts'
import { watchMembers } from './members.ts'
import type { PoolRow } from './queries.ts'
import { PoolTable, PoolTaskTable } from './queries.ts'
import { poolQueues, queueKey, wakeQueues } from './queue.ts'
import { verifiersOf, workersOf } from './settings.ts'
import type { Temporary } from './temporary.ts'
import { createWorkers } from './workers.ts'

/** A pool whose members, folder, preset and model were found to exist. */
export type CheckedPool = Pick<PoolRow, 'name' | 'workers' | 'verifiers' | 'approvals'>

/** A name may be given with or without `pool:`, in any letter case. */
export type Pools = {
  list(): Pool[]
  get(name: string): Pool
  /** A repeat with the same `idempotencyKey` gives the first call's pool. */
  create(spec: CreatePool, idempotencyKey?: string): Promise<Pool>
  update(name: string, change: PoolSettings): Promise<Pool>
  /** It takes no more tasks, and still runs those that are queued. */
  remove(name: string): void
  /** Stores nothing, and leaves its verifiers to `Verify`. With `put`, a pool is stored in the same commit as its tasks. */
  check(spec: CreatePool): Promise<CheckedPool>
  /** Creates the pool, or replaces its settings. Gives the `target` for `createRelay`. */
  put(tx: Transaction, pool: CheckedPool): string
}

type Needs = {
  engine: Engine
  sessions: Sessions
  temporary: Temporary
  absences: Absences
  verify: Pick<Verify, 'checkVerifiers' | 'assertCommands'>
}

export function createPools({ engine, sessions, temporary, absences, verify }: Needs): Pools {
  const { ledger, run } = engine
  const once = idempotent(ledger, 'pool')
  const isPresent = (member: string): boolean => sessions.get(member)?.archived === false

  engine.use(poolQueues({ isPresent, startWorker: createWorkers({ engine, sessions, temporary, absences }) }))
  refuseApprovals(engine)
  const reviewMembers = watchMembers(engine, sessions)
  // A worker that gave up its place to wait goes on only when its pool has room again.
  engine.limitTurns((_snapshot, relayId) => {
    const pool = poolOf(ledger, relayId)
    if (pool?.workers.kind !== 'fresh') return undefined
    return { key: queueKey(pool.key), size: pool.workers.size, blocker: { reason: 'slot', pool: pool.name } }
  })

  function rowOf(name: string): PoolRow {
    const pool = ledger.table(PoolTable).get(keyOf(name))
    if (!pool || pool.removed) throw noSuchPool(ledger, name, 'NOT_FOUND')
    return pool
  }

  function viewOf(pool: PoolRow): Pool {
    const { key, name, workers, verifiers } = pool
    const fresh = workers.kind === 'fresh' ? workers : undefined
    const members = workers.kind === 'named' ? workers.members : []
    return {
      name,
      target: targetOf(pool),
      members,
      cwd: fresh?.cwd ?? null,
      size: fresh?.size ?? members.length,
      role: fresh?.role ?? null,
      preset: fresh?.preset ?? null,
      model: fresh?.model ?? null,
      agent: fresh?.agent ?? null,
      worktree: fresh?.worktree ?? false,
      approvals: pool.approvals,
      setup: verifiers.setup ?? null,
      check: verifiers.check ?? null,
      protect: verifiers.protect ?? [],
      attempts: verifiers.attempts ?? DEFAULT_ATTEMPTS,
      reviewer: verifiers.reviewer ?? null,
      queued: ledger.table(PoolTaskTable).countUntaken(key),
      working: ledger.table(PoolTaskTable).countWorking(key),
    }
  }

  /** A pool may be its own reviewer, also before it is stored. */
  async function withVerifiers(pool: CheckedPool): Promise<CheckedPool> {
    const { workers, verifiers } = pool
    await verify.assertCommands([verifiers.setup, verifiers.check])
    return { ...pool, verifiers: await verify.checkVerifiers(workers, verifiers, [pool]) }
  }

  const pools: Pools = {
    list: () =>
      ledger
        .table(PoolTable)
        .all()
        .flatMap(pool => (pool.removed ? [] : viewOf(pool))),
    get: name => viewOf(rowOf(name)),
    async check({ name, ...settings }) {
      const workers = await workersOf(sessions, settings)
      const approvals = settings.approvals ?? 'ask'
      checkApprovals(engine.snapshot(), { workers, approvals })
      return { name, workers, verifiers: verifiersOf(settings), approvals }
    },

    put(tx, { name, ...settings }) {
      const key = keyOf(name)
      wakeQueues(tx, key)
      tx.emit({ type: 'wake', key: slotKey(queueKey(key)) })
      ledger.afterCommit(() => reviewMembers(key))
      const pool = ledger.table(PoolTable).get(key)
      // Tasks that wait for a folder which is gone may now have another.
      if (pool?.workers.kind === 'fresh') tx.emit({ type: 'wake', key: folderKey(pool.workers.cwd) })
      if (pool) ledger.table(PoolTable).update(pool, { ...settings, removed: false, ...(pool.removed && { name }) })
      return targetOf(pool ?? ledger.table(PoolTable).add({ key, name, ...settings, removed: false }))
    },

    async create(spec, idempotencyKey) {
      await once(idempotencyKey, spec, async remember => {
        const checked = await withVerifiers(await pools.check(spec))
        if (ledger.table(PoolTable).get(keyOf(spec.name))?.removed === false) {
          throw new HiveError(
            'ALREADY_EXISTS',
            `There is a pool ${quoted(spec.name)} already. Change that one, or choose another name.`,
          )
        }
        return run(tx => remember([pools.put(tx, checked)]))
      })
      return pools.get(spec.name)
    },

    async update(name, change) {
      const workers = await workersOf(sessions, change, rowOf(name).workers)
      const { name: kept, verifiers, approvals } = rowOf(name)
      const settings = { workers, verifiers: verifiersOf(change, verifiers), approvals: change.approvals ?? approvals }
      checkApprovals(engine.snapshot(), settings)
      const changed = await withVerifiers({ name: kept, ...settings })
      return pools.get(run(tx => pools.put(tx, changed)))
    },

    remove: name => run(() => ledger.table(PoolTable).update(rowOf(name), { removed: true })),
  }
  return pools
}
