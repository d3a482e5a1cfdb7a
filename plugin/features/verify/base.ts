// A plan first runs each pool's `setup` and `check` on the untouched code. Its tasks wait, so a mistake costs nothing.

import type { Blocker } from '../../../lib/contract/blocker.ts'
import { messageOf } from '../../../lib/contract/errors.ts'
import { HIVE } from '../../../lib/contract/vocabulary.ts'
import { announceChain, type Feature, stopChain, type Transaction } from '../../core/public.ts'
import type { Ledger } from '../../ledger/ledger.ts'
import { poolAt, targetOf } from '../pools/directory.ts'
import type { PoolRow } from '../pools/queries.ts'
import { originsOf, worktreesOf } from '../worktrees/tables.ts'
import type { Context } from './context.ts'
import { type RunSetup, setupKeyOf } from './registry-outage.ts'
import type { RunResult } from './runner.ts'
import { type BaseRow, BaseTable, PassedSetupTable, runsOf } from './tables.ts'
import { failureText } from './wording.ts'

/** Call before a run's tasks are created, with the targets of those that will start. */
export type CheckBase = (tx: Transaction, chainId: string, targets: string[]) => void

/** Names a base's job and its hold, and is the scheduler's key for its tasks. */
const keyOf = (chainId: string): string => `base:${chainId}`

const firstCommandOf = (pool: PoolRow | undefined): string | undefined => pool?.verifiers.setup ?? pool?.verifiers.check

/** Whether a run's tasks are kept back, because its untouched code has not passed. */
export function waitsForBase(ledger: Ledger, chainId: string): boolean {
  const state = ledger.table(BaseTable).get(chainId)?.state
  return (state === 'pending' || state === 'failed') && ledger.chains.need(chainId).open > 0
}

export function createBaseChecks(context: Context, runSetup: RunSetup): { rules: Feature; checkBase: CheckBase } {
  const { ledger, config, engine, sessions, folders, jobs, runner } = context
  const bases = ledger.table(BaseTable)
  /** What each chain's tasks wait for, while its base is checked. */
  const blockers = new Map<string, Blocker>()

  /** Gives the run that failed, if one did. */
  async function checkFolder(
    chainId: string,
    pool: PoolRow,
    cwd: string,
    signal: AbortSignal,
  ): Promise<RunResult | undefined> {
    const { setup, check } = pool.verifiers
    const spec = { stage: 'base' as const, cwd, chainId, relayIds: [], pool: pool.name, signal }
    const show = (blocker: Blocker): void => {
      blockers.set(chainId, blocker.reason === 'setup' ? { ...blocker, reason: 'check', base: true } : blocker)
      engine.news.emit('blockers-changed')
    }
    try {
      // A folder that is no worktree may hold what a worker wrote, so it fills no cache.
      const isScratch = worktreesOf(ledger).around(cwd) !== undefined
      const prepared = setup && (await runSetup({ ...spec, command: setup, fillsCache: isScratch, onBlocker: show }))
      if (prepared && prepared.state !== 'passed') return prepared
      if (setup && !isScratch) await jobs.store(() => ledger.table(PassedSetupTable).note(setupKeyOf(setup, cwd)))
      if (!check) return undefined
      const onQueued = (checkId: string): void => show({ reason: 'check', command: check, checkId, base: true })
      const result = await runner.run({ ...spec, kind: 'check', command: check, onQueued })
      return result.state === 'passed' ? undefined : result
    } finally {
      runner.releaseCache(cwd)
    }
  }

  /** A pool's worktrees start from one commit. Otherwise each folder that it works in is checked as it is. */
  async function checkPool(chainId: string, pool: PoolRow, signal: AbortSignal): Promise<RunResult | undefined> {
    const { workers } = pool
    const cwds = workers.kind === 'fresh' ? [workers.cwd] : workers.members.flatMap(id => sessions.cwdOf(id) ?? [])
    for (const cwd of new Set(cwds)) {
      const check = (folder: string): Promise<RunResult | undefined> => checkFolder(chainId, pool, folder, signal)
      const hasWorktrees = (workers.kind === 'fresh' && workers.worktree) || worktreesOf(ledger).around(cwd)
      const task = ledger.relays.openInChain(chainId).find(({ target }) => target === targetOf(pool))
      const noted = originsOf(ledger).get(task?.id ?? '')?.origin
      const failed = await (hasWorktrees ? folders.inScratch(noted ?? cwd, 'base', check) : check(cwd))
      if (failed) return failed
    }
    return undefined
  }

  function settle(tx: Transaction, chainId: string, fields: Pick<BaseRow, 'state' | 'failure'>): void {
    bases.update(bases.need(chainId), fields)
    ledger.afterCommit(() => blockers.delete(chainId))
    tx.emit({ type: 'wake', key: keyOf(chainId) })
    announceChain(tx, chainId)
  }

  function start({ chainId, pools: targets }: BaseRow): void {
    let current = { pool: '', command: '' }
    async function work(signal: AbortSignal): Promise<void> {
      await sessions.upToDate()
      const seen = new Set<string>()
      let failure: BaseRow['failure'] = null
      for (const pool of targets.flatMap(target => poolAt(ledger, target) ?? [])) {
        const { workers, verifiers } = pool
        const where = workers.kind === 'fresh' ? [workers.cwd, workers.worktree] : workers.members
        const same = JSON.stringify([where, verifiers.setup, verifiers.check])
        if (seen.has(same)) continue
        seen.add(same)
        current = { pool: pool.name, command: firstCommandOf(pool) ?? '' }
        const failed = await checkPool(chainId, pool, signal)
        if (!failed) continue
        failure = {
          pool: pool.name,
          command: failed.command,
          checkId: failed.id,
          cause: failureText(failed, config, { fenced: false }),
        }
        break
      }
      await jobs.store(tx => signal.aborted || settle(tx, chainId, { state: failure ? 'failed' : 'passed', failure }))
    }
    jobs.start(keyOf(chainId), work, (tx, fault) =>
      settle(tx, chainId, { state: 'failed', failure: { ...current, cause: `It could not run. ${messageOf(fault)}` } }),
    )
  }

  for (const base of bases.pending()) start(base)

  const checkBase: CheckBase = (tx, chainId, targets) => {
    const earlier = bases.get(chainId)
    // A plan that is run again while its base is red has been mended, or its code has.
    const isWaiting = earlier !== undefined && waitsForBase(ledger, chainId)
    const wanted = new Set([...targets, ...(isWaiting ? earlier.pools : [])])
    const pools = [...wanted].filter(target => firstCommandOf(poolAt(ledger, target)))
    if (pools.length === 0 && !isWaiting) return
    const fields = { pools, state: 'pending', failure: null, since: runsOf(ledger).lastSeq() } as const
    if (earlier) bases.update(earlier, fields)
    const base = earlier ?? bases.add({ chainId, ...fields })
    const hold = ledger.inbox.openByKey(keyOf(chainId))
    if (hold) ledger.inbox.close(hold, 'superseded', tx.now)
    ledger.afterCommit(() => start(base))
  }

  const rules: Feature = {
    gate(_snapshot, work) {
      const base = work.stage === 'admit' && work.relay.parentId === null ? bases.get(work.relay.chainId) : undefined
      if (!base) return null
      const { chainId, state, failure } = base
      if (state === 'pending') {
        const command = firstCommandOf(poolAt(ledger, base.pools[0] ?? '')) ?? ''
        return { blocker: blockers.get(chainId) ?? { reason: 'check', command, base: true }, wakeOn: keyOf(chainId) }
      }
      if (state !== 'failed' || !failure) return null
      const { pool, ...detail } = failure
      const about = { sessionId: HIVE, chainId, excerpt: `pool:${pool}: ${detail.command}` }
      const title = 'A check fails before any work is done'
      return { hold: { key: keyOf(chainId), title, ...about, detail: { reason: 'check', ...detail } } }
    },

    on: {
      'hold.answered'(tx, { chainId, detail }, { decision }) {
        if (detail.reason !== 'check' || !chainId) return
        if (decision === 'deny') stopChain(tx, chainId)
        else settle(tx, chainId, { state: 'waived', failure: null })
      },
      'chain.ended'(tx, { id }) {
        if (bases.get(id)?.state !== 'pending') return
        ledger.afterCommit(() => jobs.stop(keyOf(id)))
        settle(tx, id, { state: 'waived', failure: null })
      },
    },
  }
  return { rules, checkBase }
}
