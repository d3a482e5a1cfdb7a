// With fewer members, a queued task may have nobody left to take it. It then fails, so that its sender hears.

import { USER } from '../../../lib/contract/vocabulary.ts'
import type { Engine } from '../../core/engine.ts'
import { fail } from '../../core/public.ts'
import type { Sessions } from '../sessions/types.ts'
import { canBeTaken } from './cycles.ts'
import { noMembersText, presentOf, stuckText } from './directory.ts'
import { PoolTable, PoolTaskTable } from './queries.ts'
import { queueKey, reviewQueueKey } from './queue.ts'

/** Gives the function to call when a pool's members have changed. */
export function watchMembers(engine: Engine, sessions: Sessions): (poolKey: string) => void {
  const { ledger, agents, lanes, signal, run } = engine
  const pools = ledger.table(PoolTable)
  const tasks = ledger.table(PoolTaskTable)

  function review(key: string): void {
    lanes.add(`pool members ${key}`, async () => {
      const { workers } = pools.need(key)
      if (workers.kind !== 'named' || tasks.countUntaken(key) === 0) return
      const present = await presentOf(sessions, workers.members)
      // Just after a start, a member may have been unknown when the queue was first served.
      for (const each of [queueKey(key), reviewQueueKey(key)]) engine.wake(each)
      const isLeft = (member: string): boolean => present.includes(member) || !workers.members.includes(member)
      run(tx => {
        const pool = pools.need(key)
        // The pool was changed meanwhile, and that change has a review of its own.
        if (JSON.stringify(pool.workers) !== JSON.stringify(workers)) return
        const message = present.length > 0 ? `${stuckText(pool)} Add a member, then retry it.` : noMembersText(pool)
        for (const { relayId, sender } of tasks.untaken(key).reverse()) {
          const relay = ledger.relays.need(relayId)
          const hasTaker = sender === USER ? present.length > 0 : canBeTaken(tx, relay, isLeft)
          if (relay.endedAt === null && !hasTaker) fail(tx, relay, 'TARGET_UNAVAILABLE', message)
        }
      })
    })
  }

  const stop = agents.on(fact => {
    if (fact.type !== 'session-deleted' && !(fact.type === 'session-changed' && 'archived' in fact.facts)) return
    for (const { key, workers } of pools.all()) {
      if (workers.kind === 'named' && workers.members.includes(fact.sessionId)) review(key)
    }
  })
  signal.addEventListener('abort', stop)
  for (const { key } of pools.all()) review(key)
  return review
}
