// DSH fails a turn whose log it cannot write. Such a turn is told to continue once the disk has room.

import { saysDiskIsFull } from '../../../lib/contract/errors.ts'
import { type Feature, isOpenRequest, isStopped, relayAt, resumeTurn } from '../../core/public.ts'
import { fullDiskText } from '../../core/wording.ts'

/** A failure is recorded only once DSH's home has room. So where it keeps coming, another disk is full. */
const MAX_TRIES = 3

export function resumeAfterFullDisk(): Feature {
  /** By session, since its model last answered. */
  const tries = new Map<string, number>()

  return {
    onFailure(tx, turn, { cause, outage }) {
      const { ledger } = tx
      const { sessionId, chainId, relayId } = turn
      if (outage || !saysDiskIsFull(cause) || !chainId || isStopped(ledger, turn)) return false
      if (turn.stage === 'concluded') return true
      const request = [relayAt(ledger, relayId)].find(isOpenRequest)
      const tried = tries.get(sessionId) ?? 0
      if (tried >= MAX_TRIES || (turn.personTyped && !request)) {
        ledger.afterCommit(() => tries.delete(sessionId))
        return false
      }
      ledger.afterCommit(() => tries.set(sessionId, tried + 1))
      resumeTurn(tx, turn, fullDiskText(request))
      return true
    },

    on: { 'usage.counted': (_tx, { sessionId }, use) => void (use?.cut || tries.delete(sessionId)) },
  }
}
