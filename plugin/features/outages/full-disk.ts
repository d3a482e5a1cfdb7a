// DSH fails a turn whose log it cannot write. Such a turn is told to continue once the disk has room.

import { saysDiskIsFull } from '../../../lib/contract/errors.ts'
import type { Feature } from '../../core/feature.ts'
import { isStopped } from '../../core/rules/work.ts'
import { isOpenRequest, relayAt } from '../../core/states.ts'
import { fullDiskText } from '../../core/wording.ts'

/** A failure is recorded only once DSH's home has room. So where it keeps coming, another disk is full. */
const MAX_TRIES = 3

export function resumeAfterFullDisk(): Feature {
  /** By session, since its model last answered. */
  const tries = new Map<string, number>()

  return {
    onFailure({ ledger }, turn, { cause, outage }) {
      const { sessionId, chainId, relayId, groupId } = turn
      if (outage || !saysDiskIsFull(cause) || !chainId || isStopped(ledger, turn)) return false
      if (turn.stage === 'concluded') return true
      const request = [relayAt(ledger, relayId)].find(isOpenRequest)
      const tried = tries.get(sessionId) ?? 0
      if (tried >= MAX_TRIES || (turn.personTyped && !request)) {
        ledger.afterCommit(() => tries.delete(sessionId))
        return false
      }
      ledger.afterCommit(() => tries.set(sessionId, tried + 1))
      ledger.mail.post({ sessionId, kind: 'resume', chainId, relayId, batchId: groupId, body: fullDiskText(request) })
      return true
    },

    onUse: (_tx, { sessionId }) => void tries.delete(sessionId),
  }
}
