// How a relay to a pool waits in its queue, and how a session takes it.

import type { Blocker } from '../../../lib/contract/blocker.ts'
import { HiveError } from '../../../lib/contract/errors.ts'
import { USER } from '../../../lib/contract/vocabulary.ts'
import { byGate } from '../../core/blocker.ts'
import type { Feature } from '../../core/feature.ts'
import { touches } from '../../core/follow-up.ts'
import { gate, type Wait } from '../../core/rules/gate.ts'
import { admit } from '../../core/rules/send.ts'
import { isOpen } from '../../core/states.ts'
import type { Snapshot, Transaction } from '../../core/transaction.ts'
import type { PoolRow, PoolStage, PoolTaskRow } from '../../ledger/pools.ts'
import { canBeTaken } from './cycles.ts'
import { poolAt, targetOf } from './directory.ts'

export function setStage({ ledger }: Transaction, task: PoolTaskRow, stage: PoolStage): void {
  if (task.stage !== stage) ledger.poolTasks.update(task, { stage })
}

export function poolOf({ ledger }: Pick<Snapshot, 'ledger'>, relayId: string): PoolRow | undefined {
  const task = ledger.poolTasks.get(relayId)
  return task && ledger.pools.need(task.pool)
}

export const stuckText = (pool: PoolRow): string =>
  `No member of ${targetOf(pool)} could ever take this task: each one sent it, or waits for work that is queued in a pool.`

/** A member is free while it neither runs, owes a reply nor has mail. */
export function isIdle({ ledger, transport }: Snapshot, member: string): boolean {
  return (
    transport.status(member) !== 'running' &&
    !ledger.mail.hasUnread(member) &&
    ledger.relays.takenBy(member).length === 0
  )
}

type Task = Pick<PoolTaskRow, 'chainId' | 'relayId'>

/**
 * Why a task is not given to a member, or to a fresh session where `sessionId` is the pool. One that is paused or away
 * takes nothing, as another may be free sooner, and held work takes no room from other chains. A slot it can wait for.
 */
export function obstacleTo(snapshot: Snapshot, sessionId: string, { chainId, relayId }: Task): Wait | null {
  const wait = gate(snapshot, { stage: 'offer', sessionId, chainId, relayId })
  return wait && 'blocker' in wait && ['slot', 'outage'].includes(wait.blocker.reason) ? null : wait
}

/** A queued task waits for room, unless a hold or an absence keeps it from every worker. */
function blockerIn(snapshot: Snapshot, pool: PoolRow, task: Task): Blocker {
  const takers = pool.workers.kind === 'named' ? pool.workers.members : [targetOf(pool)]
  const [sessionId] = takers
  const isBarred = sessionId !== undefined && takers.every(taker => obstacleTo(snapshot, taker, task))
  const blocker = isBarred ? byGate(snapshot, { stage: 'offer', sessionId, ...task }) : null
  return blocker ?? { reason: 'slot', pool: pool.name }
}

/** The blockers that `blockerIn` gives. A task with any other is not ready for a worker. */
const QUEUE_REASONS: Blocker['reason'][] = ['slot', 'person', 'offline']

export function assign(tx: Transaction, task: PoolTaskRow, sessionId: string): void {
  const relay = tx.ledger.relays.need(task.relayId)
  setStage(tx, task, 'taken')
  tx.ledger.relays.update(relay, { target: sessionId })
  admit(tx, relay)
}

export const poolRules = (isPresent: (member: string) => boolean): Feature => ({
  gate(snapshot, work) {
    if (work.stage !== 'admit') return null
    const pool = poolAt(snapshot.ledger, work.sessionId)
    return pool ? { blocker: blockerIn(snapshot, pool, { chainId: work.relay.chainId, relayId: work.relay.id }) } : null
  },

  onRelay(tx, relay) {
    const { id: relayId, target, chainId, hop, sender } = relay
    const pool = poolAt(tx.ledger, target)
    if (!pool) return
    if (pool.workers.kind === 'named' && sender !== USER && !canBeTaken(tx, relay, isPresent)) {
      throw new HiveError('WAIT_CYCLE', `${stuckText(pool)} Do it yourself, or send it to a session outside the pool.`)
    }
    tx.ledger.poolTasks.add({ relayId, pool: pool.key, stage: 'early', chainId, hop, sender })
  },

  onVerdict(tx, work, wait) {
    const task = work.stage === 'admit' ? tx.ledger.poolTasks.get(work.relay.id) : undefined
    if (task?.stage !== 'early' && task?.stage !== 'ready') return
    setStage(tx, task, wait && 'blocker' in wait && QUEUE_REASONS.includes(wait.blocker.reason) ? 'ready' : 'early')
  },

  onWrite(tx, write) {
    const { relays, poolTasks } = tx.ledger
    if (!relays.owns(write) || write.how !== 'updated' || !touches(write, 'endedAt') || isOpen(write.row)) return
    const task = poolTasks.get(write.row.id)
    if (task) setStage(tx, task, 'ended')
  },

  retryTarget(snapshot, { id }) {
    const pool = poolOf(snapshot, id)
    return pool && !pool.removed ? targetOf(pool) : undefined
  },

  showRelay(snapshot, { id }, relay) {
    const pool = poolOf(snapshot, id)
    if (pool) relay.pool = pool.name
  },
})
