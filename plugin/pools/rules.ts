// How a relay to a pool waits in its queue, and how a session takes it.

import type { Blocker } from '../../lib/contract/blocker.ts'
import { HiveError } from '../../lib/contract/errors.ts'
import { USER } from '../../lib/contract/vocabulary.ts'
import { byGate } from '../core/blocker.ts'
import type { Feature } from '../core/feature.ts'
import { touches } from '../core/follow-up.ts'
import type { Move, View } from '../core/move.ts'
import { gate, type Wait } from '../core/rules/gate.ts'
import { admit } from '../core/rules/send.ts'
import { isOpen } from '../core/states.ts'
import type { PoolRow, PoolStage, PoolTaskRow } from '../ledger/pools.ts'
import { canBeTaken } from './cycles.ts'
import { poolAt, targetOf } from './directory.ts'

export function setStage({ ledger }: Move, task: PoolTaskRow, stage: PoolStage): void {
  if (task.stage !== stage) ledger.poolTasks.update(task, { stage })
}

export function poolOf({ ledger }: Pick<View, 'ledger'>, relayId: string): PoolRow | undefined {
  const task = ledger.poolTasks.get(relayId)
  return task && ledger.pools.need(task.pool)
}

export const stuckText = (pool: PoolRow): string =>
  `No member of ${targetOf(pool)} could ever take this task: each one sent it, or waits for work that is queued in a pool.`

/** A member is free while it neither runs, owes a reply nor has mail. */
export function isIdle({ ledger, transport }: View, member: string): boolean {
  return (
    transport.status(member) !== 'running' &&
    !ledger.mail.hasUnread(member) &&
    ledger.relays.owedBy(member).length === 0
  )
}

type Task = Pick<PoolTaskRow, 'chainId' | 'relayId'>

/**
 * Why a task is not given to a member, or to a fresh session where `sessionId` is the pool. One that is paused or away
 * takes nothing, as another may be free sooner, and held work takes no room from other chains. A slot it can wait for.
 */
export function obstacleTo(view: View, sessionId: string, { chainId, relayId }: Task): Wait | null {
  const wait = gate(view, { stage: 'offer', sessionId, chainId, relayId })
  return wait && 'blocker' in wait && ['slot', 'outage'].includes(wait.blocker.reason) ? null : wait
}

/** A queued task waits for room, unless a hold or an absence keeps it from every worker. */
function blockerIn(view: View, pool: PoolRow, task: Task): Blocker {
  const takers = pool.workers.kind === 'named' ? pool.workers.members : [targetOf(pool)]
  const [sessionId] = takers
  const isBarred = sessionId !== undefined && takers.every(taker => obstacleTo(view, taker, task))
  const blocker = isBarred ? byGate(view, { stage: 'offer', sessionId, ...task }) : null
  return blocker ?? { reason: 'slot', pool: pool.name }
}

/** The blockers that `blockerIn` gives. A task with any other is not ready for a worker. */
const QUEUE_REASONS: Blocker['reason'][] = ['slot', 'person', 'offline']

export function assign(move: Move, task: PoolTaskRow, sessionId: string): void {
  const relay = move.ledger.relays.need(task.relayId)
  setStage(move, task, 'taken')
  move.ledger.relays.update(relay, { target: sessionId })
  admit(move, relay)
}

export const poolRules = (isPresent: (member: string) => boolean): Feature => ({
  gate(view, work) {
    if (work.stage !== 'admit') return null
    const pool = poolAt(view.ledger, work.sessionId)
    return pool ? { blocker: blockerIn(view, pool, { chainId: work.relay.chainId, relayId: work.relay.id }) } : null
  },

  onRelay(move, relay) {
    const { id: relayId, target, chainId, hop, sender } = relay
    const pool = poolAt(move.ledger, target)
    if (!pool) return
    if (pool.workers.kind === 'named' && sender !== USER && !canBeTaken(move, relay, isPresent)) {
      throw new HiveError('WAIT_CYCLE', `${stuckText(pool)} Do it yourself, or send it to a session outside the pool.`)
    }
    move.ledger.poolTasks.add({ relayId, pool: pool.key, stage: 'early', chainId, hop, sender })
  },

  onVerdict(move, work, wait) {
    const task = work.stage === 'admit' ? move.ledger.poolTasks.get(work.relay.id) : undefined
    if (task?.stage !== 'early' && task?.stage !== 'ready') return
    setStage(move, task, wait && 'blocker' in wait && QUEUE_REASONS.includes(wait.blocker.reason) ? 'ready' : 'early')
  },

  onWrite(move, write) {
    const { relays, poolTasks } = move.ledger
    if (!relays.owns(write) || write.how !== 'updated' || !touches(write, 'endedAt') || isOpen(write.row)) return
    const task = poolTasks.get(write.row.id)
    if (task) setStage(move, task, 'ended')
  },

  retryTarget(view, { id }) {
    const pool = poolOf(view, id)
    return pool && !pool.removed ? targetOf(pool) : undefined
  },

  showRelay(view, { id }, relay) {
    const pool = poolOf(view, id)
    if (pool) relay.pool = pool.name
  },
})
