// How a relay to a pool waits in the scheduler's queue for that pool, and how a worker takes it.

import type { Blocker } from '../../../lib/contract/blocker.ts'
import { HiveError } from '../../../lib/contract/errors.ts'
import { USER } from '../../../lib/contract/vocabulary.ts'
import {
  assign,
  byGate,
  type ClaimResult,
  type Feature,
  gate,
  raiseHoldOf,
  type Snapshot,
  sessionKey,
  type Transaction,
  type Wait,
} from '../../core/public.ts'
import type { RelayRow } from '../../ledger/relays.ts'
import { canBeTaken } from './cycles.ts'
import { poolAt, poolOf, stuckText, targetOf } from './directory.ts'
import { type PoolRow, type PoolStage, PoolTable, PoolTaskTable } from './queries.ts'

type Needs = {
  isPresent(member: string): boolean
  /** Makes a fresh session for a task, and hands the task over. */
  startWorker(pool: PoolRow, relayId: string): void
}

/** Woken whenever the pool may have room. */
export const queueKey = (poolKey: string): string => `pool:${poolKey}`

/** Named members take reviews when they can take no task, so those have a queue of their own. */
export const reviewQueueKey = (poolKey: string): string => `${queueKey(poolKey)}/reviews`

/** Wakes both queues, since reviews stay in their own when a pool of named members is changed to fresh sessions. */
export function wakeQueues(tx: Transaction, poolKey: string): void {
  for (const key of [queueKey(poolKey), reviewQueueKey(poolKey)]) tx.emit({ type: 'wake', key })
}

export function setStage(tx: Transaction, relayId: string, stage: PoolStage): void {
  const tasks = tx.ledger.table(PoolTaskTable)
  const task = tasks.need(relayId)
  if (task.stage !== stage) tasks.update(task, { stage })
  wakeQueues(tx, task.pool)
}

export function handOver(tx: Transaction, relayId: string, sessionId: string): void {
  setStage(tx, relayId, 'taken')
  assign(tx, tx.ledger.relays.need(relayId), sessionId)
}

/** A member is free while it neither runs, owes a reply nor has mail. */
function isIdle({ ledger, agents }: Snapshot, member: string): boolean {
  return (
    agents.status(member) !== 'running' && !ledger.mail.hasUnread(member) && ledger.relays.takenBy(member).length === 0
  )
}

/** A member that waits for a verdict, or for other sessions, may review meanwhile. Its own task may depend on that. */
function canReview({ ledger, agents }: Snapshot, member: string): boolean {
  return agents.status(member) !== 'running' && !ledger.relays.openTo(member).some(({ via }) => via === 'review')
}

/**
 * Why a task is not given to a member, or to a fresh session where `sessionId` is the pool. One that is paused or away
 * takes nothing, as another may be free sooner, and held work takes no room from other chains. A slot it can wait for.
 */
function obstacleTo(snapshot: Snapshot, sessionId: string, { chainId, id }: RelayRow): Wait | null {
  const wait = gate(snapshot, { stage: 'offer', sessionId, chainId, relayId: id })
  return wait && 'blocker' in wait && ['slot', 'outage'].includes(wait.blocker.reason) ? null : wait
}

/** A queued task waits for room, unless a hold or an absence keeps it from every worker. */
function blockerIn(snapshot: Snapshot, pool: PoolRow, task: RelayRow): Blocker {
  const takers = pool.workers.kind === 'named' ? pool.workers.members : [targetOf(pool)]
  const [sessionId] = takers
  const isBarred = sessionId !== undefined && takers.every(taker => obstacleTo(snapshot, taker, task))
  const blocker = isBarred
    ? byGate(snapshot, { stage: 'offer', sessionId, chainId: task.chainId, relayId: task.id })
    : null
  return blocker ?? { reason: 'slot', pool: pool.name }
}

/** Takes a task out of the queue for as long as something keeps its whole chain back, such as a spent budget. */
function heldBack(tx: Transaction, pool: PoolRow, task: RelayRow): ClaimResult | undefined {
  const sessionId = targetOf(pool)
  const obstacle = obstacleTo(tx, sessionId, task)
  return obstacle ? { outcome: 'moved', key: raiseHoldOf(tx, { sessionId }, obstacle).wakeOn } : undefined
}

export function poolQueues({ isPresent, startWorker }: Needs): Feature {
  function claimFresh(tx: Transaction, pool: PoolRow, size: number, task: RelayRow): ClaimResult {
    const tasks = tx.ledger.table(PoolTaskTable)
    if (tasks.countStarting(pool.key) + tasks.countWorking(pool.key) >= size) return { outcome: 'exhausted' }
    const held = heldBack(tx, pool, task)
    if (held) return held
    setStage(tx, task.id, 'starting')
    tx.ledger.afterCommit(() => startWorker(pool, task.id))
    return { outcome: 'taken' }
  }

  function claimMember(tx: Transaction, pool: PoolRow, members: string[], task: RelayRow): ClaimResult {
    const retryOn = members.map(sessionKey)
    let outcome: 'exhausted' | 'skipped' = 'exhausted'
    const idle = members.filter(member => isIdle(tx, member))
    const reviewers = task.via === 'review' ? members.filter(member => canReview(tx, member)) : []
    for (const sessionId of new Set([...idle, ...reviewers])) {
      if (!isPresent(sessionId)) continue
      const held = heldBack(tx, pool, task)
      if (held) return held
      const obstacle = obstacleTo(tx, sessionId, task)
      if (obstacle) retryOn.push(raiseHoldOf(tx, { sessionId }, obstacle).wakeOn)
      else if (sessionId === task.sender) outcome = 'skipped'
      else {
        handOver(tx, task.id, sessionId)
        return { outcome: 'taken' }
      }
    }
    return { outcome, retryOn }
  }

  function claim(tx: Transaction, relayId: string): ClaimResult {
    const queued = tx.ledger.table(PoolTaskTable).get(relayId)
    if (queued?.stage !== 'queued') return { outcome: 'taken' }
    const pool = tx.ledger.table(PoolTable).need(queued.pool)
    const task = tx.ledger.relays.need(relayId)
    const { workers } = pool
    return workers.kind === 'fresh'
      ? claimFresh(tx, pool, workers.size, task)
      : claimMember(tx, pool, workers.members, task)
  }

  return {
    gate(snapshot, work) {
      const pool = work.stage === 'admit' ? poolAt(snapshot.ledger, work.sessionId) : undefined
      if (!pool || work.stage !== 'admit') return null
      const { id, hop, via } = work.relay
      const blocker = blockerIn(snapshot, pool, work.relay)
      // Its session is being made, and the hand-over admits it.
      if (snapshot.ledger.table(PoolTaskTable).need(id).stage === 'starting') return { blocker }
      const key = via === 'review' && pool.workers.kind === 'named' ? reviewQueueKey : queueKey
      // What workers sent goes first, so that begun work ends before more is begun.
      return { blocker, wakeOn: key(pool.key), priority: hop, claim: tx => claim(tx, id) }
    },

    on: {
      'task.created'(tx, relay) {
        const { id: relayId, target, sender } = relay
        const pool = poolAt(tx.ledger, target)
        if (!pool) return
        if (pool.workers.kind === 'named' && sender !== USER && !canBeTaken(tx, relay, isPresent)) {
          throw new HiveError(
            'WAIT_CYCLE',
            `${stuckText(pool)} Do it yourself, or send it to a session outside the pool.`,
          )
        }
        // It may have failed at once, for an earlier task that did.
        const stage = relay.endedAt === null ? 'queued' : 'ended'
        tx.ledger.table(PoolTaskTable).add({ relayId, pool: pool.key, stage, sender })
      },
      'task.changed'(tx, { id, endedAt }) {
        const task = tx.ledger.table(PoolTaskTable).get(id)
        if (task && (endedAt !== null || task.stage === 'taken')) setStage(tx, id, endedAt === null ? 'taken' : 'ended')
      },
    },

    showRelay({ ledger }, { id }, relay) {
      const pool = poolOf(ledger, id)
      if (pool) relay.pool = pool.name
    },
  }
}
