// Hands each pool's tasks to its workers as they come free. Chains take turns, so a large one starves no other.

import { messageOf } from '../../../lib/contract/errors.ts'
import { firstChars } from '../../../lib/contract/text.ts'
import { USER } from '../../../lib/contract/vocabulary.ts'
import { pause } from '../../core/clock.ts'
import type { Engine } from '../../core/engine.ts'
import { isShutdown, isStorageFault, RETRY_MS, raiseHold } from '../../core/public.ts'
import { fail } from '../../core/rules/outcome.ts'
import { admit } from '../../core/rules/send.ts'
import type { Transaction } from '../../core/transaction.ts'
import type { FreshWorkers, PoolRow, PoolTaskRow } from '../../ledger/pools.ts'
import type { Sessions } from '../sessions/types.ts'
import { canBeTaken } from './cycles.ts'
import { noMembersText, presentOf, targetOf } from './directory.ts'
import { assign, isIdle, obstacleTo, setStage, stuckText } from './rules.ts'
import type { Temporary } from './temporary.ts'

type Needs = { engine: Engine; sessions: Sessions; temporary: Temporary; isPresent(member: string): boolean }

/** Short enough for DSH in any script. It names the task, so a session that was made just before a crash is found. */
const workerTitle = ({ name }: PoolRow, relayId: string): string => `${firstChars(name, 18)}-${relayId.slice(-6)}`

export function runQueues({ engine, sessions, temporary, isPresent }: Needs): void {
  const { ledger, transport, lanes, clock, signal, run } = engine
  const { pools, poolTasks, relays } = ledger
  /** For each pool, the chains that may have a task ready, in the order of their turns. */
  const lines = new Map<string, Set<string>>()
  let filling = false

  function joinLine({ pool, chainId }: PoolTaskRow): void {
    lines.set(pool, (lines.get(pool) ?? new Set<string>()).add(chainId))
  }

  /** The gate is asked again, because a chain may have run out of its allowance while the task was queued. */
  function firstReady(tx: Transaction, pool: string, chainId: string, member?: string): PoolTaskRow | undefined {
    for (;;) {
      const task = poolTasks.nextReady(pool, chainId, member)
      if (task) admit(tx, relays.need(task.relayId))
      if (!task || task.stage === 'ready') return task
    }
  }

  function takeTurn(tx: Transaction, pool: PoolRow, line: Set<string>, member?: string): PoolTaskRow | undefined {
    for (const chainId of line) {
      const task = firstReady(tx, pool.key, chainId, member)
      if (!task && !poolTasks.nextReady(pool.key, chainId)) line.delete(chainId)
      const obstacle = task && obstacleTo(tx, member ?? targetOf(pool), task)
      // No other work may be left to run into this hold, and then nobody would be asked.
      if (obstacle && 'hold' in obstacle) raiseHold(tx, obstacle.hold)
      if (!task || obstacle) continue
      line.delete(chainId)
      line.add(chainId)
      return task
    }
    return undefined
  }

  function fill(tx: Transaction, pool: PoolRow, line: Set<string>): void {
    const { key, workers } = pool
    if (workers.kind === 'named') {
      for (const member of workers.members) {
        const task = isIdle(tx, member) && isPresent(member) && takeTurn(tx, pool, line, member)
        if (task) assign(tx, task, member)
      }
      return
    }
    for (let free = workers.size - poolTasks.countStarting(key) - poolTasks.countWorking(key); free > 0; free--) {
      const task = takeTurn(tx, pool, line)
      if (!task) return
      setStage(tx, task, 'starting')
      ledger.afterCommit(() => startWorker(pool, task, () => createWorker(pool, workers, task)))
    }
  }

  function fillSoon(): void {
    if (filling || lines.size === 0) return
    filling = true
    lanes.add('pool queues', () => {
      filling = false
      for (const [key, before] of [...lines]) {
        // A copy, so that a commit that fails costs no chain its place.
        const line = new Set(before)
        run(tx => {
          ledger.afterCommit(() => (line.size > 0 ? lines.set(key, line) : lines.delete(key)))
          fill(tx, pools.need(key), line)
        })
      }
    })
  }

  /** A session's task gets a worker with no wider permissions than its sender has. */
  async function createWorker(pool: PoolRow, workers: FreshWorkers, { relayId, sender }: PoolTaskRow): Promise<string> {
    const { kind, size, ...settings } = workers
    const limit = sender === USER ? {} : { permissionsOf: sender }
    return (await sessions.create({ ...settings, ...limit, title: workerTitle(pool, relayId) })).id
  }

  /** Making the session and storing it are two jobs, so that a full disk repeats only the second. */
  function startWorker(pool: PoolRow, { relayId }: PoolTaskRow, make: () => Promise<string | undefined>): void {
    const lane = `pool task ${relayId}`
    const store = (rule: (tx: Transaction) => void): void => lanes.add(lane, () => run(rule))
    // It may have been cancelled meanwhile.
    const taskIfWanted = (): PoolTaskRow | undefined =>
      [poolTasks.get(relayId)].find(task => task?.stage === 'starting')
    lanes.add(lane, async () => {
      try {
        const sessionId = await make()
        store(tx => {
          if (sessionId) temporary.adopt(sessionId)
          const task = taskIfWanted()
          if (task && sessionId) assign(tx, task, sessionId)
          else if (task) setStage(tx, task, 'ready')
        })
      } catch (fault) {
        if (signal.aborted || isShutdown(fault)) throw fault
        if (isStorageFault(fault)) {
          // Each try may leave a half-made session, so the next one waits until the ledger can be written.
          await pause(clock, RETRY_MS, signal)
          store(tx => {
            const task = taskIfWanted()
            if (task) setStage(tx, task, 'ready')
          })
          return
        }
        const message = `No session could be made for it in ${targetOf(pool)}: ${messageOf(fault)}`
        store(tx => taskIfWanted() && fail(tx, relays.need(relayId), 'TARGET_UNAVAILABLE', message))
      }
    })
  }

  /** With fewer members, a queued task may have nobody left to take it. It then fails, so that its sender hears. */
  function reviewMembers(key: string): void {
    lanes.add(`pool members ${key}`, async () => {
      const { workers } = pools.need(key)
      if (workers.kind !== 'named' || poolTasks.countUntaken(key) === 0) return
      const present = await presentOf(sessions, workers.members)
      const isLeft = (member: string): boolean => present.includes(member) || !workers.members.includes(member)
      run(tx => {
        const pool = pools.need(key)
        // It was changed meanwhile, and that change has a review of its own.
        if (JSON.stringify(pool.workers) !== JSON.stringify(workers)) return
        const message = present.length > 0 ? `${stuckText(pool)} Add a member, then retry it.` : noMembersText(pool)
        for (const { relayId, sender } of poolTasks.untaken(key).reverse()) {
          const relay = relays.need(relayId)
          const hasTaker = sender === USER ? present.length > 0 : canBeTaken(tx, relay, isLeft)
          if (relay.endedAt === null && !hasTaker) fail(tx, relay, 'TARGET_UNAVAILABLE', message)
        }
      })
    })
  }

  engine.use({
    onWrite(_tx, write) {
      if (poolTasks.owns(write) && write.row.stage === 'ready') ledger.afterCommit(() => joinLine(write.row))
      if (pools.owns(write)) ledger.afterCommit(() => reviewMembers(write.row.key))
    },
  })
  engine.news.on('recheck', fillSoon)
  const stop = transport.on(fact => {
    if (fact.type === 'status') fillSoon()
    if (fact.type !== 'session-deleted' && !(fact.type === 'session-changed' && fact.facts.archived)) return
    for (const { key, workers } of pools.all()) {
      if (workers.kind === 'named' && workers.members.includes(fact.sessionId)) reviewMembers(key)
    }
  })
  signal.addEventListener('abort', stop)

  for (const pool of pools.all()) {
    for (const task of poolTasks.inStage(pool.key, 'ready')) joinLine(task)
    for (const task of poolTasks.inStage(pool.key, 'starting')) {
      const found = sessions.resolve(workerTitle(pool, task.relayId)).catch(() => undefined)
      startWorker(pool, task, async () => (await found)?.id)
    }
    reviewMembers(pool.key)
  }
  fillSoon()
}
