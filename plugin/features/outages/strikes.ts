// Tells work that is at fault itself from work that an outage cut: it keeps failing while its model answers others.

import type { Ledger } from '../../ledger/ledger.ts'
import type { TurnRow } from '../../ledger/turns.ts'
import { type OutageRow, SetbackTable } from './tables.ts'

const MAX_FAILURES = 3

export type Strikes = {
  /** False where the work has failed too often for an outage to be the cause. */
  noteFailure(turn: TurnRow, chainId: string, outageId: string): boolean
  /** `answered` are the outages that this answer ends. */
  noteAnswer(sessionId: string, answered: OutageRow[]): void
}

export function createStrikes(ledger: Ledger): Strikes {
  const { turns } = ledger
  const setbacks = ledger.table(SetbackTable)
  /**
   * For each failing session, the others that were in a turn at its first failure. Their next answer proves nothing,
   * as the provider may have taken that request before it went down. No request outlasts a restart, so this is not stored.
   */
  const askedEarlier = new Map<string, Set<string>>()

  return {
    noteFailure({ sessionId, relayId }, chainId, outageId) {
      const earlier = setbacks.get(sessionId)
      const sameWork = earlier?.chainId === chainId && earlier.relayId === relayId
      const strikes = sameWork ? earlier.strikes + Number(earlier.othersSucceeded) : 0
      if (earlier) setbacks.remove(earlier)
      if (strikes + 1 >= MAX_FAILURES) {
        ledger.afterCommit(() => askedEarlier.delete(sessionId))
        return false
      }
      setbacks.add({ sessionId, outageId, chainId, relayId, strikes, othersSucceeded: false })
      if (!sameWork) askedEarlier.set(sessionId, new Set(turns.all().map(turn => turn.sessionId)))
      return true
    },

    noteAnswer(sessionId, answered) {
      const own = setbacks.get(sessionId)
      if (own) setbacks.remove(own)
      for (const setback of answered.flatMap(({ id }) => setbacks.of(id))) {
        if (!askedEarlier.get(setback.sessionId)?.has(sessionId)) setbacks.update(setback, { othersSucceeded: true })
      }
      ledger.afterCommit(() => {
        askedEarlier.delete(sessionId)
        for (const others of askedEarlier.values()) others.delete(sessionId)
      })
    },
  }
}
