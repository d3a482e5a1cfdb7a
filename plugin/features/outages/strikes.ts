// Tells work that is at fault itself from work that an outage cut: it keeps failing while the provider answers others.

import type { Ledger } from '../../ledger/ledger.ts'
import type { TurnRow } from '../../ledger/turns.ts'
import { SetbackTable } from './tables.ts'

const MAX_FAILURES = 3

export type Strikes = {
  /** False where the work has failed too often for an outage to be the cause. */
  noteFailure(turn: TurnRow, chainId: string, provider: string): boolean
  /** `provider` is given where it was thought to be down. */
  noteAnswer(sessionId: string, provider: string | undefined): void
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
    noteFailure({ sessionId, relayId }, chainId, provider) {
      const earlier = setbacks.get(sessionId)
      const sameWork = earlier?.chainId === chainId && earlier.relayId === relayId
      const strikes = sameWork ? earlier.strikes + Number(earlier.othersSucceeded) : 0
      if (earlier) setbacks.remove(earlier)
      if (strikes + 1 >= MAX_FAILURES) {
        ledger.afterCommit(() => askedEarlier.delete(sessionId))
        return false
      }
      setbacks.add({ sessionId, provider, chainId, relayId, strikes, othersSucceeded: false })
      if (!sameWork) askedEarlier.set(sessionId, new Set(turns.all().map(turn => turn.sessionId)))
      return true
    },

    noteAnswer(sessionId, provider) {
      const own = setbacks.get(sessionId)
      if (own) setbacks.remove(own)
      for (const setback of provider === undefined ? [] : setbacks.of(provider)) {
        if (!askedEarlier.get(setback.sessionId)?.has(sessionId)) setbacks.update(setback, { othersSucceeded: true })
      }
      ledger.afterCommit(() => {
        askedEarlier.delete(sessionId)
        for (const others of askedEarlier.values()) others.delete(sessionId)
      })
    },
  }
}
